extends RefCounted
## Fires a body as the manual says to, at the target in its settings.

const Hangtime = preload("res://hangtime.gd")


func fire(shell: Node) -> void:
	var settings: Dictionary = shell.get_meta("settings")
	var target: Variant = str_to_var(settings.to)
	var moving: Variant = str_to_var(settings.target_velocity)
	var world := Hangtime.World.of_body(shell)
	var shots := Hangtime.by_speed(shell.global_position, target, settings.speed, world, moving)
	shell.linear_velocity = shots[settings.arc].velocity
	shell.set_meta("time", shots[settings.arc].time)
