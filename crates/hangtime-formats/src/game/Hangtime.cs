// Hangtime: aiming that allows for how your physics engine steps and damps a body. MIT licence.
//
//     var world = World.Of(rigidbody);   // or World.Vacuum(gravity), World.PhysX(gravity, damping, dt), ...
//     int count = Ballistics.BySpeed(from, to, 20f, world, targetVelocity, shots);
//     if (count > 0) shots[0].Launch(rigidbody);
//
// For a whole tower, which tracks, chooses and fires, see Turret below. It needs C# 9, and so Unity 2022 LTS or later.
// Vectors are Unity's, Godot's or System.Numerics', in 2D or 3D. Up is against gravity, or +y without it.
// Angles are in radians. No call allocates, and none gives NaN: where nothing hits, the count is 0.

using System;
using System.Collections.Generic;
#if UNITY_5_3_OR_NEWER
using UnityEngine;
#elif GODOT
using Godot;
#else
using System.Numerics;
#endif

namespace Hangtime
{
    /// <summary>A target's position after some seconds, or null once it is gone.</summary>
    public delegate Vector3D? Where(float seconds);

    /// <summary>
    /// FirstHit and Intercept give one shot. Each other call fills an array with shots, by ascending time, and returns how
    /// many it wrote. There are at most <see cref="MostShots"/>. An array of one gets the quickest.
    /// </summary>
    public static class Ballistics
    {
        /// <summary>An array of this length holds every shot.</summary>
        public const int MostShots = 5;

        private const int MostRounds = 100;
        private const int MostNewtonSteps = 12;

        /// <summary>The quickest shot at this speed, or null. It is the first of BySpeed's, found many times faster.</summary>
        public static Shot? FirstHit(Vector3D from, Vector3D to, double speed, in World world, Vector3D targetVelocity = default)
        {
            // Newton's method on miss(t) = |gap(t)| − speed·carry(t), where the gap is to the target from a body that was
            // dropped at the start. Once the gap is upwards and growing, the miss is convex, so no step passes a root.
            // Before that it only falls, if the shot is faster than the target.
            Vector3D offset = to - from;
            double reach = speed * world.CarryScale, targetSpeed = targetVelocity.Length;
            // No shot covers the level distance sooner than this.
            double time = (offset - world.Up * offset.Dot(world.Up)).Length / (reach + targetSpeed);
            bool isBeforeAnyHit = true;
            for (int step = 0; step < MostNewtonSteps && time > 0 && speed > 0; step++)
            {
                var (kept, coast, fall) = World.Decay(world.Drag, time);
                double bow = kept * world.Bow(time);
                double drop = world.DropScale * (fall + bow) + world.DropRate * time;
                Vector3D gap = offset + targetVelocity * time - world.Gravity * drop;
                Vector3D gapRate = targetVelocity - world.Gravity * (world.DropScale * coast + world.DropRate);
                double distance = gap.Length;
                double miss = distance - reach * (coast - world.Drag * bow);
                double slope = gap.Dot(gapRate) / distance - reach * kept;
                isBeforeAnyHit &= gap.Dot(world.Gravity) <= 0 && gapRate.Dot(world.Gravity) <= 0;
                if (slope >= 0 && isBeforeAnyHit && miss > 0.001 * distance) return null;
                if (!(slope < 0)) break;
                if (Math.Abs(miss) <= 4 * Equation.Graze * distance)
                {
                    if (isBeforeAnyHit || reach * kept > targetSpeed) return new Shot(gap * (speed / distance), time);
                    break;
                }
                time -= miss / slope;
            }
            Span<Shot> first = stackalloc Shot[1];
            return BySpeed(from, to, speed, world, targetVelocity, first) > 0 ? first[0] : null;
        }

        /// <summary>
        /// A shot at a target that moves in any way, or null. It is the low arc, or the high one if that is asked for
        /// and there is one. With a barrel, the shot starts that far along its own direction.
        /// </summary>
        public static Shot? Intercept(
            Vector3D from, Where where, double speed, in World world, bool high = false, double barrel = 0)
        {
            Span<Shot> shots = stackalloc Shot[high && world.Strength > 0 ? 2 : 1];
            int count = new Chase(from, where, 0, speed, world, barrel).Shots(shots);
            return count > 0 ? shots[count - 1] : null;
        }

        /// <summary>Every shot that leaves at this speed. At a still target, the low arc and the high one.</summary>
        public static int BySpeed(
            Vector3D from, Vector3D to, double speed, in World world, Vector3D targetVelocity, Span<Shot> shots)
        {
            if (!(speed > 0)) return 0;
            var target = new Target(to - from, targetVelocity);
            Span<double> times = stackalloc double[MostShots];
            int count = world.IsVacuum
                ? new Quartic(target, speed, world).Roots(times)
                : new Equation(Fixed.Speed, speed, target, world).Roots(times);
            return target.Fill(shots, times.Slice(0, count), world);
        }

        /// <summary>The shots that leave at this angle above the horizontal.</summary>
        public static int ByPitch(
            Vector3D from, Vector3D to, double pitch, in World world, Vector3D targetVelocity, Span<Shot> shots)
        {
            var target = new Target(to - from, targetVelocity);
            Span<double> times = stackalloc double[MostShots];
            int count = 0;
            foreach (double time in times.Slice(0, new Equation(Fixed.Pitch, pitch, target, world).Roots(times)))
            {
                // A body that is only dropped on a target below has no pitch.
                bool isDropped = target.Launch(time, world).Length <= Equation.Graze * world.Gravity.Length * time;
                if (!isDropped) count = target.Add(shots, count, time, world);
            }
            return count;
        }

        /// <summary>The shot that hits after this time.</summary>
        public static int ByTime(
            Vector3D from, Vector3D to, double time, in World world, Vector3D targetVelocity, Span<Shot> shots)
        {
            return new Target(to - from, targetVelocity).Add(shots, 0, time, world);
        }

        /// <summary>The shots that peak this far above the start, and then come down on the target. At 0 it is level.</summary>
        public static int ByApex(
            Vector3D from, Vector3D to, double apex, in World world, Vector3D targetVelocity, Span<Shot> shots)
        {
            if (apex == 0) return ByPitch(from, to, 0, world, targetVelocity, shots);
            // The gentlest shot that gets that high is at its peak there. Any with that apex climbs as it does.
            var peak = new Target(world.Up * apex, default);
            double peakTime = GentlestTime(peak, world);
            if (!(apex > 0 && peakTime > 0)) return 0;
            double climbRate = peak.Launch(peakTime, world).Length;

            var target = new Target(to - from, targetVelocity);
            Span<double> times = stackalloc double[MostShots];
            times = times.Slice(0, new Equation(Fixed.ClimbRate, climbRate, target, world).Roots(times));
            while (times.Length > 0 && times[0] < 0.999 * peakTime) times = times.Slice(1);
            return target.Fill(shots, times, world);
        }

        /// <summary>The shots that leave with this speed along the ground.</summary>
        public static int ByLateralSpeed(
            Vector3D from, Vector3D to, double speed, in World world, Vector3D targetVelocity, Span<Shot> shots)
        {
            if (!(speed > 0)) return 0;
            var target = new Target(to - from, targetVelocity);
            Span<double> times = stackalloc double[MostShots];
            int count = new Equation(Fixed.LateralSpeed, speed, target, world).Roots(times);
            return target.Fill(shots, times.Slice(0, count), world);
        }

        /// <summary>The same, peaking at an apex too. Each shot needs its own <see cref="Shot.GravityScale"/>.</summary>
        public static int ByLateralSpeed(
            Vector3D from, Vector3D to, double speed, double apex, in World world, Vector3D targetVelocity,
            Span<Shot> shots)
        {
            if (!(speed > 0 && apex > 0)) return 0;
            var target = new Target(to - from, targetVelocity);
            Span<double> times = stackalloc double[MostShots];
            int count = 0;
            foreach (double time in times.Slice(0, new Equation(Fixed.LateralSpeed, speed, target, world).Roots(times)))
            {
                double rise = target.At(time).Dot(world.Up);
                if (rise > apex) continue;
                count = target.Add(shots, count, time, world, GravityFor(apex, rise, time, world) / world.Strength);
            }
            return count;
        }

        /// <summary>The gentlest shot. There is none if a slower one always hits too, as without gravity.</summary>
        public static int LeastSpeed(
            Vector3D from, Vector3D to, in World world, Vector3D targetVelocity, Span<Shot> shots)
        {
            var target = new Target(to - from, targetVelocity);
            return target.Add(shots, 0, GentlestTime(target, world), world);
        }

        /// <summary>How far along the ground a shot at this speed can land, when fired from a height above it.</summary>
        public static float GreatestRange(double speed, in World world, double height = 0)
        {
            if (!(speed > 0)) return 0;
            if (world.Strength == 0 && world.Drag == 0) return float.PositiveInfinity;
            var ground = new Target(world.Up * -height, default);
            Span<double> times = stackalloc double[MostShots];
            int count = new Equation(Fixed.Speed, speed, ground, world).TurningPoints(times);
            times[count] = Equation.LongestFlight;

            double squared = 0;
            foreach (double time in times.Slice(0, count + 1))
            {
                // What is left of the speed, once enough of it is upwards to be at the ground just then.
                double climbRate = ground.Launch(time, world).Length;
                double carry = world.Reach(time).Carry;
                double reached = (speed * speed - climbRate * climbRate) * carry * carry;
                if (reached > squared) squared = reached;
            }
            return (float)Math.Sqrt(squared);
        }

        /// <summary>Fills an array with points along a shot, evenly spaced in time, for a preview line.</summary>
        public static void Preview(Vector3D from, Shot shot, in World world, Span<Vector3> points)
        {
            for (int i = 0; i < points.Length; i++) points[i] = (from + Moved(shot, i, points.Length, world)).In3D;
        }

        /// <summary>The same in 2D.</summary>
        public static void Preview(Vector3D from, Shot shot, in World world, Span<Vector2> points)
        {
            for (int i = 0; i < points.Length; i++) points[i] = (from + Moved(shot, i, points.Length, world)).In2D;
        }

        private static Vector3D Moved(Shot shot, int index, int count, in World world)
        {
            var (carry, drop) = world.Reach((double)shot.Time * index / Math.Max(count - 1, 1));
            return (Vector3D)shot.Velocity * carry + world.Gravity * (shot.GravityScale * drop);
        }

        // Dinkelbach's method: where a shot at one speed would overshoot most, a slower one hits. It gives 0 for none.
        private static double GentlestTime(in Target target, in World world)
        {
            // This is right for a still target in a vacuum.
            double best = world.Strength > 0 ? Math.Sqrt(2 * target.Offset.Length / world.Strength) : 1;
            double least = target.Launch(best, world).Length;
            Span<double> times = stackalloc double[MostShots];
            for (int round = 0; round < MostRounds; round++)
            {
                double before = least;
                int count = new Equation(Fixed.Speed, least, target, world).TurningPoints(times);
                foreach (double time in times.Slice(0, count))
                {
                    double speed = target.Launch(time, world).Length;
                    if (speed < least) (best, least) = (time, speed);
                }
                if (!(least < before * (1 - 1e-12))) break;
            }
            return least < target.Launch(Equation.LongestFlight, world).Length ? best : 0;
        }

        // The weakest gravity under which a shot that has risen so far after some time has been at the apex.
        private static double GravityFor(double apex, double rise, double time, World world)
        {
            var end = world.Reach(time);
            double ToBeThereAt(double moment)
            {
                var (carry, drop) = world.Reach(moment);
                double share = carry / end.Carry;
                return (apex - rise * share) / (end.Drop * share - drop);
            }

            // A ternary search for its one minimum.
            double early = 0, late = time;
            while (late - early > 1e-9 * time)
            {
                double third = (late - early) / 3;
                if (ToBeThereAt(early + third) < ToBeThereAt(late - third)) late -= third;
                else early += third;
            }
            return ToBeThereAt(early);
        }
    }

    /// <summary>Give a body this velocity just before a physics step, and it hits after this time.</summary>
    public readonly struct Shot
    {
        /// <summary>A shot of your own, to preview.</summary>
        public Shot(Vector3D velocity, double time, double gravityScale = 1)
        {
            Velocity = velocity.In3D;
            Time = (float)time;
            GravityScale = (float)gravityScale;
        }

        /// <summary>The body's velocity as it leaves.</summary>
        public Vector3 Velocity { get; }

        /// <summary>The same, for a body in 2D.</summary>
        public Vector2 Velocity2D => ((Vector3D)Velocity).In2D;

        /// <summary>The time of flight.</summary>
        public float Time { get; }

        /// <summary>What to multiply the body's gravity by. It is 1, unless both a lateral speed and an apex are set.</summary>
        public float GravityScale { get; }

#if UNITY_6000_0_OR_NEWER
        /// <summary>Gives a body this velocity, by the name that your version of Unity has for it.</summary>
        public void Launch(Rigidbody body) => body.linearVelocity = Velocity;

        /// <summary>The same in 2D.</summary>
        public void Launch(Rigidbody2D body) => body.linearVelocity = Velocity2D;
#elif UNITY_5_3_OR_NEWER
        /// <summary>Gives a body this velocity, by the name that your version of Unity has for it.</summary>
        public void Launch(Rigidbody body) => body.velocity = Velocity;

        /// <summary>The same in 2D.</summary>
        public void Launch(Rigidbody2D body) => body.velocity = Velocity2D;
#endif
    }

    /// <summary>Which to shoot at, among the targets that can be hit.</summary>
    public enum Priority
    {
        /// <summary>The first in the list.</summary>
        First,
        /// <summary>The nearest now.</summary>
        Nearest,
        /// <summary>The one that would be hit soonest, counting the turn and the flight.</summary>
        Soonest,
    }

    /// <summary>What a turret means to do: give the order after FireTime, with the barrel at this aim.</summary>
    public struct Plan
    {
        /// <summary>An index into the targets.</summary>
        public int Target { get; internal set; }
        /// <summary>It leaves the turret's delay after the order.</summary>
        public Shot Shot { get; internal set; }
        /// <summary>Seconds from now.</summary>
        public double FireTime { get; internal set; }
        /// <summary>The barrel's yaw then.</summary>
        public double Yaw { get; internal set; }
        /// <summary>The barrel's pitch then.</summary>
        public double Pitch { get; internal set; }
    }

    /// <summary>
    /// A gun that turns at a limited rate, chooses a target, and fires when it is on aim.
    /// Keep each target's delegate from frame to frame, since that is how the turret knows it again.
    /// </summary>
    public sealed class Turret
    {
        // Seconds between looks at the targets. In between, the barrel only turns.
        private const double PlanInterval = 0.25;
        // While a target cannot be hit, Aim tries it this many more times within a half turn.
        private const int Retries = 16;
        // An arc is tested for walls as this many straight pieces.
        private const int Pieces = 16;

        private readonly System.Random random = new System.Random();
        private readonly List<(double Rank, int Index)> order = new List<(double, int)>();
        private Vector3D from, up = new Vector3D(0, 1, 0), forward = new Vector3D(1, 0, 0);
        private World world;
        private Plan? plan;
        private Where target;
        private Shot? ordered;
        private double untilPlan, untilLoaded, untilLaunch;

        /// <summary>The muzzle speed.</summary>
        public double Speed { get; set; } = 20;
        /// <summary>How fast the yaw and the pitch can each change, in radians a second.</summary>
        public double TurnRate { get; set; } = Math.PI;
        /// <summary>The pitches that the barrel can take.</summary>
        public (double Least, double Greatest) PitchLimits { get; set; } = (-Math.PI / 2, Math.PI / 2);
        /// <summary>The shot starts this far from the pivot.</summary>
        public double Barrel { get; set; }
        /// <summary>Seconds from the order to fire until the shot leaves.</summary>
        public double Delay { get; set; }
        /// <summary>Seconds from one shot to the next order.</summary>
        public double ReloadTime { get; set; } = 1;
        /// <summary>It takes no shot that would be longer in the air.</summary>
        public double MaxTime { get; set; } = 10;
        /// <summary>Which target to take.</summary>
        public Priority Priority { get; set; }
        /// <summary>Whether to lob. If the chosen arc is blocked, the other is taken.</summary>
        public bool High { get; set; }
        /// <summary>Each shot goes astray by up to this angle.</summary>
        public double Spread { get; set; }
        /// <summary>Whether the game is 2D, so that shots stay in the x–y plane.</summary>
        public bool IsFlat { get; set; }
        /// <summary>Given two points, says whether a wall is between them. It may be left out.</summary>
        public Func<Vector3, Vector3, bool> IsBlocked { get; set; }
        /// <summary>While this is set it tracks, and does not fire.</summary>
        public bool HoldsFire { get; set; }
        /// <summary>About up, from +x towards up × x. In 2D that is 0 or ±π; or, without gravity, the rotation.</summary>
        public double Yaw { get; set; }
        /// <summary>Above the horizontal.</summary>
        public double Pitch { get; set; }
        /// <summary>Whether it is loaded and on aim.</summary>
        public bool IsReady { get; private set; }
        /// <summary>The way that the barrel points.</summary>
        public Vector3 Direction => Pointing(Yaw, Pitch).In3D;
        /// <summary>Where a shot starts.</summary>
        public Vector3 Muzzle => (from + Pointing(Yaw, Pitch) * Barrel).In3D;

        private double Retry => Math.PI / TurnRate / Retries;

        /// <summary>Call this in each physics step. It gives a shot when one leaves, and otherwise null.</summary>
        public Shot? Update(double delta, Vector3D from, in World world, IReadOnlyList<Where> targets)
        {
            IsReady = false;
            if (!double.IsFinite(delta)) return null;
            if (ordered.HasValue)
            {
                untilLaunch -= delta;
                return Launch(delta);
            }
            untilLoaded = Math.Max(untilLoaded - delta, 0);
            untilPlan -= delta;
            if (untilPlan <= 0) Look(delta, from, world, targets);
            if (!(plan is Plan next && targets.Count > 0 && TurnRate > 0)) return null;

            double most = TurnRate * delta;
            Yaw += Math.Max(-most, Math.Min(YawTo(next), most));
            Pitch += Math.Max(-most, Math.Min(next.Pitch - Pitch, most));
            IsReady = next.FireTime == 0;
            if (HoldsFire || !IsReady) return null;
            (ordered, untilLaunch) = (next.Shot, Delay);
            return Launch(delta);
        }

        /// <summary>
        /// The earliest shot that it can fire from where the barrel points now, or null.
        /// It looks as far ahead as a half turn takes, and neither turns nor fires.
        /// </summary>
        public Plan? Aim(Vector3D from, in World world, IReadOnlyList<Where> targets) =>
            Stand(from, world) ? Choose(targets, start: 0, headStart: 0, patience: Math.PI / TurnRate) : null;

        private Vector3D Pointing(double yaw, double pitch) =>
            (forward * Math.Cos(yaw) + up.Cross(forward) * Math.Sin(yaw)) * Math.Cos(pitch) + up * Math.Sin(pitch);

        // The short way round.
        private double YawTo(in Plan next) => Math.IEEERemainder(next.Yaw - Yaw, 2 * Math.PI);

        // Takes note of where it is, and says whether it can work.
        private bool Stand(Vector3D pivot, in World inWorld)
        {
            double sum = Speed + Barrel + Delay + ReloadTime + Spread + Yaw + Pitch + inWorld.Strength + pivot.Length;
            if (!(double.IsFinite(sum + TurnRate) && TurnRate > 0)) return false;
            (from, world) = (pivot, inWorld);
            up = IsFlat && world.Strength == 0 ? new Vector3D(0, 0, 1) : world.Up;
            var across = new Vector3D(1, 0, 0);
            if (Math.Abs(across.Dot(up)) > 0.999) across = new Vector3D(0, 1, 0);
            forward = (across - up * across.Dot(up)).Unit;
            return true;
        }

        // It stays with one target until it has fired, or can no longer hit that one.
        private void Look(double delta, Vector3D pivot, in World inWorld, IReadOnlyList<Where> targets)
        {
            plan = null;
            if (Stand(pivot, inWorld))
            {
                for (int index = 0; index < targets.Count && plan == null; index++)
                {
                    if (targets[index] == target) plan = Earliest(target, untilLoaded, delta, patience: 0);
                }
                if (plan == null)
                {
                    plan = Choose(targets, untilLoaded, delta, patience: 0);
                    target = plan.HasValue ? targets[plan.Value.Target] : null;
                }
            }
            untilPlan = Math.Min(PlanInterval, plan?.FireTime ?? PlanInterval);
        }

        private Shot? Launch(double delta)
        {
            if (untilLaunch > delta / 2) return null;
            var shot = new Shot(Astray(ordered.Value.Velocity), ordered.Value.Time);
            (ordered, target, untilLoaded) = (null, null, ReloadTime);
            return shot;
        }

        private Vector3D Astray(Vector3D velocity)
        {
            Vector3D ahead = velocity.Unit;
            Vector3D aside = IsFlat ? new Vector3D(0, 0, 1).Cross(ahead) : Pointing(Yaw + Math.PI / 2, 0);
            double around = IsFlat ? 0 : 2 * Math.PI * random.NextDouble();
            // The square root spreads shots evenly over the cone.
            double angle = Spread * (IsFlat ? 2 * random.NextDouble() - 1 : Math.Sqrt(random.NextDouble()));
            aside = aside * Math.Cos(around) + ahead.Cross(aside) * Math.Sin(around);
            return velocity * Math.Cos(angle) + aside * (velocity.Length * Math.Sin(angle));
        }

        private Plan? Choose(IReadOnlyList<Where> targets, double start, double headStart, double patience)
        {
            order.Clear();
            for (int index = 0; index < targets.Count; index++)
            {
                double distance = (targets[index]?.Invoke(0) - from)?.Length ?? double.NaN;
                if (double.IsFinite(distance)) order.Add((Priority == Priority.First ? index : distance, index));
            }
            order.Sort();

            Plan? best = null;
            foreach (var (_, index) in order)
            {
                if (!(Earliest(targets[index], start, headStart, patience) is Plan found)) continue;
                found.Target = index;
                if (!(best?.FireTime + best?.Shot.Time <= found.FireTime + found.Shot.Time)) best = found;
                if (Priority != Priority.Soonest) break;
            }
            return best;
        }

        // The first time from a start at which the barrel can be on aim, given a head start in turning.
        // A target that cannot be hit is waited for only until patience runs out.
        private Plan? Earliest(Where where, double start, double headStart, double patience)
        {
            // With patience, it takes care not to step over a short chance.
            double longestStep = patience > 0 ? Retry : double.PositiveInfinity;
            double time = start, tooEarly = double.NaN, earlyLateBy = 0;
            Plan? found = PlanFor(where, time);
            double lateBy = Lateness(found, headStart);
            while (lateBy > 0)
            {
                if (found == null && time >= patience) return null;
                (tooEarly, earlyLateBy) = (time, lateBy);
                // Waiting for longer than it is late by passes the root, and so brackets it.
                time += Math.Min(Math.Max(1.5 * lateBy, Retry / Retries), longestStep);
                found = PlanFor(where, time);
                lateBy = Lateness(found, headStart);
            }
            if (double.IsNaN(tooEarly)) return found;

            double root = Illinois.Root(new Late(this, where, headStart), tooEarly, earlyLateBy, time, lateBy, 1e-5);
            Plan? sooner = PlanFor(where, root * (1 + 2e-5));
            return Lateness(sooner, headStart) <= 0 ? sooner : found;
        }

        private double Lateness(Plan? found, double headStart)
        {
            if (!(found is Plan next)) return Retry;
            return Math.Max(Math.Abs(YawTo(next)), Math.Abs(next.Pitch - Pitch)) / TurnRate - headStart - next.FireTime;
        }

        // The shot to take if the order is given after some time, wherever the barrel points.
        private Plan? PlanFor(Where where, double fireTime)
        {
            Span<Shot> shots = stackalloc Shot[2];
            int count = new Chase(from, where, fireTime + Delay, Speed, world, Barrel).Shots(shots);
            if (count == 0) return null;
            int wanted = High && world.Strength > 0 ? count - 1 : 0;
            return Allowed(shots[wanted], fireTime) ?? (count == 2 ? Allowed(shots[1 - wanted], fireTime) : null);
        }

        // A plan for a shot that keeps to the limits and clears the walls; otherwise null.
        private Plan? Allowed(Shot shot, double fireTime)
        {
            Vector3D velocity = shot.Velocity;
            double climb = velocity.Dot(up);
            double pitch = Math.Atan2(climb, (velocity - up * climb).Length);
            bool isWithin = PitchLimits.Least <= pitch && pitch <= PitchLimits.Greatest;
            if (!isWithin || shot.Time > MaxTime || MeetsWall(shot)) return null;
            double yaw = Math.Atan2(velocity.Dot(up.Cross(forward)), velocity.Dot(forward));
            return new Plan { Shot = shot, FireTime = fireTime, Yaw = yaw, Pitch = pitch };
        }

        private bool MeetsWall(Shot shot)
        {
            if (IsBlocked == null) return false;
            Span<Vector3> points = stackalloc Vector3[Pieces + 1];
            Ballistics.Preview(from + (Vector3D)shot.Velocity * (Barrel / Speed), shot, world, points);
            for (int piece = 0; piece < Pieces; piece++)
            {
                if (IsBlocked(points[piece], points[piece + 1])) return true;
            }
            return false;
        }

        private readonly struct Late : ICurve
        {
            private readonly Turret turret;
            private readonly Where where;
            private readonly double headStart;

            public Late(Turret turret, Where where, double headStart) =>
                (this.turret, this.where, this.headStart) = (turret, where, headStart);

            public double At(double time) => turret.Lateness(turret.PlanFor(where, time), headStart);
        }
    }

    /// <summary>
    /// How bodies move. Under every rule here, one that leaves at a velocity v has moved by
    /// carry(t)·v + drop(t)·gravity after a time t. In a vacuum those two numbers are t and t²/2.
    /// </summary>
    public readonly struct World
    {
        // At each step, an engine's body is on a path with linear drag, stretched a little:
        // carry = CarryScale·coast(t), and drop = DropScale·fall(t) + DropRate·t.
        internal readonly double Drag, CarryScale, DropScale, DropRate;
        internal readonly Vector3D Gravity, Up;
        internal readonly double Strength;
        // Between steps the body moves in a straight line. This is 0 where there are no steps.
        private readonly double dt;

        private World(Vector3D gravity, double drag, double dt, double carryScale, double dropScale, double dropRate)
        {
            Gravity = gravity;
            Strength = gravity.Length;
            Up = Strength > 0 ? gravity * (-1 / Strength) : new Vector3D(0, 1, 0);
            Drag = drag;
            this.dt = dt;
            CarryScale = carryScale;
            DropScale = dropScale;
            DropRate = dropRate;
        }

        internal bool IsVacuum => Drag == 0 && dt == 0;

        /// <summary>Gravity alone, for a shot that you move by the textbook's formula.</summary>
        public static World Vacuum(Vector3D gravity) => LinearDrag(gravity, 0);

        /// <summary>The exact motion under an acceleration of gravity − drag·v.</summary>
        public static World LinearDrag(Vector3D gravity, double drag) => drag >= 0
            ? new World(gravity, drag, 0, 1, 1, 0)
            : throw new ArgumentOutOfRangeException(nameof(drag), "It must be 0 or more.");

        /// <summary>PhysX, Unity 3D, and Jolt on its own: v = (v + g·dt)·(1 − damping·dt); p += v·dt.</summary>
        public static World PhysX(Vector3D gravity, double damping = 0, double dt = 0.02) =>
            DampedLast(gravity, 1 - damping * dt, dt);

        /// <summary>Box2D 2 and Unity 2D: v = (v + g·dt)/(1 + damping·dt); p += v·dt.</summary>
        public static World Box2D2(Vector3D gravity, double damping = 0, double dt = 1.0 / 60) =>
            DampedLast(gravity, 1 / (1 + damping * dt), dt);

        /// <summary>Godot 4: v = v·(1 − damping·dt) + g·dt; p += v·dt.</summary>
        public static World Godot(Vector3D gravity, double damping = 0.1, double dt = 1.0 / 60) =>
            DampedFirst(gravity, 1 - damping * dt, dt, 1);

        /// <summary>Box2D 3, in each substep of length h: v = v/(1 + damping·h) + g·h; p += v·h.</summary>
        public static World Box2D3(Vector3D gravity, double damping = 0, double dt = 1.0 / 60, int substeps = 4) =>
            DampedFirst(gravity, 1 / (1 + damping * dt / substeps), dt, substeps);

        /// <summary>Rapier, in each substep: v += g·h; p += v·h. Then, once: v /= 1 + damping·dt.</summary>
        public static World Rapier(Vector3D gravity, double damping = 0, double dt = 1.0 / 60, int substeps = 4)
        {
            double kept = 1 / (1 + damping * dt);
            double drop = dt * dt * (substeps + 1) / (2 * substeps);
            return Stepped(gravity, dt, 1, kept, gain: kept * dt, carry: dt, drop);
        }

        /// <summary>A Minecraft arrow, in blocks and ticks: p += v·dt; v = v·(1 − damping·dt) + g·dt.</summary>
        public static World Minecraft(Vector3D gravity, double damping = 0.01, double dt = 1) =>
            Stepped(gravity, dt, 1, kept: 1 - damping * dt, gain: dt, carry: dt, drop: 0);

#if UNITY_5_3_OR_NEWER
        /// <summary>The world of this body, from its own settings and the project's.</summary>
        public static World Of(Rigidbody body) =>
            PhysX(body.useGravity ? Physics.gravity : Vector3.zero, DampingOf(body), Time.fixedDeltaTime);

        /// <summary>The same in 2D.</summary>
        public static World Of(Rigidbody2D body) =>
            Box2D2(Physics2D.gravity * body.gravityScale, DampingOf(body), Time.fixedDeltaTime);

#if UNITY_6000_0_OR_NEWER
        private static float DampingOf(Rigidbody body) => body.linearDamping;
        private static float DampingOf(Rigidbody2D body) => body.linearDamping;
#else
        private static float DampingOf(Rigidbody body) => body.drag;
        private static float DampingOf(Rigidbody2D body) => body.drag;
#endif
#elif GODOT
        /// <summary>The world of a body in the tree, from its settings and the project's. Areas are not read.</summary>
        public static World Of(RigidBody3D body)
        {
            Rid space = body.GetWorld3D().Space;
            Variant Setting(PhysicsServer3D.AreaParameter name) => PhysicsServer3D.AreaGetParam(space, name);
            Vector3 down = Setting(PhysicsServer3D.AreaParameter.GravityVector).AsVector3();
            float strength = Setting(PhysicsServer3D.AreaParameter.Gravity).AsSingle() * body.GravityScale;
            bool combines = body.LinearDampMode == RigidBody3D.DampMode.Combine;
            float damping = combines ? Setting(PhysicsServer3D.AreaParameter.LinearDamp).AsSingle() : 0;
            return Godot(down * strength + body.ConstantForce / body.Mass, damping + body.LinearDamp, Tick);
        }

        /// <summary>The same in 2D.</summary>
        public static World Of(RigidBody2D body)
        {
            Rid space = body.GetWorld2D().Space;
            Variant Setting(PhysicsServer2D.AreaParameter name) => PhysicsServer2D.AreaGetParam(space, name);
            Vector2 down = Setting(PhysicsServer2D.AreaParameter.GravityVector).AsVector2();
            float strength = Setting(PhysicsServer2D.AreaParameter.Gravity).AsSingle() * body.GravityScale;
            bool combines = body.LinearDampMode == RigidBody2D.DampMode.Combine;
            float damping = combines ? Setting(PhysicsServer2D.AreaParameter.LinearDamp).AsSingle() : 0;
            return Godot(down * strength + body.ConstantForce / body.Mass, damping + body.LinearDamp, Tick);
        }

        private static double Tick => Engine.TimeScale / Engine.PhysicsTicksPerSecond;
#endif

        // Under linear drag k: the share of a velocity that is kept, e^(−kt); its integral; and the integral of that.
        internal static (double Kept, double Coast, double Fall) Decay(double drag, double time)
        {
            double x = drag * time;
            if (x > 0.01)
            {
                double kept = Math.Exp(-x);
                double coasted = (1 - kept) / drag;
                return (kept, coasted, (time - coasted) / drag);
            }
            // Those forms lose their digits as the drag goes to 0, so here is the series.
            double fall = time * time * (1.0 / 2 - x * (1.0 / 6 - x * (1.0 / 24 - x * (1.0 / 120 - x * (1.0 / 720)))));
            double coast = time - drag * fall;
            return (1 - drag * coast, coast, fall);
        }

        internal (double Carry, double Drop) Reach(double time)
        {
            if (dt == 0) return ReachAtStep(time);
            double steps = Math.Floor(time / dt);
            double share = time / dt - steps;
            var before = ReachAtStep(steps * dt);
            var after = ReachAtStep((steps + 1) * dt);
            return (before.Carry + share * (after.Carry - before.Carry), before.Drop + share * (after.Drop - before.Drop));
        }

        // How far the straight line between two steps is off a curve, for each unit of its bend.
        internal double Bow(double time)
        {
            double since = dt == 0 ? 0 : time - Math.Floor(time / dt) * dt;
            return since * (dt - since) / 2;
        }

        private (double Carry, double Drop) ReachAtStep(double time)
        {
            var (_, coast, fall) = Decay(Drag, time);
            return (CarryScale * coast, DropScale * fall + DropRate * time);
        }

        private static World DampedLast(Vector3D gravity, double kept, double dt) =>
            Stepped(gravity, dt, 1, kept, gain: kept * dt, carry: kept * dt, drop: kept * dt * dt);

        private static World DampedFirst(Vector3D gravity, double kept, double dt, int substeps)
        {
            double h = dt / substeps;
            return Stepped(gravity, dt, substeps, kept, gain: h, carry: kept * h, drop: h * h);
        }

        // For a rule whose every substep is: p += carry·v + drop·g; v = kept·v + gain·g. Its sums are geometric series.
        private static World Stepped(
            Vector3D gravity, double dt, int substeps, double kept, double gain, double carry, double drop)
        {
            if (!(dt > 0)) throw new ArgumentOutOfRangeException(nameof(dt), "It must be more than 0.");
            if (substeps < 1) throw new ArgumentOutOfRangeException(nameof(substeps), "It must be 1 or more.");
            if (!(kept > 0 && kept <= 1)) throw new ArgumentException("damping must be 0 or more, and under 1/dt.");
            double h = dt / substeps;
            double drag = Math.Log(1 / kept) / h;
            var (_, coast, fall) = Decay(drag, h);
            double dropScale = carry * gain / (coast * coast);
            return new World(gravity, drag, dt, carry / coast, dropScale, (drop - dropScale * fall) / h);
        }
    }

    /// <summary>A vector in double precision. Your engine's Vector2 and Vector3 turn into it by themselves.</summary>
    public readonly struct Vector3D
    {
        private readonly double x, y, z;

        /// <summary>From its components.</summary>
        public Vector3D(double x, double y, double z) => (this.x, this.y, this.z) = (x, y, z);

        internal double Length => Math.Sqrt(Dot(this));
        internal Vector3D Unit => this * (1 / Length);
        internal Vector3 In3D => new Vector3((float)x, (float)y, (float)z);
        internal Vector2 In2D => new Vector2((float)x, (float)y);

#if UNITY_5_3_OR_NEWER
        /// <summary>From 3D.</summary>
        public static implicit operator Vector3D(Vector3 v) => new Vector3D(v.x, v.y, v.z);
        /// <summary>From 2D.</summary>
        public static implicit operator Vector3D(Vector2 v) => new Vector3D(v.x, v.y, 0);
#else
        /// <summary>From 3D.</summary>
        public static implicit operator Vector3D(Vector3 v) => new Vector3D(v.X, v.Y, v.Z);
        /// <summary>From 2D.</summary>
        public static implicit operator Vector3D(Vector2 v) => new Vector3D(v.X, v.Y, 0);
#endif

        /// <summary>The sum.</summary>
        public static Vector3D operator +(Vector3D a, Vector3D b) => new Vector3D(a.x + b.x, a.y + b.y, a.z + b.z);
        /// <summary>The difference.</summary>
        public static Vector3D operator -(Vector3D a, Vector3D b) => new Vector3D(a.x - b.x, a.y - b.y, a.z - b.z);
        /// <summary>A multiple.</summary>
        public static Vector3D operator *(Vector3D a, double by) => new Vector3D(a.x * by, a.y * by, a.z * by);

        internal double Dot(Vector3D other) => x * other.x + y * other.y + z * other.z;
        internal Vector3D Cross(Vector3D b) => new Vector3D(y * b.z - z * b.y, z * b.x - x * b.z, x * b.y - y * b.x);
    }

    // The target, from the start. Choosing a time of flight settles the launch that meets it.
    internal readonly struct Target
    {
        public readonly Vector3D Offset, Velocity;

        public Target(Vector3D offset, Vector3D velocity) => (Offset, Velocity) = (offset, velocity);

        public Vector3D At(double time) => Offset + Velocity * time;

        public Vector3D Launch(double time, in World world, double gravityScale = 1)
        {
            var (carry, drop) = world.Reach(time);
            return (At(time) - world.Gravity * (gravityScale * drop)) * (1 / carry);
        }

        // Writes the shot for a time after the first `count`, if it is usable and fits. Returns the new count.
        public int Add(Span<Shot> shots, int count, double time, in World world, double gravityScale = 1)
        {
            if (!(time > 0) || count == shots.Length) return count;
            Vector3D velocity = Launch(time, world, gravityScale);
            if (!(velocity.Dot(velocity) < float.MaxValue)) return count;
            shots[count] = new Shot(velocity, time, gravityScale);
            return count + 1;
        }

        public int Fill(Span<Shot> shots, ReadOnlySpan<double> times, in World world)
        {
            int count = 0;
            foreach (double time in times) count = Add(shots, count, time, world);
            return count;
        }
    }

    // The search for shots at a target that is known only by asking where it will be.
    internal readonly struct Chase : ICurve
    {
        private const int MostSteps = 100;
        // The least step, as a share of the time that a shot takes to climb or to get there.
        private const double LeastStep = 0.02;

        private readonly Vector3D from;
        private readonly Where where;
        private readonly World world;
        private readonly double start, speed, barrel;

        // The shot leaves `start` seconds from now.
        public Chase(Vector3D from, Where where, double start, double speed, in World world, double barrel) =>
            (this.from, this.where, this.start, this.speed, this.world, this.barrel) = (from, where, start, speed, world, barrel);

        // Each step is as long as the miss would take to close, at the fastest that it can change.
        public int Shots(Span<Shot> shots)
        {
            if (where == null || !(speed > 0)) return 0;
            var before = Try(0);
            double leastStep = LeastStep * Math.Min(before.Offset.Length / speed, speed / world.Strength);
            double time = 0, step = leastStep;
            int count = 0;
            for (int i = 0; i < MostSteps && count < shots.Length && step > 0; i++)
            {
                var now = Try(time + step);
                if (now.Miss * before.Miss < 0 || now.Miss == 0)
                {
                    double root = Illinois.Root(this, time, before.Miss, time + step, now.Miss, 1e-6);
                    Vector3D velocity = Try(root).Gap.Unit * speed;
                    if (double.IsFinite(velocity.Length)) shots[count++] = new Shot(velocity, root);
                }
                time += step;
                if (now.Miss > before.Miss && HasFallenPast(time, now.Gap)) break;
                double closing = speed + (now.Offset - before.Offset).Length / step + world.Strength * time;
                step = Math.Max(Math.Abs(now.Miss) / closing, Math.Max(leastStep, LeastStep * time));
                before = now;
            }
            return count;
        }

        public double At(double time) => Try(time).Miss;

        // Whether even a shot that went straight up is now on its way down, and under the target.
        private bool HasFallenPast(double time, Vector3D gap) =>
            world.Strength * time > speed && gap.Dot(world.Up) > speed * world.Reach(time).Carry + barrel;

        // The target from the start, and from a body that was dropped there; and how much farther off that is than a
        // shot has gone. All are NaN if the target is gone.
        private (Vector3D Offset, Vector3D Gap, double Miss) Try(double time)
        {
            var (carry, drop) = world.Reach(time);
            Vector3D offset = (where((float)(start + time)) ?? from * double.NaN) - from;
            Vector3D gap = offset - world.Gravity * drop;
            return (offset, gap, gap.Length - barrel - speed * carry);
        }
    }

    // A function of time. As a struct it needs no allocation, where a lambda would.
    internal interface ICurve
    {
        double At(double time);
    }

    // The Illinois method: a secant that keeps its bracket.
    internal static class Illinois
    {
        private const int MostSteps = 100;

        public static double Root<T>(T curve, double a, double atA, double b, double atB, double tolerance)
            where T : struct, ICurve
        {
            for (int step = 0; step < MostSteps && atB != 0; step++)
            {
                double next = b - atB * (b - a) / (atB - atA);
                if (!(Math.Abs(next - b) >= tolerance * next)) return double.IsFinite(next) ? next : b;
                double atNext = curve.At(next);
                if (atNext * atB < 0) (a, atA) = (b, atB);
                else atA /= 2;
                (b, atB) = (next, atNext);
            }
            return b;
        }
    }

    internal enum Fixed { Speed, LateralSpeed, ClimbRate, Pitch }

    // The times at which the launch has what was asked for.
    //
    // Seen from a dropped body, the target is at a height V(t) and a level distance H(t). Each request squares to
    //     F(t) = vertical·V² + level·H² − carried·coast² = 0,
    // with its own three weights. F has at most one root between two roots of F′ (Rolle's theorem), F′ at most one
    // between two of F″, and so on. The fourth of those has at most one in all. So working back finds every root.
    internal readonly struct Equation
    {
        public const double LongestFlight = 1e6;
        // A shot that misses by this share of the way, which a float cannot tell from 0, hits.
        public const double Graze = 1e-7;

        private readonly Fixed kind;
        private readonly World world;
        private readonly Target level;
        private readonly double value, height, climbRate;
        private readonly double verticalWeight, levelWeight, carriedWeight, sin, cos;

        public Equation(Fixed kind, double value, in Target target, in World world)
        {
            (this.kind, this.value, this.world) = (kind, value, world);
            height = target.Offset.Dot(world.Up);
            climbRate = target.Velocity.Dot(world.Up);
            level = new Target(target.Offset - world.Up * height, target.Velocity - world.Up * climbRate);
            (sin, cos) = kind == Fixed.Pitch ? (Math.Sin(value), Math.Cos(value)) : (0, 1);
            double carried = value * value * world.CarryScale * world.CarryScale;
            (verticalWeight, levelWeight, carriedWeight) = kind switch
            {
                Fixed.Speed => (1.0, 1.0, carried),
                Fixed.LateralSpeed => (0.0, 1.0, carried),
                Fixed.ClimbRate => (1.0, 0.0, carried),
                _ => (cos * cos, -sin * sin, 0.0),
            };
        }

        public int Roots(Span<double> roots) => RootsOf(0, roots);

        public int TurningPoints(Span<double> times) => RootsOf(1, times);

        private int RootsOf(int order, Span<double> roots)
        {
            Span<double> fences = stackalloc double[Ballistics.MostShots];
            int fenceCount = order < 4 ? RootsOf(order + 1, fences) : 0;
            int count = 0;
            double early = 0, atEarly = At(order, 0);
            for (int i = 0; i <= fenceCount; i++)
            {
                double late = i < fenceCount ? fences[i] : LongestFlight;
                double atLate = order == 0 ? Miss(late, Graze) : At(order, late);
                if (atLate == 0 && i < fenceCount) roots[count++] = late;
                else if (atEarly * atLate < 0) roots[count++] = RootBetween(order, early, atEarly, late, atLate);
                (early, atEarly) = (late, atLate);
            }
            return count;
        }

        // While the bracket is very wide, it is crossed by doubling.
        private double RootBetween(int order, double a, double atA, double b, double atB)
        {
            for (double probe = 2 * a + 1; probe < b; probe = 2 * a + 1)
            {
                double atProbe = At(order, probe);
                if (atA * atProbe > 0) (a, atA) = (probe, atProbe);
                else (b, atB) = (probe, atProbe);
            }
            return Illinois.Root(new Derivative(this, order), a, atA, b, atB, 1e-10);
        }

        // A function with the roots of F's derivative of this order. Each leaves out a positive factor.
        private double At(int order, double time)
        {
            if (order == 0) return Miss(time, 0);
            double k = world.Drag, g = world.Strength * world.DropScale;
            var (kept, coast, fall) = World.Decay(k, time);
            double drift = climbRate + world.Strength * world.DropRate;
            double v = height + drift * time + g * fall;
            double vRate = drift + g * coast;
            return order switch
            {
                1 => verticalWeight * v * vRate + levelWeight * level.At(time).Dot(level.Velocity)
                    - carriedWeight * coast * kept,
                2 => verticalWeight * (vRate * vRate + v * g * kept) + levelWeight * level.Velocity.Dot(level.Velocity)
                    - carriedWeight * kept * (kept - k * coast),
                3 => verticalWeight * g * (3 * vRate - k * v) + carriedWeight * k * (3 * kept - k * coast),
                _ => verticalWeight * g * (3 * g * kept - k * vRate) - 4 * carriedWeight * k * k * kept,
            };
        }

        // The request before it was squared, which has no false roots, along the body's real steps.
        private double Miss(double time, double graze)
        {
            var (carry, drop) = world.Reach(time);
            double v = height + climbRate * time + world.Strength * drop;
            double h = level.At(time).Length;
            double distance = Math.Sqrt(v * v + h * h);
            var (miss, size) = kind switch
            {
                Fixed.Speed => (distance - value * carry, distance),
                Fixed.LateralSpeed => (h - value * carry, h),
                Fixed.ClimbRate => (v - value * carry, v),
                _ => (v * cos - h * sin, h),
            };
            return Math.Abs(miss) <= graze * size ? 0 : miss;
        }

        private readonly struct Derivative : ICurve
        {
            private readonly Equation equation;
            private readonly int order;

            public Derivative(in Equation equation, int order) => (this.equation, this.order) = (equation, order);

            public double At(double time) => equation.At(order, time);
        }
    }

    // A quicker way for the commonest call. At a fixed speed in a vacuum, F is a quartic, and the roots of F″ have a
    // formula. Between them F bends one way, and there Newton's method closes in on a root without overshooting.
    internal readonly struct Quartic
    {
        private const int MostSteps = 100;

        // F = c0 + c1·t + c2·t² + c3·t³ + c4·t⁴.
        private readonly double c0, c1, c2, c3, c4;
        private readonly double speed, latest;

        public Quartic(in Target target, double speed, in World world)
        {
            this.speed = speed;
            c0 = target.Offset.Dot(target.Offset);
            c1 = 2 * target.Offset.Dot(target.Velocity);
            c2 = target.Velocity.Dot(target.Velocity) - speed * speed - target.Offset.Dot(world.Gravity);
            c3 = -target.Velocity.Dot(world.Gravity);
            c4 = world.Strength * world.Strength / 4;

            // No shot hits after the one straight up has fallen past the target's height.
            double closing = speed - target.Velocity.Dot(world.Up);
            double root = Math.Sqrt(Math.Max(closing * closing + 2 * target.Offset.Dot(world.Gravity), 0));
            latest = world.Strength > 0 ? 1.001 * (closing + root) / world.Strength : Equation.LongestFlight;
        }

        public int Roots(Span<double> roots)
        {
            // F″/2 = 6·c4·t² + 3·c3·t + c2. Between its roots F is concave.
            double discriminant = 9 * c3 * c3 - 24 * c4 * c2;
            if (!(discriminant > 0)) return AddRoots(roots, 0, 0, latest, c2 < 0 ? -1 : 1);
            double middle = -c3 / (4 * c4), halfWidth = Math.Sqrt(discriminant) / (12 * c4);
            double first = Math.Min(Math.Max(middle - halfWidth, 0), latest);
            double second = Math.Min(Math.Max(middle + halfWidth, 0), latest);
            int count = AddRoots(roots, 0, 0, first, 1);
            count = AddRoots(roots, count, first, second, -1);
            return AddRoots(roots, count, second, latest, 1);
        }

        // A stretch has at most two roots, one from each end. `bend` is the sign of F″ along it.
        private int AddRoots(Span<double> roots, int count, double start, double end, double bend)
        {
            if (!(start < end)) return count;
            return AddIfNew(roots, AddIfNew(roots, count, Newton(start, end, bend)), Newton(end, start, bend));
        }

        private static int AddIfNew(Span<double> roots, int count, double time)
        {
            double last = count > 0 ? roots[count - 1] : 0;
            if (time > last * (1 + 1e-6) && count < roots.Length) roots[count++] = time;
            return count;
        }

        // The first root on the way from one time to a limit, or 0 if there is none.
        private double Newton(double time, double limit, double bend)
        {
            if (bend * At(time) < 0) return 0;
            for (int i = 0; i < MostSteps; i++)
            {
                double value = At(time);
                double step = -value / ((c1 + 2 * c2 * time) + time * time * (3 * c3 + 4 * c4 * time));
                // The error that is left is about the square of the step.
                if (Math.Abs(step) < 1e-6 * time) return time + step;
                // A step backwards, or past the limit, shows that F has turned away. It may have grazed zero.
                bool isOnward = step * (limit - time - step) >= 0;
                if (!isOnward) return i > 0 && IsGraze(value, speed * time) ? time : 0;
                time += step;
            }
            return 0;
        }

        // F is about twice the miss times the way flown, and the last step may stop short of its least value.
        private static bool IsGraze(double value, double flown) => Math.Abs(value) <= 4 * Equation.Graze * flown * flown;

        private double At(double t) => (c0 + c1 * t) + t * t * ((c2 + c3 * t) + c4 * t * t);
    }
}
