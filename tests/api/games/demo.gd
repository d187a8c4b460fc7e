extends SceneTree
## Plays a project's main scene for two minutes, and prints its count of hits.

const FRAMES := 7200


func _initialize() -> void:
	change_scene_to_file(ProjectSettings.get_setting("application/run/main_scene"))
	for _frame in FRAMES:
		await physics_frame
	print(JSON.stringify({"shots": current_scene.shots, "hits": current_scene.hits}))
	quit()
