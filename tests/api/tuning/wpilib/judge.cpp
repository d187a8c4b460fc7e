#include "ShotSolver.h"

double Bearing(const frc::Pose2d& pose, const frc::ChassisSpeeds& speeds, const frc::Translation2d& goal) {
  shot_solver::ShotSolver solver;
  return shot_solver::wpilib::SolveRobotRelative(solver, pose, speeds, goal).bearing +
         shot_solver::wpilib::SolveFieldRelative(solver, pose, speeds, goal).bearing;
}
