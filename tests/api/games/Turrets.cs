// Reads a list of scenes, and prints what each of the calls for a turret makes of each.

using System;
using System.Linq;
using System.Numerics;
using System.Text.Json;
using System.Text.Json.Nodes;
using Hangtime;

static Vector3 VectorOf(JsonNode node) => new((float)node[0], (float)node[1], node.AsArray().Count == 2 ? 0 : (float)node[2]);

static double[] Listed(Shot? found) =>
    found is Shot shot ? new double[] { shot.Time, shot.Velocity.X, shot.Velocity.Y, shot.Velocity.Z } : Array.Empty<double>();

static Where WhereOf(JsonNode target)
{
    var (to, moving, speeding) = (VectorOf(target["to"]), VectorOf(target["target_velocity"]), VectorOf(target["target_acceleration"]));
    return t => to + moving * t + speeding * (t * t / 2);
}

static object Answer(JsonNode scene)
{
    double Number(string name) => (double)scene[name];
    var (from, gravity, wall, limits) = (VectorOf(scene["from"]), VectorOf(scene["gravity"]), VectorOf(scene["wall"]), VectorOf(scene["pitch_limits"]));
    var world = Number("damping") == 0 ? World.Vacuum(gravity) : World.Godot(gravity, Number("damping"));
    var targets = scene["targets"].AsArray().Select(WhereOf).ToArray();
    var turret = new Turret { Speed = Number("speed"), Barrel = Number("barrel"), Delay = Number("delay"), TurnRate = Number("turn_rate") };
    (turret.Yaw, turret.Pitch, turret.PitchLimits) = (Number("yaw"), Number("pitch"), (limits.X, limits.Y));
    (turret.High, turret.Priority, turret.IsFlat) = ((bool)scene["high"], (Priority)(int)scene["priority"], scene["from"].AsArray().Count == 2);
    // The wall is the half of a plane of constant x that is under some height.
    turret.IsBlocked = (a, b) => (a.X - wall.X) * (b.X - wall.X) <= 0 && Vector3.Lerp(a, b, (wall.X - a.X) / (b.X - a.X)).Y < wall.Y;

    var target = scene["targets"][0];
    var first = Ballistics.FirstHit(from, VectorOf(target["to"]), turret.Speed, world, VectorOf(target["target_velocity"]));
    var caught = Ballistics.Intercept(from, targets[0], turret.Speed, world, turret.High, turret.Barrel);
    var plan = turret.Aim(from, world, targets) is Plan made ? new[] { made.Target, made.FireTime }.Concat(Listed(made.Shot)) : Listed(null);
    return new { first = Listed(first), caught = Listed(caught), plan };
}

// Its shots in 5 s, and whether its barrel has moved.
static object[] Loop(Turret turret, params Where[] targets)
{
    var world = World.Godot(new Vector3(0, -9.8f, 0));
    int shots = Enumerable.Range(0, 300).Count(_ => turret.Update(1.0 / 60, default, world, targets) != null);
    return new object[] { shots, turret.Yaw != 0 };
}

Where sound = seconds => new Vector3(seconds, 0, 20);
var spoilt = new Turret[] { new() { TurnRate = 0 }, new() { Speed = double.NaN }, new() { Delay = double.PositiveInfinity }, new() { Speed = 0 } };
var loops = new[] { Loop(new(), sound), Loop(new()), Loop(new(), null, _ => null, _ => new Vector3(float.NaN, 0, 0)) };
var scenes = JsonNode.Parse(System.IO.File.ReadAllText("questions.json")).AsArray();
Console.WriteLine(JsonSerializer.Serialize(new { answers = scenes.Select(Answer), loops = loops.Concat(spoilt.Select(turret => Loop(turret, sound))) }));
