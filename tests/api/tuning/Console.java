import java.util.Arrays;
import java.util.Scanner;

/** Obeys a command on each line, and prints a line of numbers for it. */
public class Console {
  private static final Aimer solver = new Aimer();
  private static final Aimer.AccelerationFilter filter = new Aimer.AccelerationFilter();
  private static Aimer.Shot shot = solver.shot();
  private static Aimer.Shot kept = shot;

  public static void main(String[] args) {
    for (Scanner in = new Scanner(System.in); in.hasNextLine(); ) {
      String[] words = in.nextLine().split(" ");
      System.out.println(obey(words[0], Arrays.stream(words).skip(1).mapToDouble(Double::parseDouble).toArray()));
    }
  }

  private static Object obey(String command, double[] a) {
    switch (command) {
      case "solve":
        shot = solver.solveFieldRelative(a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7]).shot();
        return show(shot);
      case "speeding":
        return show(solver.solveFieldRelative(a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7], a[8], a[9]).shot());
      case "loop":
        filter.update(a[8], a[2], a[3], a[4]);
        solver.solveRobotRelative(a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7], filter.ax, filter.ay);
        return show(solver.shot());
      case "hold":
        return bit(solver.setHoldChance(a[0]));
      case "keep":
        kept = shot;
        return 1;
      case "kept":
        return show(kept);
      case "use":
        solver.useTable((int) a[0]);
        return 1;
      case "latency":
        return bit(solver.setLatency(a[0]));
      case "put":
        return bit(curve(a).put(a[2], a[3]));
      case "remove":
        return bit(curve(a).remove(a[2]));
      case "trim":
        return bit(curve(a).setTrim(a[2]));
      default:
        return bit(shot.isReady(a[0], new double[] {a[1], a[2]}, new double[] {a[3], a[4]}));
    }
  }

  private static Aimer.Curve curve(double[] a) {
    Aimer.Table table = solver.table((int) a[0]);
    return a[1] < 0 ? table.timeOfFlight : table.control((int) a[1]);
  }

  private static int bit(boolean value) {
    return value ? 1 : 0;
  }

  private static String show(Aimer.Shot s) {
    double[] numbers = {
      s.verdict.ordinal(), bit(s.turretReachable), s.bearing, s.turretAngle, s.turretRate, s.bearingTolerance,
      s.timeOfFlight, s.distance, s.control(Aimer.CONTROL_RPM), s.control(Aimer.CONTROL_HOOD), s.controlRate(0),
      s.chance,
    };
    return Arrays.toString(numbers).replaceAll("[\\[\\],]", "");
  }
}
