// A turret to drop onto a GameObject, in 3D or 2D. It needs Hangtime.cs, and Unity 2022 LTS or later. MIT licence.

using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Events;

// The inspector shows public fields.
#pragma warning disable CA1051

namespace Hangtime
{
    /// <summary>Put this on a target that follows a path or speeds up. Others are led by their body's velocity.</summary>
    public interface IPredictable
    {
        /// <summary>Where it will be.</summary>
        Vector3 PositionAfter(float seconds);
    }

    /// <summary>Tracks the objects with a tag, chooses one, and fires at it.</summary>
    public sealed class HangtimeTurret : MonoBehaviour
    {
        private const float SearchInterval = 0.25f;

        [Tooltip("A prefab with a Rigidbody or a Rigidbody2D. Its gravity and damping are allowed for.")]
        public GameObject shell;
        [Tooltip("It is turned to point along the barrel: its z axis in 3D, and its x axis in 2D.")]
        public Transform barrelModel;
        public string targetTag = "Enemy";
        [Tooltip("The layers that shots must clear. Leave the targets and this turret out.")]
        public LayerMask walls;
        public float speed = 20;
        [Tooltip("In degrees a second.")]
        public float turnRate = 180;
        [Tooltip("The least and the greatest pitch, in degrees.")]
        public Vector2 pitchLimits = new Vector2(-90, 90);
        [Tooltip("The shell starts this far from the pivot.")]
        public float barrel = 1;
        [Tooltip("Seconds from the order to fire until the shell leaves.")]
        public float delay;
        public float reloadTime = 1;
        [Tooltip("It takes no shot that would be longer in the air.")]
        public float maxTime = 10;
        public Priority priority;
        [Tooltip("Whether to lob. If the chosen arc is blocked, the other is taken.")]
        public bool high;
        [Tooltip("Each shell goes astray by up to this many degrees.")]
        public float spread;
        [Tooltip("While this is set it tracks, and does not fire.")]
        public bool holdsFire;
        public UnityEvent becameReady = new UnityEvent();
        public UnityEvent<GameObject> fired = new UnityEvent<GameObject>();

        private readonly Turret turret = new Turret();
        private readonly List<Where> targets = new List<Where>();
        private Dictionary<GameObject, Where> known = new Dictionary<GameObject, Where>();
        private float untilSearch;

        /// <summary>Whether it is loaded and on aim.</summary>
        public bool IsReady => turret.IsReady;

        private void Awake() => turret.IsBlocked = IsBlocked;

        private void FixedUpdate()
        {
            if (!(ReadSettings() is World world)) return;
            untilSearch -= Time.fixedDeltaTime;
            if (untilSearch <= 0) Search();

            bool wasReady = IsReady;
            Shot? leaving = turret.Update(Time.fixedDeltaTime, transform.position, world, targets);
            if (barrelModel != null && turret.IsFlat) barrelModel.right = turret.Direction;
            else if (barrelModel != null) barrelModel.forward = turret.Direction;
            if (IsReady && !wasReady) becameReady.Invoke();
            if (leaving is Shot shot) Fire(shot);
        }

        private void OnDrawGizmosSelected()
        {
            if (!(ReadSettings() is World world)) return;
            // The shot that it would take, or else the longest throw.
            Search();
            var longest = new Shot(new Vector3D(1, 1, 0) * (speed * 0.7071), 1.4142 * speed / System.Math.Max(world.Strength, 1));
            Shot shot = turret.Aim(transform.position, world, targets)?.Shot ?? longest;
            var points = new Vector3[33];
            Ballistics.Preview((Vector3D)transform.position + (Vector3D)shot.Velocity * (barrel / speed), shot, world, points);
            for (int i = 1; i < points.Length; i++) Gizmos.DrawLine(points[i - 1], points[i]);
        }

        // Hands the inspector's values on, and gives the shell's world if it has a body.
        private World? ReadSettings()
        {
            (turret.Speed, turret.Barrel, turret.Delay, turret.ReloadTime) = (speed, barrel, delay, reloadTime);
            (turret.MaxTime, turret.Priority, turret.High, turret.HoldsFire) = (maxTime, priority, high, holdsFire);
            (turret.TurnRate, turret.Spread) = (turnRate * Mathf.Deg2Rad, spread * Mathf.Deg2Rad);
            turret.PitchLimits = (pitchLimits.x * Mathf.Deg2Rad, pitchLimits.y * Mathf.Deg2Rad);
            if (shell == null) return null;
            turret.IsFlat = shell.TryGetComponent(out Rigidbody2D flat);
            if (turret.IsFlat) return World.Of(flat);
            return shell.TryGetComponent(out Rigidbody body) ? World.Of(body) : null;
        }

        private void Search()
        {
            untilSearch = SearchInterval;
            var found = new Dictionary<GameObject, Where>();
            targets.Clear();
            foreach (GameObject target in GameObject.FindGameObjectsWithTag(targetTag))
            {
                found[target] = known.TryGetValue(target, out Where where) ? where : Predictor(target);
                targets.Add(found[target]);
            }
            known = found;
        }

        private static Where Predictor(GameObject target)
        {
            target.TryGetComponent(out IPredictable predictable);
            return seconds =>
            {
                if (target == null || !target.activeInHierarchy) return null;
                if (predictable != null) return (Vector3D)predictable.PositionAfter(seconds);
                return (Vector3D)target.transform.position + VelocityOf(target) * seconds;
            };
        }

        private static Vector3D VelocityOf(GameObject target)
        {
            if (target.TryGetComponent(out Rigidbody body)) return body.GetPointVelocity(body.worldCenterOfMass);
            if (target.TryGetComponent(out Rigidbody2D flat)) return flat.GetPointVelocity(flat.worldCenterOfMass);
            return default;
        }

        private bool IsBlocked(Vector3 from, Vector3 to) =>
            turret.IsFlat ? Physics2D.Linecast(from, to, walls) : Physics.Linecast(from, to, walls);

        private void Fire(Shot shot)
        {
            GameObject made = Instantiate(shell, turret.Muzzle, Quaternion.identity);
            if (turret.IsFlat) shot.Launch(made.GetComponent<Rigidbody2D>());
            else shot.Launch(made.GetComponent<Rigidbody>());
            fired.Invoke(made);
        }
    }
}
