"""Prints the controls' names in hex, then a line of results for each line of state."""

import sys

import shot_solver

RANGES, VERDICTS = ["ok", "too_near", "too_far", "bad_input"], ["fire", "warn", "hold"]

print("".join(name.encode().hex() + "," for name in shot_solver.NAMES))
solver = shot_solver.ShotSolver()
for line in sys.stdin:
    frame, *state = map(float, line.split())
    s = (solver.solve_robot_relative if frame else solver.solve_field_relative)(*state)
    aim = [s.bearing, s.bearing_rate, s.turret_angle, s.turret_rate, s.time_of_flight, s.distance]
    rest = [s.virtual_target_x, s.virtual_target_y, s.stability, *s.controls]
    print(RANGES.index(s.range), VERDICTS.index(s.verdict), *aim, *rest)
