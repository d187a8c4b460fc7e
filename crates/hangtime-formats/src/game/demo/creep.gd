extends PathFollow3D
## Runs round its path at a steady speed, and tells a turret where it will be.

@export var speed := 4.0


func _physics_process(delta: float) -> void:
	progress += speed * delta


func position_after(seconds: float) -> Vector3:
	var path := get_parent() as Path3D
	var along := fposmod(progress + speed * seconds, path.curve.get_baked_length())
	return path.to_global(path.curve.sample_baked(along))
