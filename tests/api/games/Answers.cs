// Reads a list of questions, and prints the answer to each with the bytes that it allocated.

using System;
using System.Linq;
using System.Numerics;
using System.Text.Json;
using System.Text.Json.Nodes;
using Hangtime;

static Vector3D VectorOf(JsonNode node) => node.AsArray().Count == 2
    ? new Vector2((float)node[0], (float)node[1])
    : new Vector3((float)node[0], (float)node[1], (float)node[2]);

static World WorldOf(JsonNode question)
{
    var gravity = VectorOf(question["gravity"]);
    double damping = (double)question["damping"], dt = (double)question["dt"];
    return (string)question["world"] switch
    {
        "vacuum" => World.Vacuum(gravity),
        "linear_drag" => World.LinearDrag(gravity, damping),
        "physx" => World.PhysX(gravity, damping, dt),
        "godot" => World.Godot(gravity, damping, dt),
        "box2d2" => World.Box2D2(gravity, damping, dt),
        "box2d3" => World.Box2D3(gravity, damping, dt),
        "rapier" => World.Rapier(gravity, damping, dt),
        _ => World.Minecraft(gravity, damping, dt),
    };
}

static object Answer(JsonNode question)
{
    var world = WorldOf(question);
    var (from, to, moving) = (VectorOf(question["from"]), VectorOf(question["to"]), VectorOf(question["target_velocity"]));
    var values = question["values"].AsArray().Select(value => (double)value).ToArray();
    var call = (string)question["call"];
    var shots = new Shot[Ballistics.MostShots];
    var points = new Vector3[3];

    long before = GC.GetAllocatedBytesForCurrentThread();
    float range = call == "greatest_range" ? Ballistics.GreatestRange(values[0], world, values[1]) : 0;
    int count = call switch
    {
        "by_speed" => Ballistics.BySpeed(from, to, values[0], world, moving, shots),
        "by_pitch" => Ballistics.ByPitch(from, to, values[0], world, moving, shots),
        "by_time" => Ballistics.ByTime(from, to, values[0], world, moving, shots),
        "by_apex" => Ballistics.ByApex(from, to, values[0], world, moving, shots),
        "by_lateral_speed" => Ballistics.ByLateralSpeed(from, to, values[0], world, moving, shots),
        "by_lateral_speed_and_apex" => Ballistics.ByLateralSpeed(from, to, values[0], values[1], world, moving, shots),
        "least_speed" => Ballistics.LeastSpeed(from, to, world, moving, shots),
        _ => 0,
    };
    Ballistics.Preview(from, shots[0], world, points);
    long allocated = GC.GetAllocatedBytesForCurrentThread() - before;

    static double[] Parts(Vector3 v) => new double[] { v.X, v.Y, v.Z };
    var listed = shots.Take(count).Select(shot => new { velocity = Parts(shot.Velocity), time = shot.Time, gravity_scale = shot.GravityScale });
    return new { shots = listed, range, preview = points.Select(Parts), allocated };
}

var questions = JsonNode.Parse(System.IO.File.ReadAllText("questions.json")).AsArray();
// The runtime allocates on this thread as it compiles a method, so a first round has them all compiled.
foreach (var question in questions) Answer(question);
Console.WriteLine(JsonSerializer.Serialize(questions.Select(Answer)));
