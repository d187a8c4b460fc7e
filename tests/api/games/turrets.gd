extends SceneTree
## Reads a list of scenes, and prints what each of the calls for a turret makes of each.

const Hangtime = preload("res://hangtime.gd")


func _init() -> void:
	var scenes: Array = JSON.parse_string(FileAccess.get_file_as_string("res://questions.json"))
	print(JSON.stringify({"answers": scenes.map(_answer), "loops": _loops()}, "", false, true))
	quit()


func _answer(scene: Dictionary) -> Dictionary:
	var from: Variant = _vector(scene.from)
	var gravity: Variant = _vector(scene.gravity)
	var world := Hangtime.World.godot(gravity, scene.damping)
	if scene.damping == 0.0:
		world = Hangtime.World.vacuum(gravity)
	var targets: Array = scene.targets.map(_where)
	var turret := Hangtime.Turret.new()
	for setting: String in ["speed", "barrel", "delay", "turn_rate", "high", "yaw", "pitch"]:
		turret.set(setting, scene[setting])
	turret.set("priority", int(scene.priority))
	turret.pitch_limits = _vector(scene.pitch_limits)
	turret.is_blocked = _meets_wall.bind(scene.wall)

	var to: Variant = _vector(scene.targets[0].to)
	var moving: Variant = _vector(scene.targets[0].target_velocity)
	var first := Hangtime.first_hit(from, to, scene.speed, world, moving)
	var caught := Hangtime.intercept(from, targets[0], scene.speed, world, scene.high, scene.barrel)
	var plan := turret.aim(from, world, targets)
	var planned := [plan.target, plan.fire_time] + _listed(plan.shot) if plan else []
	return {"first": _listed(first), "caught": _listed(caught), "plan": planned}


# For each way to spoil a turret: its shots in 5 s, and whether its barrel has moved.
func _loops() -> Array:
	var freed := Node3D.new()
	var gone := Callable(freed, "get_position")
	freed.free()
	var sound := func(seconds: float) -> Vector3: return Vector3(seconds, 0, 20)
	var lost := func(_seconds: float) -> Variant: return null
	var nowhere := func(_seconds: float) -> Vector3: return Vector3(NAN, 0, 0)
	var cases := [[[sound], {}], [[], {}], [[gone, lost, nowhere], {}]]
	for settings in [{"turn_rate": 0.0}, {"speed": NAN}, {"delay": INF}, {"speed": 0.0}]:
		cases.append([[sound], settings])
	return cases.map(_loop)


func _loop(case: Array) -> Array:
	var turret := Hangtime.Turret.new()
	for setting: String in case[1]:
		turret.set(setting, case[1][setting])
	var world := Hangtime.World.godot(Vector3(0, -9.8, 0))
	var shots := 0
	for _frame in 300:
		shots += int(turret.update(1.0 / 60.0, Vector3.ZERO, world, case[0]) != null)
	return [shots, turret.yaw != 0.0]


# The wall is the half of the plane x = wall[0] that is under a height of wall[1].
func _meets_wall(a: Variant, b: Variant, wall: Array) -> bool:
	var share := inverse_lerp(a.x, b.x, wall[0])
	return share >= 0.0 and share <= 1.0 and lerpf(a.y, b.y, share) < wall[1]


func _where(target: Dictionary) -> Callable:
	var to: Variant = _vector(target.to)
	var moving: Variant = _vector(target.target_velocity)
	var speeding: Variant = _vector(target.target_acceleration)
	return func(t: float) -> Variant: return to + moving * t + speeding * (t * t / 2.0)


func _listed(shot: Hangtime.Shot) -> Array:
	if not shot:
		return []
	var velocity := Hangtime.Vectors.in_3d(shot.velocity)
	return [shot.time, velocity.x, velocity.y, velocity.z]


func _vector(parts: Array) -> Variant:
	if parts.size() == 2:
		return Vector2(parts[0], parts[1])
	return Vector3(parts[0], parts[1], parts[2])
