import java.util.Arrays;

/**
 * Shooting on the move, from a firing table. Written with Hangtime, and yours to edit.
 *
 * <p>A ball keeps the robot's velocity, so the launcher aims at a virtual target: the real one,
 * moved against that velocity for as long as the ball flies. The table gives the time of flight to
 * the virtual target, which depends on that time. This class searches for the time that fits.
 *
 * <p>Make one solver and one AccelerationFilter, and keep them. On each loop:
 *
 * <pre>{@code
 * filter.update(now, heading, vx, vy);
 * solver.solveRobotRelative(x, y, heading, vx, vy, omega, goalX, goalY, filter.ax, filter.ay);
 * var shot = solver.shot();  // a copy to keep; nothing else allocates
 * }</pre>
 *
 * <p>Lengths are in metres, times in seconds, and angles in radians, counter-clockwise. Controls
 * are in the table's own units.
 */
public final class ShotSolver {
  /** The length of a metre, in the unit that every length here is in. */
  public static final double METRE = 1.0;
  /** How far the launcher is ahead of the robot's centre. */
  public static final double OFFSET_X = 0.0;
  /** How far it is to the left. */
  public static final double OFFSET_Y = 0.0;
  /** The delay before the ball leaves, until {@link #setLatency} changes it. */
  public static final double LATENCY = 0.0;
  /** The rate, per second, at which the ball loses the robot's velocity. */
  public static final double DRAG = 0.0;
  /** The way that the turret's zero points, from the robot's front. */
  public static final double MOUNTING_ANGLE = 0.0;
  /** The turret's clockwise limit, from its zero. */
  public static final double TURRET_MIN = -1e300;
  /** Its counter-clockwise limit. */
  public static final double TURRET_MAX = 1e300;
  /** The robot speed above which the verdict is to warn. */
  public static final double WARN_SPEED = 3.0;
  /** The robot speed above which it is to hold. */
  public static final double HOLD_SPEED = 4.5;
  /** The stability figure above which the verdict is to warn. */
  public static final double WARN_STABILITY = 0.5;
  /** The stability figure above which it is to hold. */
  public static final double HOLD_STABILITY = 0.8;
  /** The chance of scoring under which it is to hold, until {@link #setHoldChance} changes it. */
  public static final double HOLD_CHANCE = 0.8;
  /** The speed from one entry to the next in a row of chances. */
  private static final double CHANCE_STEP = 1.125;

  // Tables: start. Each has its times of flight and then its controls, as {distance, value} rows.
  public static final String[] NAMES = {"rpm"};
  public static final int CONTROL_RPM = 0;
  public static final int TABLE_MAIN = 0;

  private static final double[][][][] ROWS = {{{{1.0, 0.8}, {5.0, 1.3}}, {{1.0, 2000}, {5.0, 3500}}}};
  private static final double[] GOAL_RADII = {0.2};
  private static final double[][][] CHANCES = {{}};
  // Tables: end.

  /** A larger number is a fault, as from a sensor that has failed. */
  private static final double LARGEST = 1e15;
  /** A longer latency or flight was meant in milliseconds. */
  private static final double LONGEST_LATENCY = 1.0;
  private static final double LONGEST_FLIGHT = 20.0;

  /** Where the virtual target is, against the distances that the table covers. */
  public enum Range { OK, TOO_NEAR, TOO_FAR, BAD_INPUT }

  /** Whether to shoot. */
  public enum Verdict { FIRE, WARN, HOLD }

  /** Where to aim, in the field's frame, and how fast that is changing. */
  public double bearing, bearingRate;
  /** The same from the turret's zero. Where it cannot reach, this is its nearer limit. */
  public double turretAngle, turretRate;
  public boolean turretReachable;
  /** How far the aim may be off and still score. */
  public double bearingTolerance;
  /** The virtual target, and the distance and the time of flight to it. */
  public double virtualTargetX, virtualTargetY, distance, timeOfFlight;
  /** How much an error in the time of flight feeds on itself: 0 is stable and 1 is fragile. */
  public double stability;
  /** The launcher's settings, indexed by the CONTROL_ constants. */
  public final double[] controls = new double[NAMES.length];
  /** How fast each is changing, for feed-forward. */
  public final double[] controlRates = new double[NAMES.length];
  public Range range = Range.BAD_INPUT;
  public Verdict verdict = Verdict.HOLD;
  /** The chance of scoring, from 0 to 1. It is NaN for a table that was exported without a launcher. */
  public double chance;

  private final Table[] tables = Arrays.stream(ROWS).map(Table::new).toArray(Table[]::new);
  private final Search search = new Search();
  private Table table = tables[0];
  private double goalRadius = GOAL_RADII[0];
  private double[][] chances = CHANCES[0];
  private double latency = LATENCY;
  private double holdChance = HOLD_CHANCE;

  /** One of the tables, by its TABLE_ constant. Changes to it hold from the next solve. */
  public Table table(int index) {
    return tables[index];
  }

  /** Shoots by this table from now on. */
  public ShotSolver useTable(int index) {
    table = tables[index];
    goalRadius = GOAL_RADII[index];
    chances = CHANCES[index];
    return this;
  }

  /** Sets the delay before the ball leaves. Returns false, and keeps it, unless that is 0 to 1 s. */
  public boolean setLatency(double seconds) {
    boolean isUsable = 0 <= seconds && seconds <= LONGEST_LATENCY;
    if (isUsable) {
      latency = seconds;
    }
    return isUsable;
  }

  /** Sets the chance under which to hold. Returns false, and keeps it, unless that is 0 to 1. */
  public boolean setHoldChance(double least) {
    boolean isUsable = 0 <= least && least <= 1;
    if (isUsable) {
      holdChance = least;
    }
    return isUsable;
  }

  /** The latest results, as a copy that nothing can change. */
  public Shot shot() {
    return new Shot(this);
  }

  /** Solves for a steady velocity in the robot's own frame, as its kinematics give it. */
  public ShotSolver solveRobotRelative(double x, double y, double heading,
      double robotVx, double robotVy, double omega, double targetX, double targetY) {
    return solveRobotRelative(x, y, heading, robotVx, robotVy, omega, targetX, targetY, 0, 0);
  }

  /** The same, with an acceleration in that frame. */
  public ShotSolver solveRobotRelative(double x, double y, double heading, double robotVx, double robotVy,
      double omega, double targetX, double targetY, double robotAx, double robotAy) {
    double cos = Math.cos(heading);
    double sin = Math.sin(heading);
    return solveFieldRelative(x, y, heading, cos * robotVx - sin * robotVy, sin * robotVx + cos * robotVy,
        omega, targetX, targetY, cos * robotAx - sin * robotAy, sin * robotAx + cos * robotAy);
  }

  /** Solves for a steady velocity in the field's frame. */
  public ShotSolver solveFieldRelative(double x, double y, double heading,
      double fieldVx, double fieldVy, double omega, double targetX, double targetY) {
    return solveFieldRelative(x, y, heading, fieldVx, fieldVy, omega, targetX, targetY, 0, 0);
  }

  /**
   * The same, with an acceleration in that frame. It overwrites this solver's results. If any input
   * is NaN or huge, the last aim and controls stay, their rates are zero, and the verdict is to hold.
   */
  public ShotSolver solveFieldRelative(double x, double y, double heading, double fieldVx, double fieldVy,
      double omega, double targetX, double targetY, double fieldAx, double fieldAy) {
    boolean isPoseSound = isSound(x) && isSound(y) && isSound(heading);
    boolean isVelocitySound = isSound(fieldVx) && isSound(fieldVy) && isSound(omega);
    boolean isRestSound = isSound(targetX) && isSound(targetY) && isSound(fieldAx) && isSound(fieldAy);
    if (!isPoseSound || !isVelocitySound || !isRestSound) {
      holdStill();
      return this;
    }

    // Where the launcher will be when the ball leaves. The robot's turning swings it round, too.
    double facing = heading + omega * latency;
    double armX = Math.cos(facing) * OFFSET_X - Math.sin(facing) * OFFSET_Y;
    double armY = Math.sin(facing) * OFFSET_X + Math.cos(facing) * OFFSET_Y;
    double toTargetX = targetX - x - armX - (fieldVx + fieldAx * latency / 2) * latency;
    double toTargetY = targetY - y - armY - (fieldVy + fieldAy * latency / 2) * latency;
    double vx = fieldVx + fieldAx * latency - omega * armY;
    double vy = fieldVy + fieldAy * latency + omega * armX;

    timeOfFlight = search.find(table, toTargetX, toTargetY, vx, vy);
    double carried = carry(timeOfFlight);
    double aimX = toTargetX - vx * carried;
    double aimY = toTargetY - vy * carried;
    virtualTargetX = targetX - vx * carried;
    virtualTargetY = targetY - vy * carried;
    distance = length(aimX, aimY);
    range = table.rangeOf(distance);
    bearing = Math.atan2(aimY, aimX);
    // Turning the aim by an angle moves the landing by 2 * distance * sin(angle / 2).
    bearingTolerance = 2 * Math.asin(Math.min(goalRadius / (2 * distance), 1));

    // The aim drifts because the launcher moves, and because its velocity changes.
    double driftX = (omega * omega * armX - fieldAx) * carried - vx;
    double driftY = (omega * omega * armY - fieldAy) * carried - vy;
    // That changes the time of flight, which moves the virtual target again: this is the feedback.
    double kept = Math.exp(-DRAG * timeOfFlight);
    double gain = distance > 0 ? table.timeOfFlight.slope(distance) / distance : 0;
    double feedback = -gain * kept * (aimX * vx + aimY * vy);
    double timeRate = gain * (aimX * driftX + aimY * driftY) / (1 - feedback);
    double aimRateX = driftX - vx * kept * timeRate;
    double aimRateY = driftY - vy * kept * timeRate;
    stability = Math.abs(feedback);
    bearingRate = finiteOrZero((aimX * aimRateY - aimY * aimRateX) / (distance * distance));
    double distanceRate = finiteOrZero((aimX * aimRateX + aimY * aimRateY) / distance);

    for (int i = 0; i < controls.length; i++) {
      controls[i] = table.control(i).at(distance);
      controlRates[i] = table.control(i).slope(distance) * distanceRate;
    }
    aimTurret(bearing - facing, bearingRate - omega);
    double cos = Math.cos(bearing);
    double sin = Math.sin(bearing);
    chance = chanceAt(cos * vx + sin * vy, cos * vy - sin * vx);
    verdict = judge(length(fieldVx, fieldVy));
    return this;
  }

  private void holdStill() {
    range = Range.BAD_INPUT;
    verdict = Verdict.HOLD;
    chance = 0;
    bearingRate = 0;
    turretRate = 0;
    Arrays.fill(controlRates, 0);
  }

  /** Of the turns that point in this direction, takes the one within the limits that is nearest zero. */
  private void aimTurret(double direction, double rate) {
    double turn = wrap(direction - MOUNTING_ANGLE);
    if (turn < TURRET_MIN) {
      turn += 2 * Math.PI * Math.ceil((TURRET_MIN - turn) / (2 * Math.PI));
    } else if (turn > TURRET_MAX) {
      turn -= 2 * Math.PI * Math.ceil((turn - TURRET_MAX) / (2 * Math.PI));
    }
    turretReachable = TURRET_MIN <= turn && turn <= TURRET_MAX;
    if (turretReachable) {
      turretAngle = turn;
      turretRate = rate;
    } else {
      boolean isMinNearer = Math.abs(wrap(turn - TURRET_MIN)) <= Math.abs(wrap(turn - TURRET_MAX));
      turretAngle = isMinNearer ? TURRET_MIN : TURRET_MAX;
      turretRate = 0;
    }
  }

  /** Interpolates in the table's chances, for a velocity towards the virtual target and across. */
  private double chanceAt(double towardsSpeed, double acrossSpeed) {
    if (chances.length == 0) {
      return Double.NaN;
    } else if (range != Range.OK || !turretReachable) {
      return 0;
    }
    int row = 0;
    while (row + 2 < chances.length && chances[row + 1][0] <= distance) {
      row++;
    }
    double[] near = chances[row];
    double[] far = chances[row + 1];
    double share = Math.min(Math.max((distance - near[0]) / (far[0] - near[0]), 0), 1);
    double towards = Math.min(Math.max(towardsSpeed / CHANCE_STEP + 4, 0), 8);
    double across = Math.min(Math.abs(acrossSpeed) / CHANCE_STEP, 4);
    int line = Math.min((int) towards, 7);
    int column = Math.min((int) across, 3);
    int i = 1 + 5 * line + column;
    double slower = mix(mix(near[i], far[i], share), mix(near[i + 1], far[i + 1], share), across - column);
    double faster = mix(mix(near[i + 5], far[i + 5], share), mix(near[i + 6], far[i + 6], share), across - column);
    return mix(slower, faster, towards - line) / 100;
  }

  private Verdict judge(double speed) {
    boolean canShoot = range == Range.OK && turretReachable;
    if (!canShoot || chance < holdChance || speed > HOLD_SPEED || stability > HOLD_STABILITY) {
      return Verdict.HOLD;
    }
    return speed > WARN_SPEED || stability > WARN_STABILITY ? Verdict.WARN : Verdict.FIRE;
  }

  /** For how long, in effect, the ball keeps the robot's velocity: (1 - e^(-kt)) / k. */
  private static double carry(double time) {
    return DRAG > 0 ? -Math.expm1(-DRAG * time) / DRAG : time;
  }

  private static double length(double x, double y) {
    return Math.sqrt(x * x + y * y);
  }

  /** The same angle, within half a turn of zero. */
  private static double wrap(double angle) {
    return Math.atan2(Math.sin(angle), Math.cos(angle));
  }

  /** Exact at both ends, so that neighbouring segments agree on the row between them. */
  private static double mix(double from, double to, double share) {
    return share == 1 ? to : from + (to - from) * share;
  }

  private static boolean isSound(double value) {
    return Math.abs(value) <= LARGEST;
  }

  private static double finiteOrZero(double value) {
    return Double.isFinite(value) ? value : 0;
  }

  /** The results of one solve. Each field is the solver's of the same name. */
  public static final class Shot {
    public final double bearing, bearingRate, turretAngle, turretRate, bearingTolerance;
    public final double virtualTargetX, virtualTargetY, distance, timeOfFlight, stability, chance;
    public final boolean turretReachable;
    public final Range range;
    public final Verdict verdict;
    private final double[] controls, controlRates;

    private Shot(ShotSolver solver) {
      bearing = solver.bearing;
      bearingRate = solver.bearingRate;
      turretAngle = solver.turretAngle;
      turretRate = solver.turretRate;
      bearingTolerance = solver.bearingTolerance;
      virtualTargetX = solver.virtualTargetX;
      virtualTargetY = solver.virtualTargetY;
      distance = solver.distance;
      timeOfFlight = solver.timeOfFlight;
      stability = solver.stability;
      chance = solver.chance;
      turretReachable = solver.turretReachable;
      range = solver.range;
      verdict = solver.verdict;
      controls = solver.controls.clone();
      controlRates = solver.controlRates.clone();
    }

    /** A setting of the launcher, by its CONTROL_ constant. */
    public double control(int index) {
      return controls[index];
    }

    /** How fast it is changing. */
    public double controlRate(int index) {
      return controlRates[index];
    }

    /**
     * Whether a ball that is fed now should score. The arrays are indexed by the CONTROL_ constants.
     * A robot that aims with its chassis measures a turret angle of 0.
     */
    public boolean isReady(double measuredAngle, double[] measuredControls, double[] tolerances) {
      boolean ready = verdict != Verdict.HOLD;
      ready &= Math.abs(wrap(measuredAngle - turretAngle)) <= bearingTolerance;
      for (int i = 0; i < controls.length; i++) {
        ready &= Math.abs(measuredControls[i] - controls[i]) <= tolerances[i];
      }
      return ready;
    }
  }

  /** The robot's acceleration, from its timed velocities. Differences are noisy, so it smooths them. */
  public static final class AccelerationFilter {
    /** In seconds. More is steadier, but later. */
    private static final double SMOOTHING = 0.06;
    /** After a longer wait between calls, it starts again. */
    private static final double LONGEST_GAP = 0.25;

    /** The acceleration, in the same frame as the last velocity. */
    public double ax, ay;
    private double lastTime = Double.NaN;
    private double lastVx, lastVy, fieldAx, fieldAy;

    /** Takes a velocity in the robot's own frame. For one in the field's, give a heading of 0. */
    public void update(double time, double heading, double vx, double vy) {
      double cos = Math.cos(heading);
      double sin = Math.sin(heading);
      double fieldVx = cos * vx - sin * vy;
      double fieldVy = sin * vx + cos * vy;
      double elapsed = time - lastTime;
      boolean isUsable = isSound(heading) && isSound(vx) && isSound(vy);
      boolean follows = isUsable && 0 <= elapsed && elapsed <= LONGEST_GAP;
      if (!follows || elapsed > 0) {
        fieldAx = follows ? (fieldAx * SMOOTHING + fieldVx - lastVx) / (elapsed + SMOOTHING) : 0;
        fieldAy = follows ? (fieldAy * SMOOTHING + fieldVy - lastVy) / (elapsed + SMOOTHING) : 0;
        lastTime = isUsable ? time : Double.NaN;
        lastVx = fieldVx;
        lastVy = fieldVy;
      }
      ax = follows ? cos * fieldAx + sin * fieldAy : 0;
      ay = follows ? cos * fieldAy - sin * fieldAx : 0;
    }
  }

  /** The time of flight and the controls against distance, as measured standing still. */
  public static final class Table {
    public final Curve timeOfFlight;
    private final Curve[] curves;

    private Table(double[][][] rows) {
      curves = new Curve[rows.length];
      Arrays.setAll(curves, i -> new Curve(rows[i], i == 0));
      timeOfFlight = curves[0];
    }

    /** A control's curve, by its CONTROL_ constant. */
    public Curve control(int index) {
      return curves[1 + index];
    }

    /** A distance is on the table if every curve covers it. A curve of one row covers all. */
    private Range rangeOf(double distance) {
      Range range = Range.OK;
      for (Curve curve : curves) {
        if (curve.size() > 1 && distance < curve.distance(0)) {
          return Range.TOO_NEAR;
        } else if (curve.size() > 1 && distance > curve.distance(curve.size() - 1)) {
          range = Range.TOO_FAR;
        }
      }
      return range;
    }
  }

  /** A value against distance: linear between its rows, and flat past its ends. */
  public static final class Curve {
    private final boolean holdsTimes;
    private double[][] rows;
    private double trim;

    private Curve(double[][] rows, boolean holdsTimes) {
      this.rows = rows;
      this.holdsTimes = holdsTimes;
    }

    /** Adds a row, or replaces the one at this distance. Returns false if it is not usable. */
    public boolean put(double distance, double value) {
      if (distance < 0 || !isSound(distance) || !isUsable(value) || !isUsable(value + trim)) {
        return false;
      }
      double[][] others = without(distance);
      rows = Arrays.copyOf(others, others.length + 1);
      rows[others.length] = new double[] {distance, value};
      Arrays.sort(rows, (a, b) -> Double.compare(a[0], b[0]));
      return true;
    }

    /** Removes the row at this distance. Returns false if there is none, or two would not be left. */
    public boolean remove(double distance) {
      double[][] others = without(distance);
      boolean isRemoved = others.length >= 2 && others.length < rows.length;
      if (isRemoved) {
        rows = others;
      }
      return isRemoved;
    }

    /** Sets an amount to add to every value. Returns false if one would then not be usable. */
    public boolean setTrim(double amount) {
      boolean isAllowed = amount == 0 || Arrays.stream(rows).allMatch(row -> isUsable(row[1] + amount));
      if (isAllowed) {
        trim = amount;
      }
      return isAllowed;
    }

    /** A time of flight that is not positive would lead the shot the wrong way. */
    private boolean isUsable(double value) {
      return holdsTimes ? 0 < value && value <= LONGEST_FLIGHT : isSound(value);
    }

    /** The value at a distance, with the trim. */
    public double at(double distance) {
      if (distance > distance(size() - 1)) {
        return value(size() - 1);
      }
      int row = rowBefore(distance);
      return value(row) + slope(distance) * (distance - distance(row));
    }

    private double slope(double distance) {
      if (size() == 1 || distance < distance(0) || distance > distance(size() - 1)) {
        return 0;
      }
      int row = rowBefore(distance);
      return (value(row + 1) - value(row)) / (distance(row + 1) - distance(row));
    }

    /** The row that starts the segment which a distance is on, or is nearest to. */
    private int rowBefore(double distance) {
      int row = 0;
      while (row + 2 < size() && distance(row + 1) <= distance) {
        row++;
      }
      return row;
    }

    private double[][] without(double distance) {
      return Arrays.stream(rows).filter(row -> row[0] != distance).toArray(double[][]::new);
    }

    private int size() {
      return rows.length;
    }

    private double distance(int row) {
      return rows[row][0];
    }

    private double value(int row) {
      return rows[row][1] + trim;
    }
  }

  /**
   * Finds the time of flight. Each point of the table is a distance and a time, and that time puts
   * the virtual target somewhere. The gap is how much farther it is than the point's distance, so a
   * shot is where the gap is zero. Looking along the table for that cannot oscillate, as the usual
   * recursion does on a noisy table.
   */
  private static final class Search {
    private static final int MOST_STRIDES = 200;
    private static final double SHORTEST_STRIDE = 1e-10;
    /** As many as a double has bits. */
    private static final int BISECTIONS = 52;

    private Table table;
    /** From the launcher to the target, and the launcher's velocity. */
    private double x, y, vx, vy;
    /** The segment being searched. A share of 0 is its near row, and 1 its far row. */
    private double nearDistance, nearTime, farDistance, farTime;
    private double bestTime;
    private boolean isBestOnTable;

    /** The earliest time that fits on the table, or else the earliest that fits. */
    double find(Table table, double x, double y, double vx, double vy) {
      this.table = table;
      this.x = x;
      this.y = y;
      this.vx = vx;
      this.vy = vy;
      bestTime = Double.POSITIVE_INFINITY;
      isBestOnTable = false;

      Curve times = table.timeOfFlight;
      int last = times.size() - 1;
      // Past each end of the table, the time is that of the end.
      if (reach(times.value(0)) <= times.distance(0)) {
        consider(times.value(0));
      }
      if (reach(times.value(last)) > times.distance(last)) {
        consider(times.value(last));
      }
      for (int row = 0; row < last; row++) {
        nearDistance = times.distance(row);
        nearTime = times.value(row);
        farDistance = times.distance(row + 1);
        farTime = times.value(row + 1);
        searchSegment();
      }
      return Double.isFinite(bestTime) ? bestTime : times.value(last);
    }

    /** Crosses the segment in strides, each short enough to hold at most one zero. */
    private void searchSegment() {
      double start = 0;
      double stride = 1;
      for (int tries = 0; tries < MOST_STRIDES && start < 1; tries++) {
        double end = Math.min(start + stride, 1);
        double width = end - start;
        if (width > SHORTEST_STRIDE && mayHideZeros(start, end)) {
          stride = width / 2;
          continue;
        }
        if ((gap(start) > 0) != (gap(end) > 0)) {
          consider(timeAt(gap(start) > 0 ? bisect(end, start) : bisect(start, end)));
        }
        start = end;
        stride = 2 * width;
      }
    }

    /** Whether the gap might cross zero more often than its signs at the two ends show. */
    private boolean mayHideZeros(double start, double end) {
      // Without drag the gap curves only upwards. Drag can take this much off its slope.
      double width = end - start;
      double rise = farTime - nearTime;
      double bend = DRAG * length(vx, vy) * rise * rise * width;
      boolean goesOneWay = gapSlope(start) > bend || gapSlope(end) < -bend;

      // So it stays under its chord and over its tangents, give or take this sag.
      double sag = bend * width / 8;
      double fromStart = gap(start) + gapSlope(start) * width / 2 - sag;
      double fromEnd = gap(end) - gapSlope(end) * width / 2 - sag;
      boolean staysBelow = Math.max(gap(start), gap(end)) + sag < 0;
      boolean staysAbove = gap(start) > 0 && gap(end) > 0 && fromStart > 0 && fromEnd > 0;
      return !goesOneWay && !staysBelow && !staysAbove;
    }

    /** Closes in on the zero between a share where the gap is below it and one where it is above. */
    private double bisect(double below, double above) {
      for (int i = 0; i < BISECTIONS; i++) {
        double middle = (below + above) / 2;
        if (gap(middle) > 0) {
          above = middle;
        } else {
          below = middle;
        }
      }
      return below;
    }

    private void consider(double time) {
      boolean isOnTable = table.rangeOf(reach(time)) == Range.OK;
      if (isOnTable == isBestOnTable ? time < bestTime : isOnTable) {
        bestTime = time;
        isBestOnTable = isOnTable;
      }
    }

    /** The distance to the virtual target, for a flight of this time. */
    private double reach(double time) {
      return length(x - vx * carry(time), y - vy * carry(time));
    }

    private double gap(double share) {
      return reach(timeAt(share)) - mix(nearDistance, farDistance, share);
    }

    private double gapSlope(double share) {
      double time = timeAt(share);
      double towards = (x - vx * carry(time)) * vx + (y - vy * carry(time)) * vy;
      double closingSpeed = finiteOrZero(towards / reach(time)) * Math.exp(-DRAG * time);
      return -closingSpeed * (farTime - nearTime) - (farDistance - nearDistance);
    }

    private double timeAt(double share) {
      return mix(nearTime, farTime, share);
    }
  }
}
