extends SceneTree
## Reads a list of questions, and prints the answer to each.

const Hangtime = preload("res://hangtime.gd")


func _init() -> void:
	var questions: Array = JSON.parse_string(FileAccess.get_file_as_string("res://questions.json"))
	print(JSON.stringify(questions.map(_answer), "", false, true))
	quit()


func _answer(question: Dictionary) -> Dictionary:
	var world := _world(question)
	if question.call == "greatest_range":
		return {"range": Hangtime.greatest_range(question.values[0], world, question.values[1])}
	var from: Variant = _vector(question.from)
	var given := [from, _vector(question.to)] + (question.values as Array)
	var solver := Hangtime.new()
	var shots: Array = solver.callv(
		question.call, given + [world, _vector(question.target_velocity)]
	)
	var preview := Hangtime.preview(from, shots[0], world, 3) if shots else []
	return {"shots": Array(shots).map(_listed), "preview": preview.map(_parts)}


func _world(question: Dictionary) -> Hangtime.World:
	var given := [_vector(question.gravity), question.damping, question.dt]
	var count: int = {"vacuum": 1, "linear_drag": 2}.get(question.world, 3)
	return Hangtime.World.new(given[0]).callv(question.world, given.slice(0, count))


func _listed(shot: Hangtime.Shot) -> Dictionary:
	return {
		"velocity": _parts(shot.velocity), "time": shot.time, "gravity_scale": shot.gravity_scale
	}


func _vector(parts: Array) -> Variant:
	if parts.size() == 2:
		return Vector2(parts[0], parts[1])
	return Vector3(parts[0], parts[1], parts[2])


func _parts(vector: Variant) -> Array:
	return [vector.x, vector.y, vector.z if vector is Vector3 else 0.0]
