"""Times ballistic-solver's precise preset on the targets given as JSON, and checks it on the reference cases."""

import json
import math
import sys
from pathlib import Path

import ballistic_solver as peer
from timing import nanoseconds

ARCS = (peer.ArcMode.Low, peer.ArcMode.High)


def z_up(vector: list[float]) -> tuple[float, float, float]:
    x, y, z = [*vector, 0][:3]
    return x, z, y


def reference_errors() -> list[float]:
    """For each planted shot that the peer can express, the error in its nearer arc's pitch."""
    errors = []
    for case in json.loads(Path("tests/cases/aim-planted.json").read_text()):
        request, (x, y, z) = case["request"], z_up(case["includes"]["velocity"])
        if not request.get("quadratic_drag") or request["linear_drag"]:
            continue
        settings = peer.params_preset("precise")
        settings.g, settings.wind = request["gravity"], z_up(request["wind"])
        shot = z_up(request["to"]), z_up(request.get("target_velocity", [0, 0])), request["speed"]
        pitches = [peer.solve(*shot, request["quadratic_drag"], arc, settings)["theta"] for arc in ARCS]
        errors.append(min(abs(pitch - math.atan2(z, math.hypot(x, y))) for pitch in pitches))
    return errors


targets = [(z_up(to), z_up(velocity)) for to, velocity in json.load(sys.stdin)]
precise = peer.params_preset("precise")


def solve_all(speed: float, arc: object) -> list[dict]:
    return [peer.solve(to, velocity, speed, 0.005, arc, precise) for to, velocity in targets]


def each_shot(arc: object) -> list[float]:
    """A speed of zero is refused at once, which leaves the cost of the call itself."""
    call = min(nanoseconds(lambda: solve_all(0, arc)))
    return [(time - call) / len(targets) for time in nanoseconds(lambda: solve_all(40, arc))]


low, high = map(each_shot, ARCS)
misses = [shot["miss"] for arc in ARCS for shot in solve_all(40, arc) if shot["success"]]
report = {"low": low, "high": high, "hits": len(misses), "worst_miss": max(misses)}
print(json.dumps({**report, "reference_errors": reference_errors()}))
