from shot_solver import METRE, Shot, ShotSolver
from wpimath.geometry import Pose2d, Translation2d
from wpimath.kinematics import ChassisSpeeds

# The solver's two calls, with the types of WPILib 2026. An acceleration is in metres, and in the velocity's frame.


def wpilib_robot_relative(
    solver: ShotSolver,
    pose: Pose2d,
    velocity: ChassisSpeeds,
    target: Translation2d,
    acceleration: tuple[float, float] = (0.0, 0.0),
) -> Shot:
    """Solves for a velocity in the robot's own frame, as a drivetrain's kinematics give it."""
    x, y, heading = pose.x * METRE, pose.y * METRE, pose.rotation().radians()
    vx, vy = velocity.vx * METRE, velocity.vy * METRE
    ax, ay = acceleration[0] * METRE, acceleration[1] * METRE
    return solver.solve_robot_relative(
        x, y, heading, vx, vy, velocity.omega, target.x * METRE, target.y * METRE, (ax, ay)
    )


def wpilib_field_relative(
    solver: ShotSolver,
    pose: Pose2d,
    velocity: ChassisSpeeds,
    target: Translation2d,
    acceleration: tuple[float, float] = (0.0, 0.0),
) -> Shot:
    """Solves for a velocity in the field's frame."""
    x, y, heading = pose.x * METRE, pose.y * METRE, pose.rotation().radians()
    vx, vy = velocity.vx * METRE, velocity.vy * METRE
    ax, ay = acceleration[0] * METRE, acceleration[1] * METRE
    return solver.solve_field_relative(
        x, y, heading, vx, vy, velocity.omega, target.x * METRE, target.y * METRE, (ax, ay)
    )
