import edu.wpi.first.math.geometry.Pose2d;
import edu.wpi.first.math.geometry.Translation2d;
import edu.wpi.first.math.kinematics.ChassisSpeeds;

/** The solver's two calls, with the types of WPILib 2026. An acceleration is in metres, and in the velocity's frame. */
final class Wpilib {
  private Wpilib() {}

  /** Solves for a velocity in the robot's own frame, as a drivetrain's kinematics give it. */
  public static ShotSolver.Shot solveRobotRelative(
      ShotSolver solver, Pose2d pose, ChassisSpeeds velocity, Translation2d target, double ax, double ay) {
    double metre = ShotSolver.METRE;
    solver.solveRobotRelative(
        pose.getX() * metre, pose.getY() * metre, pose.getRotation().getRadians(),
        velocity.vxMetersPerSecond * metre, velocity.vyMetersPerSecond * metre, velocity.omegaRadiansPerSecond,
        target.getX() * metre, target.getY() * metre, ax * metre, ay * metre);
    return solver.shot();
  }

  /** Solves for a velocity in the field's frame. */
  public static ShotSolver.Shot solveFieldRelative(
      ShotSolver solver, Pose2d pose, ChassisSpeeds velocity, Translation2d target, double ax, double ay) {
    double metre = ShotSolver.METRE;
    solver.solveFieldRelative(
        pose.getX() * metre, pose.getY() * metre, pose.getRotation().getRadians(),
        velocity.vxMetersPerSecond * metre, velocity.vyMetersPerSecond * metre, velocity.omegaRadiansPerSecond,
        target.getX() * metre, target.getY() * metre, ax * metre, ay * metre);
    return solver.shot();
  }

  /** For a steady velocity in the robot's own frame. */
  public static ShotSolver.Shot solveRobotRelative(
      ShotSolver solver, Pose2d pose, ChassisSpeeds velocity, Translation2d target) {
    return solveRobotRelative(solver, pose, velocity, target, 0, 0);
  }

  /** For a steady velocity in the field's frame. */
  public static ShotSolver.Shot solveFieldRelative(
      ShotSolver solver, Pose2d pose, ChassisSpeeds velocity, Translation2d target) {
    return solveFieldRelative(solver, pose, velocity, target, 0, 0);
  }
}
