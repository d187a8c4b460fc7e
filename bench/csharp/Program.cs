// Hangtime.cs, beside the textbook's quartic for a moving target.

using System.Diagnostics;
using System.Numerics;
using Hangtime;

const int Passes = 41;
const float Speed = 35;
var gravity = new Vector3(0, -9.81f, 0);
var random = new Random(1);
float Within(float size) => size * (2 * random.NextSingle() - 1);
var targets = Enumerable.Range(0, 20_000)
    .Select(_ => (At: new Vector3(Within(50), Within(10), Within(50)), Velocity: new Vector3(Within(6), Within(2), Within(6))))
    .ToArray();

var shots = new Shot[Ballistics.MostShots];
var vacuum = World.Vacuum(gravity);
var godot = World.Godot(gravity);
var runs = new (string Name, Func<Vector3, Vector3, int> Aim)[]
{
    ("The textbook's quartic", (at, velocity) => Textbook.Aim(at, velocity, Speed, gravity, shots)),
    ("Hangtime, in a vacuum", (at, velocity) => Ballistics.BySpeed(default, at, Speed, vacuum, velocity, shots)),
    ("Hangtime, in Godot", (at, velocity) => Ballistics.BySpeed(default, at, Speed, godot, velocity, shots)),
    ("Its first hit, in Godot", (at, velocity) => Ballistics.FirstHit(default, at, Speed, godot, velocity) == null ? 0 : 1),
};

// They take turns, so that a busy moment falls on all alike.
var nanoseconds = runs.Select(_ => new double[Passes]).ToArray();
var hits = new int[runs.Length];
for (int pass = 0; pass < Passes; pass++)
{
    for (int run = 0; run < runs.Length; run++)
    {
        long start = Stopwatch.GetTimestamp();
        hits[run] = targets.Sum(target => runs[run].Aim(target.At, target.Velocity));
        nanoseconds[run][pass] = Stopwatch.GetElapsedTime(start).TotalNanoseconds / targets.Length;
    }
}
static double Median(IEnumerable<double> values) => values.Order().ElementAt(Passes / 2);
for (int run = 0; run < runs.Length; run++)
{
    double ratio = Median(nanoseconds[run].Zip(nanoseconds[0], (ours, theirs) => ours / theirs));
    Console.WriteLine($"{runs[run].Name,-28}{Median(nanoseconds[run]),6:0} ns, {ratio:0.0} times its time, {hits[run]} hits");
}
