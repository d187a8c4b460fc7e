"""The timer that the Python peers share."""

import time
from collections.abc import Callable

ROUNDS = 9


def nanoseconds(run: Callable[[], object]) -> list[float]:
    """The time in each round, which is the best of three."""

    def once() -> float:
        start = time.perf_counter_ns()
        run()
        return time.perf_counter_ns() - start

    return [min(once() for _ in range(3)) for _ in range(ROUNDS)]
