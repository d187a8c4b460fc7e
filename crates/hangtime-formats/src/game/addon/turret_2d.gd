@tool
extends "turret.gd"
## A turret, for a Node2D. The node is the barrel's pivot, and lengths are in pixels.

var _ray := PhysicsRayQueryParameters2D.new()
var _line: Line2D


func _init() -> void:
	speed = 1000.0
	barrel = 40.0


func _validate_property(property: Dictionary) -> void:
	if property.name == "walls":
		property.hint = PROPERTY_HINT_LAYERS_2D_PHYSICS


func _cast_ray(from: Variant, to: Variant, passed: Array[RID]) -> Dictionary:
	_ray.from = from
	_ray.to = to
	_ray.exclude = passed
	_ray.collision_mask = walls
	return get_viewport().find_world_2d().direct_space_state.intersect_ray(_ray)


func _point_barrel(direction: Variant) -> void:
	barrel_model.global_rotation = direction.angle()


func _show_arc(points: Array) -> void:
	if not _line:
		_line = Line2D.new()
		_line.width = 2.0
		_line.top_level = true
		add_child(_line, false, INTERNAL_MODE_BACK)
	_line.points = points
