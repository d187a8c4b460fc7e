"""Obeys a command on each line, and prints a line of numbers for it."""

import sys

from aimer import CONTROL_HOOD, CONTROL_RPM, AccelerationFilter, Aimer, Shot

solver = Aimer()
accelerations = AccelerationFilter()
shot = kept = Shot()


def curve(table, index):
    table = solver.tables[int(table)]
    return table.time_of_flight if index < 0 else table.controls[int(index)]


def show(s):
    aim = [s.bearing, s.turret_angle, s.turret_rate, s.bearing_tolerance, s.time_of_flight, s.distance]
    controls = [s.controls[CONTROL_RPM], s.controls[CONTROL_HOOD], s.control_rates[0]]
    print(["fire", "warn", "hold"].index(s.verdict), int(s.turret_reachable), *aim, *controls, s.chance)


for line in sys.stdin:
    command, *words = line.split()
    a = [float(word) for word in words]
    match command:
        case "solve":
            shot = solver.solve_field_relative(*a)
            show(shot)
        case "speeding":
            show(solver.solve_field_relative(*a[:8], acceleration=(a[8], a[9])))
        case "loop":
            show(solver.solve_robot_relative(*a[:8], acceleration=accelerations.update(a[8], *a[2:5])))
        case "hold":
            print(int(solver.set_hold_chance(a[0])))
        case "keep":
            kept = shot
            print(1)
        case "kept":
            show(kept)
        case "use":
            solver.use_table(int(a[0]))
            print(1)
        case "latency":
            print(int(solver.set_latency(a[0])))
        case "put":
            print(int(curve(*a[:2]).put(a[2], a[3])))
        case "remove":
            print(int(curve(*a[:2]).remove(a[2])))
        case "trim":
            print(int(curve(*a[:2]).set_trim(a[2])))
        case "ready":
            print(int(shot.is_ready(a[0], a[1:3], a[3:5])))
