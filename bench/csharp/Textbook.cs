using System.Numerics;
using Hangtime;

/// <summary>|d + u·t − g·t²/2| = s·t, solved by Ferrari's formula in double precision.</summary>
internal static class Textbook
{
    public static int Aim(Vector3 offset, Vector3 velocity, double speed, Vector3 gravity, Span<Shot> shots)
    {
        // t⁴ + a·t³ + b·t² + c·t + d = 0.
        double scale = 4 / Vector3.Dot(gravity, gravity);
        double a = -Vector3.Dot(velocity, gravity) * scale;
        double b = (Vector3.Dot(velocity, velocity) - speed * speed - Vector3.Dot(offset, gravity)) * scale;
        double c = 2 * Vector3.Dot(offset, velocity) * scale;
        double d = Vector3.Dot(offset, offset) * scale;

        // With t = y − a/4, it is y⁴ + p·y² + q·y + r, which a root of the resolvent cubic splits into two quadratics.
        double p = b - 3 * a * a / 8;
        double q = c - a * b / 2 + a * a * a / 8;
        double r = d - a * c / 4 + a * a * b / 16 - 3 * a * a * a * a / 256;
        double m = LargestRoot(p, p * p / 4 - r, -q * q / 8);
        double w = Math.Sqrt(2 * m);
        int count = 0;
        for (int side = -1; side <= 1; side += 2)
        {
            double discriminant = -2 * (p + m + side * q / w);
            if (!(discriminant >= 0)) continue;
            double root = Math.Sqrt(discriminant);
            for (int sign = -1; sign <= 1; sign += 2)
            {
                float time = (float)((side * w + sign * root) / 2 - a / 4);
                if (time > 0) shots[count++] = new Shot(offset / time + velocity - gravity * (time / 2), time);
            }
        }
        return count;
    }

    // Of x³ + a·x² + b·x + c, by Viète's formula or Cardano's.
    private static double LargestRoot(double a, double b, double c)
    {
        double p = b / 3 - a * a / 9;
        double q = a * a * a / 27 - a * b / 6 + c / 2;
        double discriminant = q * q + p * p * p;
        if (discriminant < 0) return 2 * Math.Sqrt(-p) * Math.Cos(Math.Acos(q / (p * Math.Sqrt(-p))) / 3) - a / 3;
        return Math.Cbrt(Math.Sqrt(discriminant) - q) - Math.Cbrt(Math.Sqrt(discriminant) + q) - a / 3;
    }
}
