#include <frc/geometry/Pose2d.h>
#include <frc/geometry/Translation2d.h>
#include <frc/kinematics/ChassisSpeeds.h>

#include "ShotSolver.h"

// The solver's two calls, with the types of WPILib 2026. An acceleration is in metres, and in the velocity's frame.
namespace shot_solver::wpilib {

// Solves for a velocity in the robot's own frame, as a drivetrain's kinematics give it.
inline Shot SolveRobotRelative(ShotSolver& solver, const frc::Pose2d& pose,
                               const frc::ChassisSpeeds& velocity, const frc::Translation2d& target,
                               double ax = 0, double ay = 0) {
  return solver.SolveRobotRelative(
      pose.X().value() * kMetre, pose.Y().value() * kMetre, pose.Rotation().Radians().value(),
      velocity.vx.value() * kMetre, velocity.vy.value() * kMetre, velocity.omega.value(),
      target.X().value() * kMetre, target.Y().value() * kMetre, ax * kMetre, ay * kMetre);
}

// Solves for a velocity in the field's frame.
inline Shot SolveFieldRelative(ShotSolver& solver, const frc::Pose2d& pose,
                               const frc::ChassisSpeeds& velocity, const frc::Translation2d& target,
                               double ax = 0, double ay = 0) {
  return solver.SolveFieldRelative(
      pose.X().value() * kMetre, pose.Y().value() * kMetre, pose.Rotation().Radians().value(),
      velocity.vx.value() * kMetre, velocity.vy.value() * kMetre, velocity.omega.value(),
      target.X().value() * kMetre, target.Y().value() * kMetre, ax * kMetre, ay * kMetre);
}

}  // namespace shot_solver::wpilib
