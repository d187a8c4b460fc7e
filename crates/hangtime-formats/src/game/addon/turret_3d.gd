@tool
extends "turret.gd"
## A turret, for a Node3D. The node is the barrel's pivot.

var _ray := PhysicsRayQueryParameters3D.new()
var _line: ImmediateMesh


func _cast_ray(from: Variant, to: Variant, passed: Array[RID]) -> Dictionary:
	_ray.from = from
	_ray.to = to
	_ray.exclude = passed
	_ray.collision_mask = walls
	return get_viewport().find_world_3d().direct_space_state.intersect_ray(_ray)


func _point_barrel(direction: Variant) -> void:
	# Straight up, any other way will do for its top.
	var top := Vector3.UP if absf(direction.y) < 0.999 else Vector3.BACK
	barrel_model.look_at(barrel_model.global_position + direction, top)


func _show_arc(points: Array) -> void:
	if not _line:
		_line = ImmediateMesh.new()
		var holder := MeshInstance3D.new()
		holder.mesh = _line
		holder.top_level = true
		add_child(holder, false, INTERNAL_MODE_BACK)
	_line.clear_surfaces()
	_line.surface_begin(Mesh.PRIMITIVE_LINE_STRIP)
	for point: Vector3 in points:
		_line.surface_add_vertex(point)
	_line.surface_end()
