extends SceneTree
## Sets the addon's 2D turret on a body behind a wall, and prints how near the shells came.

const Turret2D = preload("res://addons/hangtime/turret_2d.gd")

var _target := RigidBody2D.new()
var _nearest := {}
var _readied := 0


func _initialize() -> void:
	var turret := _turret()
	_target.position = Vector2(900, 500)
	_target.linear_velocity = Vector2(-20, -10)
	_target.gravity_scale = 0.0
	_target.linear_damp_mode = RigidBody2D.DAMP_MODE_REPLACE
	_target.add_to_group(&"enemies")
	# It is on the same layer as the wall, as every new body is.
	_target.add_child(_outline(Vector2(80, 80)))
	for node in [_target, _wall(), turret]:
		root.add_child(node)
	for _frame in 600:
		await physics_frame
		for shell: RigidBody2D in _nearest:
			_nearest[shell] = minf(_nearest[shell], shell.position.distance_to(_target.position))
	var misses := _nearest.values()
	_target.free()
	for _frame in 200:
		await physics_frame
	print(
		JSON.stringify(
			{"misses": misses, "later": _nearest.size() - misses.size(), "readied": _readied}
		)
	)
	quit()


func _turret() -> Node:
	var shell := RigidBody2D.new()
	var turret: Node = Node2D.new()
	turret.set_script(Turret2D)
	turret.shell = PackedScene.new()
	turret.shell.pack(shell)
	shell.free()
	turret.position = Vector2(100, 500)
	turret.speed = 1200.0
	turret.reload_time = 3.0
	turret.barrel_model = Node2D.new()
	turret.add_child(turret.barrel_model)
	turret.fired.connect(func(made: Node) -> void: _nearest[made] = INF)
	turret.became_ready.connect(func() -> void: _readied += 1)
	return turret


func _wall() -> Node:
	var wall := StaticBody2D.new()
	wall.position = Vector2(400, 500)
	wall.add_child(_outline(Vector2(20, 500)))
	return wall


func _outline(size: Vector2) -> Node:
	var outline := CollisionShape2D.new()
	outline.shape = RectangleShape2D.new()
	outline.shape.size = size
	return outline
