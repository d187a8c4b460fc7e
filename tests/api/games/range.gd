extends SceneTree
## Makes the rigid bodies that are listed, has gunner.gd fire each, and prints where they go.

const Gunner = preload("res://gunner.gd")

var _plan: Dictionary = JSON.parse_string(FileAccess.get_file_as_string("res://questions.json"))
var _bodies := []
var _paths := []


func _physics_process(_delta: float) -> bool:
	if _bodies.is_empty():
		for settings: Dictionary in _plan.bodies:
			_bodies.append(_fired(settings))
			_paths.append([])
	for index in _bodies.size():
		var at: Variant = _bodies[index].global_position
		_paths[index].append([at.x, at.y, at.z] if at is Vector3 else [at.x, at.y])
	if _paths[0].size() < _plan.steps:
		return false
	var shots := _bodies.map(func(body: Node) -> Variant: return body.get_meta("time", 0.0))
	print(JSON.stringify({"paths": _paths, "times": shots}))
	return true


func _fired(settings: Dictionary) -> Node:
	var body: Node = ClassDB.instantiate("RigidBody%dD" % _plan.dimension)
	var collider: Node = ClassDB.instantiate("CollisionShape%dD" % _plan.dimension)
	collider.shape = ClassDB.instantiate(
		"CircleShape2D" if _plan.dimension == 2 else "SphereShape3D"
	)
	body.add_child(collider)
	body.collision_mask = 0
	body.set_meta("settings", settings)
	for name: String in settings:
		body.set(name, settings[name])
	root.add_child(body)
	Gunner.new().fire(body)
	return body
