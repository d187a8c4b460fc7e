import edu.wpi.first.math.geometry.Pose2d;
import edu.wpi.first.math.geometry.Translation2d;
import edu.wpi.first.math.kinematics.ChassisSpeeds;

/** The solver's two calls, with the types of WPILib 2026. */
final class Wpilib {
  private Wpilib() {}

  /** Solves for a velocity in the robot's own frame, as a drivetrain's kinematics give it. */
  public static ShotSolver.Shot solveRobotRelative(
      ShotSolver solver, Pose2d pose, ChassisSpeeds velocity, Translation2d target) {
    double metre = ShotSolver.METRE;
    solver.solveRobotRelative(
        pose.getX() * metre, pose.getY() * metre, pose.getRotation().getRadians(),
        velocity.vxMetersPerSecond * metre, velocity.vyMetersPerSecond * metre, velocity.omegaRadiansPerSecond,
        target.getX() * metre, target.getY() * metre);
    return solver.shot();
  }

  /** Solves for a velocity in the field's frame. */
  public static ShotSolver.Shot solveFieldRelative(
      ShotSolver solver, Pose2d pose, ChassisSpeeds velocity, Translation2d target) {
    double metre = ShotSolver.METRE;
    solver.solveFieldRelative(
        pose.getX() * metre, pose.getY() * metre, pose.getRotation().getRadians(),
        velocity.vxMetersPerSecond * metre, velocity.vyMetersPerSecond * metre, velocity.omegaRadiansPerSecond,
        target.getX() * metre, target.getY() * metre);
    return solver.shot();
  }
}
