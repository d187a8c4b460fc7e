#include <wpi/math/geometry/Pose2d.hpp>
#include <wpi/math/geometry/Translation2d.hpp>
#include <wpi/math/kinematics/ChassisVelocities.hpp>

#include "ShotSolver.h"

// The solver's two calls, with the types of WPILib 2027. An acceleration is in metres, and in the velocity's frame.
namespace shot_solver::wpilib {

// Solves for a velocity in the robot's own frame, as a drivetrain's kinematics give it.
inline Shot SolveRobotRelative(ShotSolver& solver, const wpi::math::Pose2d& pose,
                               const wpi::math::ChassisVelocities& velocity, const wpi::math::Translation2d& target,
                               double ax = 0, double ay = 0) {
  return solver.SolveRobotRelative(
      pose.X().value() * kMetre, pose.Y().value() * kMetre, pose.Rotation().Radians().value(),
      velocity.vx.value() * kMetre, velocity.vy.value() * kMetre, velocity.omega.value(),
      target.X().value() * kMetre, target.Y().value() * kMetre, ax * kMetre, ay * kMetre);
}

// Solves for a velocity in the field's frame.
inline Shot SolveFieldRelative(ShotSolver& solver, const wpi::math::Pose2d& pose,
                               const wpi::math::ChassisVelocities& velocity, const wpi::math::Translation2d& target,
                               double ax = 0, double ay = 0) {
  return solver.SolveFieldRelative(
      pose.X().value() * kMetre, pose.Y().value() * kMetre, pose.Rotation().Radians().value(),
      velocity.vx.value() * kMetre, velocity.vy.value() * kMetre, velocity.omega.value(),
      target.X().value() * kMetre, target.Y().value() * kMetre, ax * kMetre, ay * kMetre);
}

}  // namespace shot_solver::wpilib
