import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Scanner;

/** Prints the controls' names in hex, then a line of results for each line of state. */
public class Driver {
  public static void main(String[] args) {
    for (String name : ShotSolver.NAMES) {
      for (byte b : name.getBytes(StandardCharsets.UTF_8)) System.out.printf("%02x", b);
      System.out.print(",");
    }
    System.out.println();
    ShotSolver s = new ShotSolver();
    for (Scanner in = new Scanner(System.in); in.hasNextLine(); ) {
      double[] a = Arrays.stream(in.nextLine().split(" ")).mapToDouble(Double::parseDouble).toArray();
      if (a[0] == 1) s.solveRobotRelative(a[1], a[2], a[3], a[4], a[5], a[6], a[7], a[8]);
      else s.solveFieldRelative(a[1], a[2], a[3], a[4], a[5], a[6], a[7], a[8]);
      StringBuilder line = new StringBuilder(s.range.ordinal() + " " + s.verdict.ordinal());
      double[] numbers = {
        s.bearing, s.bearingRate, s.turretAngle, s.turretRate, s.timeOfFlight, s.distance, s.virtualTargetX, s.virtualTargetY, s.stability,
      };
      for (double value : numbers) line.append(" ").append(value);
      for (double value : s.controls) line.append(" ").append(value);
      System.out.println(line);
    }
  }
}
