@tool
extends Node
## What the 2D and the 3D turret share. It tracks the nodes in a group, chooses one, and fires.
##
## A target with a method position_after(seconds) is asked where it will be.
## Any other is led by its velocity or linear_velocity.

## It has come on aim, loaded.
signal became_ready
signal fired(shell: Node)

const Hangtime = preload("hangtime.gd")
const SEARCH_INTERVAL := 0.25
const SHELL_MARK := &"hangtime_shell"

## A scene whose root is a rigid body. Its gravity and damping are allowed for.
@export var shell: PackedScene:
	set(scene):
		shell = scene
		_world = null
@export var target_group := &"enemies"
## The physics layers that shots must clear. Targets, shells and its own body never count.
@export_flags_3d_physics var walls := 1
## It is turned to point along the barrel: its −z axis in 3D, and its x axis in 2D.
@export var barrel_model: Node
## In metres a second in 3D, and pixels a second in 2D.
@export var speed := 20.0
@export_range(0, 720, 1, "or_greater", "suffix:°/s") var turn_rate := 180.0
## The least and the greatest pitch, in degrees.
@export var pitch_limits := Vector2(-90, 90)
## The shell starts this far from the pivot.
@export var barrel := 1.0
## From the order to fire until the shell leaves.
@export_range(0, 2, 0.01, "or_greater", "suffix:s") var delay := 0.0
@export_range(0, 10, 0.01, "or_greater", "suffix:s") var reload_time := 1.0
## It takes no shot that would be longer in the air.
@export_range(0, 30, 0.1, "or_greater", "suffix:s") var max_time := 10.0
@export var priority := Hangtime.Turret.Priority.FIRST
## Whether to lob. If the chosen arc is blocked, the other is taken.
@export var high := false
## Each shell goes astray by up to this angle.
@export_range(0, 45, 0.1, "suffix:°") var spread := 0.0
## While this is set it tracks, and does not fire.
@export var holds_fire := false

## Whether it is loaded and on aim.
var is_ready := false

var _turret := Hangtime.Turret.new()
var _world: Hangtime.World
var _targets := []
## Each target's function of time, by its instance id.
var _known := {}
var _until_search := 0.0


func _ready() -> void:
	# After the targets have moved.
	process_physics_priority = 1
	_turret.is_blocked = _is_blocked
	# So that many turrets do not all do their thinking in one frame.
	_until_search = randf() * SEARCH_INTERVAL


func _physics_process(delta: float) -> void:
	_until_search -= delta
	if _until_search <= 0.0:
		_until_search = SEARCH_INTERVAL
		_read_settings()
		_search()
		if Engine.is_editor_hint():
			update_configuration_warnings()
			if _world:
				_show_arc(_arc())
	if not _world or Engine.is_editor_hint():
		return

	var was_ready := is_ready
	_turret.holds_fire = holds_fire
	var shot := _turret.update(delta, get("global_position"), _world, _targets)
	is_ready = _turret.is_ready
	if is_instance_valid(barrel_model):
		_point_barrel(_turret.direction())
	if is_ready and not was_ready:
		became_ready.emit()
	if shot:
		_fire(shot)


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := PackedStringArray()
	if not _world:
		warnings.append("Give it a shell: a scene whose root is a rigid body.")
	if pitch_limits.x > pitch_limits.y:
		warnings.append("The pitch limits must be the least and then the greatest.")
	return warnings


func _read_settings() -> void:
	for setting: String in [
		"speed", "barrel", "delay", "reload_time", "max_time", "priority", "high"
	]:
		_turret.set(setting, get(setting))
	_turret.turn_rate = deg_to_rad(turn_rate)
	_turret.pitch_limits = pitch_limits * deg_to_rad(1.0)
	_turret.spread = deg_to_rad(spread)
	if shell and not _world:
		# A body must be in the tree to be read. This one is stripped, so that it does nothing there.
		var sample := shell.instantiate()
		sample.set_script(null)
		for part in sample.get_children():
			part.free()
		add_child(sample)
		if sample is RigidBody2D or sample is RigidBody3D:
			_world = Hangtime.World.of_body(sample)
		sample.free()


func _search() -> void:
	var found := {}
	for target in get_tree().get_nodes_in_group(target_group):
		var id := target.get_instance_id()
		found[id] = _known[id] if _known.has(id) else _predictor(id)
	_known = found
	_targets = found.values()


# It holds an id and not the node, which may be freed.
func _predictor(id: int) -> Callable:
	var is_asked := instance_from_id(id).has_method("position_after")
	return func(seconds: float) -> Variant:
		var target := instance_from_id(id) as Node
		if not (target and target.is_inside_tree()):
			return null
		if is_asked and not Engine.is_editor_hint():
			return target.position_after(seconds)
		var at: Variant = target.get("global_position")
		var velocity: Variant = target.get(
			"velocity" if "velocity" in target else "linear_velocity"
		)
		return at + velocity * seconds if at != null and typeof(velocity) == typeof(at) else at


func _fire(shot: Hangtime.Shot) -> void:
	var made := shell.instantiate()
	made.set_meta(SHELL_MARK, true)
	made.top_level = true
	made.position = _turret.muzzle()
	made.linear_velocity = shot.velocity
	get_parent().add_child(made)
	fired.emit(made)


# The shot that it would take, or else the longest throw.
func _arc() -> Array:
	var from: Variant = get("global_position")
	var plan := _turret.aim(from, _world, _targets)
	var climb := -_world.gravity.normalized()
	var throw: Variant = Hangtime.Vectors.like(from, (Vector3.RIGHT + climb).normalized() * speed)
	var flight_time := sqrt(2.0) * speed / _world.strength if _world.strength > 0.0 else 1.0
	var shot := plan.shot if plan else Hangtime.Shot.new(throw, flight_time)
	return Hangtime.preview(from + shot.velocity.normalized() * barrel, shot, _world)


func _is_blocked(from: Variant, to: Variant) -> bool:
	var passed: Array[RID] = []
	var hit := _cast_ray(from, to, passed)
	while hit and not _is_wall(hit.collider as Node):
		passed.append(hit.rid)
		hit = _cast_ray(from, to, passed)
	return not hit.is_empty()


func _is_wall(body: Node) -> bool:
	if body and (body.has_meta(SHELL_MARK) or body.is_ancestor_of(self) or is_ancestor_of(body)):
		return false
	while body and not body.is_in_group(target_group):
		body = body.get_parent()
	return body == null


# The 2D and the 3D turret each replace these three.
func _cast_ray(_from: Variant, _to: Variant, _passed: Array[RID]) -> Dictionary:
	return {}


func _point_barrel(_direction: Variant) -> void:
	pass


func _show_arc(_points: Array) -> void:
	pass
