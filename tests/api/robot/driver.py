"""Prints the controls' names in hex, then a line of results for each line of state."""

import sys

import shot_solver

RANGES, VERDICTS = ["ok", "too_near", "too_far", "bad_input"], ["fire", "warn", "hold"]

print("".join(name.encode().hex() + "," for name in shot_solver.NAMES))
for line in sys.stdin:
    frame, *state = map(float, line.split())
    s = (shot_solver.solve_robot_relative if frame else shot_solver.solve_field_relative)(*state)
    print(RANGES.index(s.range), VERDICTS.index(s.verdict), *s[:9], *s.controls)
