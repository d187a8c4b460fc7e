extends SceneTree
## What hangtime.gd costs in a frame, beside its own search for every hit.

const Hangtime = preload("res://hangtime.gd")
const PASSES := 15
const CALLS := 600
const SPEED := 25.0
const STEP := 1.0 / 60.0

var _world := Hangtime.World.godot(Vector3(0, -9.8, 0))
var _turret := Hangtime.Turret.new()
var _places: Array[Vector3] = []
var _targets := []
var _clock := 0.0


func _init() -> void:
	seed(1)
	for _index in 20:
		var place := Vector3(randf_range(-45, 45), randf_range(-5, 5), randf_range(-45, 45))
		_places.append(place)
		_targets.append(_circling.bind(place))
	_turret.speed = SPEED
	var runs := {
		"by_speed": _by_speed,
		"first_hit": _first_hit,
		"intercept": _intercept,
		"A turret's frame, nearest of 20": _frame.bind(Hangtime.Turret.Priority.NEAREST),
		"A turret's frame, soonest of 20": _frame.bind(Hangtime.Turret.Priority.SOONEST),
	}

	# They take turns, so that a busy moment falls on all alike.
	var times := {}
	for _pass in PASSES:
		for title: String in runs:
			var start := Time.get_ticks_usec()
			for index in CALLS:
				runs[title].call(index % 20)
			times.get_or_add(title, []).append(float(Time.get_ticks_usec() - start) / CALLS)
	for title: String in runs:
		var ratio := _median(times[title]) / _median(times.first_hit)
		print("%-34s%6.1f µs, %.1f times first_hit" % [title, _median(times[title]), ratio])
	quit()


func _by_speed(index: int) -> void:
	Hangtime.by_speed(Vector3.ZERO, _places[index], SPEED, _world, Vector3(3, 0, 2))


func _first_hit(index: int) -> void:
	Hangtime.first_hit(Vector3.ZERO, _places[index], SPEED, _world, Vector3(3, 0, 2))


func _intercept(index: int) -> void:
	Hangtime.intercept(Vector3.ZERO, _targets[index], SPEED, _world)


func _frame(_index: int, priority: Hangtime.Turret.Priority) -> void:
	_clock += STEP
	_turret.priority = priority
	_turret.update(STEP, Vector3.ZERO, _world, _targets)


func _circling(seconds: float, centre: Vector3) -> Vector3:
	return centre + Vector3(8, 0, 0).rotated(Vector3.UP, 0.5 * (_clock + seconds))


func _median(values: Array) -> float:
	values.sort()
	return values[values.size() >> 1]
