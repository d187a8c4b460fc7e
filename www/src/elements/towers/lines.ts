// A whole tower in GDScript or C#, which allows for just what the towers on show do.

import { lines } from "../cannon/script-lines.js";
import type { TowersValues } from "./parameters.js";

/** The delay is real either way. A turret that is not told of it fires that much too late. */
const lateBy = ({ allow_for_delay, delay }: TowersValues): number => (allow_for_delay ? 0 : delay);

export function gdscriptTower(values: TowersValues): string {
  const { lead, acceleration, drop, engine_rule, pitch_limits } = values;
  const where = !lead
    ? "creep.global_position"
    : acceleration
      ? "creep.position_after(seconds)"
      : "creep.global_position + creep.velocity * seconds";
  const world = !drop ? "vacuum(Vector3.ZERO)" : engine_rule ? "godot(GRAVITY)" : "vacuum(GRAVITY)";
  const late = lateBy(values);
  return lines(
    "extends Node3D",
    "",
    'const Hangtime = preload("res://hangtime.gd")',
    "const GRAVITY := Vector3(0, -9.8, 0)",
    "",
    "@export var shell: PackedScene",
    "var turret := Hangtime.Turret.new()",
    `var world := Hangtime.World.${world}`,
    "var targets := []",
    "",
    "func _ready() -> void:",
    `\tturret.speed = ${values.speed}`,
    `\tturret.turn_rate = deg_to_rad(${values.turn_rate})`,
    `\tturret.pitch_limits = Vector2(${pitch_limits.join(", ")}) * PI / 180`,
    `\tturret.barrel = ${values.barrel}`,
    ...(late ? [] : [`\tturret.delay = ${values.delay}`]),
    `\tturret.reload_time = ${values.reload_time}${late ? ` + ${late}` : ""}`,
    `\tturret.priority = Hangtime.Turret.Priority.${values.priority.toUpperCase()}`,
    `\tturret.high = ${values.arc === "high"}`,
    `\tturret.spread = deg_to_rad(${values.spread})`,
    "\tturret.is_blocked = is_blocked",
    '\tfor creep in get_tree().get_nodes_in_group("enemies"):',
    "\t\ttargets.append(where.bind(creep))",
    "",
    `func where(${lead ? "" : "_"}seconds: float, creep: Variant) -> Variant:`,
    "\tif not is_instance_valid(creep):",
    "\t\treturn null",
    `\treturn ${where}`,
    "",
    "func is_blocked(from: Vector3, to: Vector3) -> bool:",
    "\tvar ray := PhysicsRayQueryParameters3D.create(from, to, 1)  # Walls are on layer 1.",
    "\treturn not get_world_3d().direct_space_state.intersect_ray(ray).is_empty()",
    "",
    "func _physics_process(delta: float) -> void:",
    "\tvar shot := turret.update(delta, global_position, world, targets)",
    "\tif shot:",
    "\t\tvar made: RigidBody3D = shell.instantiate()",
    "\t\tmade.position = turret.muzzle()",
    "\t\tmade.linear_velocity = shot.velocity",
    ...(late ? [`\t\tawait get_tree().create_timer(${late}, false, true).timeout`] : []),
    "\t\tget_tree().current_scene.add_child(made)",
  );
}

export function csharpTower(values: TowersValues): string {
  const { lead, acceleration, drop, engine_rule, pitch_limits } = values;
  const where = !lead
    ? "creep.transform.position"
    : acceleration
      ? "creep.PositionAfter(seconds)"
      : "creep.transform.position + creep.Velocity * seconds";
  const world = !drop ? "Vacuum(Vector3.zero)" : engine_rule ? "Of(shell)" : "Vacuum(Physics.gravity)";
  const late = lateBy(values);
  const radians = (degrees: number): string => `${degrees} * Mathf.Deg2Rad`;
  return lines(
    "using System.Collections;",
    "using System.Collections.Generic;",
    "using Hangtime;",
    "using UnityEngine;",
    "",
    "public class Tower : MonoBehaviour",
    "{",
    "    public Rigidbody shell;",
    "    public LayerMask walls;",
    "    readonly List<Where> targets = new();",
    "    readonly Turret turret = new()",
    "    {",
    `        Speed = ${values.speed},`,
    `        TurnRate = ${radians(values.turn_rate)},`,
    `        PitchLimits = (${pitch_limits.map(radians).join(", ")}),`,
    `        Barrel = ${values.barrel},`,
    ...(late ? [] : [`        Delay = ${values.delay},`]),
    `        ReloadTime = ${values.reload_time}${late ? ` + ${late}` : ""},`,
    `        Priority = Priority.${values.priority.replace(/^./, (letter) => letter.toUpperCase())},`,
    `        High = ${values.arc === "high"},`,
    `        Spread = ${radians(values.spread)},`,
    "    };",
    "",
    "    void Awake() => turret.IsBlocked = (from, to) => Physics.Linecast(from, to, walls);",
    "",
    "    // Creep is your own script.",
    "    public void Track(Creep creep) =>",
    `        targets.Add(seconds => creep == null ? null : (Vector3D)(${where}));`,
    "",
    "    void FixedUpdate()",
    "    {",
    `        var world = World.${world};`,
    "        if (turret.Update(Time.fixedDeltaTime, transform.position, world, targets) is Shot shot)",
    late
      ? "            StartCoroutine(FireLate(shot, turret.Muzzle));"
      : "            shot.Launch(Instantiate(shell, turret.Muzzle, Quaternion.identity));",
    "    }",
    ...(late
      ? [
          "",
          "    IEnumerator FireLate(Shot shot, Vector3 muzzle)",
          "    {",
          `        yield return new WaitForSeconds(${late}f);`,
          "        shot.Launch(Instantiate(shell, muzzle, Quaternion.identity));",
          "    }",
        ]
      : []),
    "}",
  );
}
