"""Times pykep and lamberthub on the fixed-time shots given as JSON, and compares their answers with Hangtime's."""

import json
import os
import sys
from collections.abc import Callable

import numpy as np
import pykep
from lamberthub import izzo2015
from numba import njit
from timing import nanoseconds

cases = json.load(sys.stdin)
problems = [(np.array(start), np.array(end), time) for start, end, time, _ in cases]
WAYS = (True, False)


def by_pykep(start: list[float], end: list[float], time: float, is_clockwise: bool) -> object:
    return pykep.lambert_problem(start, end, time, 1.0, is_clockwise, 0)


def time_pykep() -> list[float]:
    """A call is taken to cost what `ic2par` does on the same vectors. That does work too, which favours pykep."""
    solving = nanoseconds(lambda: [by_pykep(start, end, time, way) for start, end, time, _ in cases for way in WAYS])
    calling = nanoseconds(lambda: [pykep.ic2par([start, end], 1.0) for start, end, _, _ in cases for _ in WAYS])
    return [time - min(calling) for time in solving]


@njit
def all_by_lamberthub(starts: np.ndarray, ends: np.ndarray, times: np.ndarray) -> float:
    """A compiled loop, so that no call comes from Python."""
    total = 0.0
    for index in range(len(times)):
        for is_prograde in WAYS:
            total += izzo2015(1.0, starts[index], ends[index], times[index], 0, is_prograde, True, 35, 1e-5, 1e-7)[0][0]
    return total


def worst_error(solve: Callable[[np.ndarray, np.ndarray, float, bool], object]) -> float:
    """Of any shot, from the nearer of the peer's two, as a share of its speed."""
    return max(
        min(np.linalg.norm(np.subtract(solve(*problem, way), velocity)) for way in WAYS) / np.linalg.norm(velocity)
        for problem, (_, _, _, velocities) in zip(problems, cases, strict=True)
        for velocity in velocities
    )


columns = [np.array(column) for column in zip(*problems, strict=True)]
report = {
    "pykep": {
        "nanoseconds": [time / len(cases) for time in time_pykep()],
        "worst": worst_error(lambda *problem: by_pykep(*problem).v0[0]),
    },
    "lamberthub": {
        "nanoseconds": [time / len(cases) for time in nanoseconds(lambda: all_by_lamberthub(*columns))],
        "worst": worst_error(lambda start, end, time, way: izzo2015(1.0, start, end, time, 0, way)[0]),
    },
}
print(json.dumps(report), flush=True)
# With both peers loaded, the interpreter can abort while it shuts down.
os._exit(0)
