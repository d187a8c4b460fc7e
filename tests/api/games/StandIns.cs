// As much of Unity's and Godot's C# as Hangtime.cs and the lab's lines use, so that they can be compiled.

#pragma warning disable CA1051, CA1716, CA1720, CA1822, CA2211
#if UNITY_5_3_OR_NEWER
namespace UnityEngine
{
    public struct Vector2
    {
        public float x, y;
        public Vector2(float x, float y) => (this.x, this.y) = (x, y);
        public static Vector2 operator *(Vector2 v, float by) => new(v.x * by, v.y * by);
        public static Vector2 operator +(Vector2 a, Vector2 b) => new(a.x + b.x, a.y + b.y);
        public static implicit operator Vector2(Vector3 v) => new(v.x, v.y);
        public static implicit operator Vector3(Vector2 v) => new(v.x, v.y, 0);
    }

    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) => (this.x, this.y, this.z) = (x, y, z);
        public static Vector3 zero => default;
        public static Vector3 operator +(Vector3 a, Vector3 b) => new(a.x + b.x, a.y + b.y, a.z + b.z);
        public static Vector3 operator *(Vector3 v, float by) => new(v.x * by, v.y * by, v.z * by);
    }

    public class Object
    {
        public static T Instantiate<T>(T original, Vector3 position, Quaternion rotation) => original;
    }

    public class GameObject : Object
    {
        public static GameObject[] Tagged = System.Array.Empty<GameObject>();
        public object Body;
        public Transform transform = new();
        public bool activeInHierarchy = true;
        public static GameObject[] FindGameObjectsWithTag(string tag) => Tagged;
        public T GetComponent<T>() => Body is T found ? found : default;
        public bool TryGetComponent<T>(out T found) => (found = GetComponent<T>()) != null;
    }

    public class Transform { public Vector3 position, forward, right; }
    public class MonoBehaviour : Object { public Transform transform = new(); public void StartCoroutine(System.Collections.IEnumerator steps) { } }
    public class WaitForSeconds { public WaitForSeconds(float seconds) { } }
    public struct Quaternion { public static Quaternion identity => default; }
    public struct LayerMask { public static implicit operator int(LayerMask mask) => 0; public static int GetMask(string name) => 0; }
    public struct RaycastHit2D { public static implicit operator bool(RaycastHit2D hit) => false; }
    [System.AttributeUsage(System.AttributeTargets.Field)]
    public sealed class TooltipAttribute : System.Attribute { public TooltipAttribute(string text) { } }
    public static class Gizmos { public static void DrawLine(Vector3 from, Vector3 to) { } }
    public static class Mathf { public const float Deg2Rad = 0.0174532924f; }

#if UNITY_6000_0_OR_NEWER
    public class Body<T> : Object { public T position, worldCenterOfMass, linearVelocity; public float linearDamping; public T GetPointVelocity(T point) => linearVelocity; }
#else
    public class Body<T> : Object { public T position, worldCenterOfMass, velocity; public float drag; public T GetPointVelocity(T point) => velocity; }
#endif
    public class Rigidbody : Body<Vector3> { public bool useGravity = true; }
    public class Rigidbody2D : Body<Vector2> { public float gravityScale = 1; }
    public static class Physics { public static Vector3 gravity = new(0, -9.81f, 0); public static bool Linecast(Vector3 from, Vector3 to, int mask) => false; }
    public static class Physics2D { public static Vector2 gravity = new(0, -9.81f); public static RaycastHit2D Linecast(Vector2 from, Vector2 to, int mask) => default; }
    public static class Time { public static float fixedDeltaTime = 0.02f; }
}

namespace UnityEngine.Events
{
    public class UnityEvent { public void Invoke() { } }
    public class UnityEvent<T> { public T Last; public void Invoke(T value) => Last = value; }
}
#elif GODOT
namespace Godot
{
    public struct Vector2
    {
        public float X, Y;
        public Vector2(float x, float y) => (X, Y) = (x, y);
        public static Vector2 operator +(Vector2 a, Vector2 b) => new(a.X + b.X, a.Y + b.Y);
        public static Vector2 operator *(Vector2 v, float by) => new(v.X * by, v.Y * by);
        public static Vector2 operator /(Vector2 v, float by) => v * (1 / by);
    }

    public struct Vector3
    {
        public float X, Y, Z;
        public Vector3(float x, float y, float z) => (X, Y, Z) = (x, y, z);
        public static Vector3 operator +(Vector3 a, Vector3 b) => new(a.X + b.X, a.Y + b.Y, a.Z + b.Z);
        public static Vector3 operator *(Vector3 v, float by) => new(v.X * by, v.Y * by, v.Z * by);
        public static Vector3 operator /(Vector3 v, float by) => v * (1 / by);
    }

    public struct Rid { }
    public class World3D { public Rid Space; }
    public class World2D { public Rid Space; }
    public static class Engine { public static double TimeScale = 1; public static int PhysicsTicksPerSecond = 60; }

    public struct Variant
    {
        public float Number;
        public float AsSingle() => Number;
        public Vector2 AsVector2() => new(0, 1);
        public Vector3 AsVector3() => new(0, -1, 0);
    }

    public static class PhysicsServer3D
    {
        public enum AreaParameter { Gravity, GravityVector, LinearDamp }
        public static Variant AreaGetParam(Rid area, AreaParameter name) => new() { Number = name == AreaParameter.Gravity ? 9.8f : 0.1f };
    }

    public static class PhysicsServer2D
    {
        public enum AreaParameter { Gravity, GravityVector, LinearDamp }
        public static Variant AreaGetParam(Rid area, AreaParameter name) => new() { Number = name == AreaParameter.Gravity ? 980 : 0.1f };
    }

    public class RigidBody3D
    {
        public enum DampMode { Combine, Replace }
        public DampMode LinearDampMode;
        public Vector3 GlobalPosition, LinearVelocity, ConstantForce;
        public float LinearDamp, GravityScale = 1, Mass = 1;
        public World3D GetWorld3D() => new();
    }

    public class RigidBody2D
    {
        public enum DampMode { Combine, Replace }
        public DampMode LinearDampMode;
        public Vector2 GlobalPosition, LinearVelocity, ConstantForce;
        public float LinearDamp, GravityScale = 1, Mass = 1;
        public World2D GetWorld2D() => new();
    }
}
#endif
