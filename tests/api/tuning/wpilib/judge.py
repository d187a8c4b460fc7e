"""Runs the adapter on WPILib's own types. WPILib's geometry then says where the ball lands, and prints the miss."""

import math

from shot_solver import METRE, ShotSolver, wpilib_field_relative, wpilib_robot_relative
from wpimath.geometry import Pose2d, Rotation2d, Translation2d
from wpimath.kinematics import ChassisSpeeds

OFFSET, TARGET = Translation2d(0.2, -0.1), Translation2d(4, 1)

for step in range(24):
    pose = Pose2d(0.5, step / 20, Rotation2d(step))
    own = ChassisSpeeds(math.cos(step), 0.6, 1.5)
    field = ChassisSpeeds.fromRobotRelativeSpeeds(own, pose.rotation())
    arm = OFFSET.rotateBy(pose.rotation())
    velocity = Translation2d(field.vx, field.vy) + arm.rotateBy(Rotation2d.fromDegrees(90)) * field.omega
    for solve, speeds in [(wpilib_robot_relative, own), (wpilib_field_relative, field)]:
        shot = solve(ShotSolver(), pose, speeds, TARGET)
        thrown = Translation2d(shot.distance / METRE, pose.rotation() + Rotation2d(shot.turret_angle))
        print((pose.translation() + arm + thrown + velocity * shot.time_of_flight).distance(TARGET))
