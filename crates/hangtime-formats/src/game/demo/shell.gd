extends RigidBody3D
## Ends at the first thing that it touches, and says whether that was a creep.

signal landed(is_hit: bool)


func _on_body_entered(body: Node) -> void:
	if not is_queued_for_deletion():
		landed.emit(body.get_parent().is_in_group(&"enemies"))
		queue_free()
