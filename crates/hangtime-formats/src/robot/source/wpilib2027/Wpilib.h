#include <wpi/math/geometry/Pose2d.hpp>
#include <wpi/math/geometry/Translation2d.hpp>
#include <wpi/math/kinematics/ChassisVelocities.hpp>

#include "ShotSolver.h"

// The solver's two calls, with the types of WPILib 2027.
namespace shot_solver::wpilib {

// Solves for a velocity in the robot's own frame, as a drivetrain's kinematics give it.
inline Shot SolveRobotRelative(ShotSolver& solver, const wpi::math::Pose2d& pose,
                               const wpi::math::ChassisVelocities& velocity, const wpi::math::Translation2d& target) {
  return solver.SolveRobotRelative(
      pose.X().value() * kMetre, pose.Y().value() * kMetre, pose.Rotation().Radians().value(),
      velocity.vx.value() * kMetre, velocity.vy.value() * kMetre, velocity.omega.value(),
      target.X().value() * kMetre, target.Y().value() * kMetre);
}

// Solves for a velocity in the field's frame.
inline Shot SolveFieldRelative(ShotSolver& solver, const wpi::math::Pose2d& pose,
                               const wpi::math::ChassisVelocities& velocity, const wpi::math::Translation2d& target) {
  return solver.SolveFieldRelative(
      pose.X().value() * kMetre, pose.Y().value() * kMetre, pose.Rotation().Radians().value(),
      velocity.vx.value() * kMetre, velocity.vy.value() * kMetre, velocity.omega.value(),
      target.X().value() * kMetre, target.Y().value() * kMetre);
}

}  // namespace shot_solver::wpilib
