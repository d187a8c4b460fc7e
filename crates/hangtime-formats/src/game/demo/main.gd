extends Node3D
## Counts the hits. The towers need nothing from this script.

var shots := 0
var hits := 0


func _on_tower_fired(shell: Node) -> void:
	shell.landed.connect(_on_shell_landed)


func _on_shell_landed(is_hit: bool) -> void:
	shots += 1
	hits += int(is_hit)
	$Score.text = "%d of %d shots hit" % [hits, shots]
