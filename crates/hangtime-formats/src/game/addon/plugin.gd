@tool
extends EditorPlugin
## Puts the two turrets in the list of nodes.


func _enter_tree() -> void:
	add_custom_type("HangtimeTurret2D", "Node2D", preload("turret_2d.gd"), null)
	add_custom_type("HangtimeTurret3D", "Node3D", preload("turret_3d.gd"), null)


func _exit_tree() -> void:
	remove_custom_type("HangtimeTurret2D")
	remove_custom_type("HangtimeTurret3D")
