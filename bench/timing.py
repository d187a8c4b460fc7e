"""The timer that the Python peers share."""

import time
from collections.abc import Callable


def nanoseconds(run: Callable[[], object]) -> float:
    def once() -> float:
        start = time.perf_counter_ns()
        run()
        return time.perf_counter_ns() - start

    return min(once() for _ in range(10))
