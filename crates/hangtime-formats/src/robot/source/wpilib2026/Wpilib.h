#include <frc/geometry/Pose2d.h>
#include <frc/geometry/Translation2d.h>
#include <frc/kinematics/ChassisSpeeds.h>

#include "ShotSolver.h"

// The solver's two calls, with the types of WPILib 2026.
namespace shot_solver::wpilib {

// Solves for a velocity in the robot's own frame, as a drivetrain's kinematics give it.
inline Shot SolveRobotRelative(ShotSolver& solver, const frc::Pose2d& pose,
                               const frc::ChassisSpeeds& velocity, const frc::Translation2d& target) {
  return solver.SolveRobotRelative(
      pose.X().value() * kMetre, pose.Y().value() * kMetre, pose.Rotation().Radians().value(),
      velocity.vx.value() * kMetre, velocity.vy.value() * kMetre, velocity.omega.value(),
      target.X().value() * kMetre, target.Y().value() * kMetre);
}

// Solves for a velocity in the field's frame.
inline Shot SolveFieldRelative(ShotSolver& solver, const frc::Pose2d& pose,
                               const frc::ChassisSpeeds& velocity, const frc::Translation2d& target) {
  return solver.SolveFieldRelative(
      pose.X().value() * kMetre, pose.Y().value() * kMetre, pose.Rotation().Radians().value(),
      velocity.vx.value() * kMetre, velocity.vy.value() * kMetre, velocity.omega.value(),
      target.X().value() * kMetre, target.Y().value() * kMetre);
}

}  // namespace shot_solver::wpilib
