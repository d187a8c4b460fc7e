"""Shooting on the move, from a firing table. Written with Hangtime, and yours to edit.

A ball keeps the robot's velocity, so the launcher aims at a virtual target: the real one, moved
against that velocity for as long as the ball flies. The table gives the time of flight to the
virtual target, which depends on that time. This file searches for the time that fits.

Make one solver and one AccelerationFilter, and keep them. On each loop:

    acceleration = accelerations.update(now, heading, vx, vy)
    shot = solver.solve_robot_relative(x, y, heading, vx, vy, omega, goal_x, goal_y, acceleration=acceleration)

Lengths are in metres, times in seconds, and angles in radians, counter-clockwise. Controls are in
the table's own units. Vectors are complex numbers: multiplying by 1j turns one a quarter turn left.
"""

import cmath
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

# The length of a metre, in the unit that every length here is in.
METRE = 1.0
# How far the launcher is ahead of the robot's centre, and to its left.
OFFSET_X = 0.0
OFFSET_Y = 0.0
# The delay before the ball leaves, until set_latency changes it.
LATENCY = 0.0
# The rate, per second, at which the ball loses the robot's velocity.
DRAG = 0.0
# The way that the turret's zero points, from the robot's front; and its limits, from that zero.
MOUNTING_ANGLE = 0.0
TURRET_MIN = -1e300
TURRET_MAX = 1e300
# The robot speeds and the stability figures above which the verdict is to warn, and to hold.
WARN_SPEED = 3.0
HOLD_SPEED = 4.5
WARN_STABILITY = 0.5
HOLD_STABILITY = 0.8
# The chance of scoring under which the verdict is to hold, until set_hold_chance changes it.
HOLD_CHANCE = 0.8
# The speed from one entry to the next in a row of chances.
CHANCE_STEP = 1.125

Row = tuple[float, float]

# Tables: start. Each has its times of flight and then its controls, as (distance, value) rows.
NAMES: Sequence[str] = ("rpm",)
CONTROL_RPM = 0
TABLE_MAIN = 0

TIMES: Sequence[Row] = ((1.0, 0.8), (5.0, 1.3))
CURVES: Sequence[Sequence[Row]] = (((1.0, 2000.0), (5.0, 3500.0)),)

TABLES = ((TIMES, CURVES),)

GOAL_RADII: Sequence[float] = (0.2,)
CHANCES: Sequence[Sequence[Sequence[float]]] = ((),)
# Tables: end.

# A larger number is a fault, as from a sensor that has failed.
_LARGEST = 1e15
# A longer latency or flight was meant in milliseconds.
_LONGEST_LATENCY = 1.0
_LONGEST_FLIGHT = 20.0


@dataclass(frozen=True)
class Shot:
    """The results of one solve, which nothing can change."""

    # Where to aim, in the field's frame, and how fast that is changing.
    bearing: float = 0.0
    bearing_rate: float = 0.0
    # The same from the turret's zero. Where it cannot reach, this is its nearer limit.
    turret_angle: float = 0.0
    turret_rate: float = 0.0
    turret_reachable: bool = False
    # How far the aim may be off and still score.
    bearing_tolerance: float = 0.0
    # The virtual target, and the distance and the time of flight to it.
    virtual_target_x: float = 0.0
    virtual_target_y: float = 0.0
    distance: float = 0.0
    time_of_flight: float = 0.0
    # How much an error in the time of flight feeds on itself: 0 is stable and 1 is fragile.
    stability: float = 0.0
    # The launcher's settings, indexed by the CONTROL_ constants, and how fast each is changing.
    controls: tuple[float, ...] = (0.0,) * len(NAMES)
    control_rates: tuple[float, ...] = (0.0,) * len(NAMES)
    range: str = "bad_input"  # Or "ok", "too_near", "too_far".
    verdict: str = "hold"  # Or "fire", "warn".
    # The chance of scoring, from 0 to 1. It is NaN for a table that was exported without a launcher.
    chance: float = 0.0

    def is_ready(self, measured_angle: float, measured: Sequence[float], tolerances: Sequence[float]) -> bool:
        """Whether a ball that is fed now should score. A robot that aims with its chassis measures an angle of 0."""
        is_aimed = abs(_wrap(measured_angle - self.turret_angle)) <= self.bearing_tolerance
        are_set = all(abs(measured[i] - wanted) <= tolerances[i] for i, wanted in enumerate(self.controls))
        return self.verdict != "hold" and is_aimed and are_set


class AccelerationFilter:
    """The robot's acceleration, from its timed velocities. Differences are noisy, so it smooths them."""

    SMOOTHING = 0.06  # In seconds. More is steadier, but later.
    LONGEST_GAP = 0.25  # After a longer wait between calls, it starts again.

    def __init__(self) -> None:
        self._time = math.nan
        self._velocity = self._acceleration = 0j

    def update(self, time: float, heading: float, vx: float, vy: float) -> tuple[float, float]:
        """Gives the acceleration in the velocity's own frame. If that is the field's, give a heading of 0."""
        velocity = complex(vx, vy) * _direction(heading)
        elapsed = time - self._time
        if not (_are_sound(heading, vx, vy) and 0 <= elapsed <= self.LONGEST_GAP):
            self._time = time if _are_sound(heading, vx, vy) else math.nan
            self._velocity, self._acceleration = velocity, 0j
            return 0.0, 0.0
        if elapsed > 0:
            change = velocity - self._velocity
            self._acceleration = (self._acceleration * self.SMOOTHING + change) / (elapsed + self.SMOOTHING)
            self._time, self._velocity = time, velocity
        acceleration = self._acceleration * _direction(-heading)
        return acceleration.real, acceleration.imag


class Curve:
    """A value against distance: linear between its rows, and flat past its ends."""

    def __init__(self, rows: Sequence[Row], holds_times: bool = False) -> None:
        self._holds_times = holds_times
        self._values = dict(rows)
        self._trim = 0.0
        self._list_rows()

    def put(self, distance: float, value: float) -> bool:
        """Adds a row, or replaces the one at this distance. Returns False if it is not usable."""
        if not (0 <= distance <= _LARGEST and self._is_usable(value) and self._is_usable(value + self._trim)):
            return False
        self._values[distance] = value
        self._list_rows()
        return True

    def remove(self, distance: float) -> bool:
        """Removes the row at this distance. Returns False if there is none, or two would not be left."""
        if distance not in self._values or len(self._values) <= 2:
            return False
        del self._values[distance]
        self._list_rows()
        return True

    def set_trim(self, amount: float) -> bool:
        """Sets an amount to add to every value. Returns False if one would then not be usable."""
        if amount != 0 and not all(self._is_usable(value + amount) for value in self._values.values()):
            return False
        self._trim = amount
        self._list_rows()
        return True

    def at(self, distance: float) -> float:
        """The value at a distance, with the trim."""
        if distance > self.farthest:
            return self.rows[-1][1]
        start, value = self.rows[self._row_before(distance)]
        return value + self.slope(distance) * (distance - start)

    def slope(self, distance: float) -> float:
        if len(self.rows) == 1 or not self.nearest <= distance <= self.farthest:
            return 0.0
        row = self._row_before(distance)
        (start, start_value), (end, end_value) = self.rows[row : row + 2]
        return (end_value - start_value) / (end - start)

    def _is_usable(self, value: float) -> bool:
        """A time of flight that is not positive would lead the shot the wrong way."""
        return 0 < value <= _LONGEST_FLIGHT if self._holds_times else _are_sound(value)

    def _row_before(self, distance: float) -> int:
        """The row that starts the segment which a distance is on, or is nearest to."""
        return sum(start <= distance for start, _ in self.rows[1:-1])

    def _list_rows(self) -> None:
        self.rows = [(distance, value + self._trim) for distance, value in sorted(self._values.items())]
        self.nearest = self.rows[0][0]
        self.farthest = self.rows[-1][0]


class Table:
    """The time of flight and the controls against distance, as measured standing still."""

    def __init__(self, times: Sequence[Row], controls: Sequence[Sequence[Row]]) -> None:
        self.time_of_flight = Curve(times, holds_times=True)
        self.controls = tuple(Curve(rows) for rows in controls)

    def range_of(self, distance: float) -> str:
        """A distance is on the table if every curve covers it. A curve of one row covers all."""
        curves = [curve for curve in (self.time_of_flight, *self.controls) if len(curve.rows) > 1]
        if any(distance < curve.nearest for curve in curves):
            return "too_near"
        return "too_far" if any(distance > curve.farthest for curve in curves) else "ok"


class ShotSolver:
    """Holds the tables, indexed by the TABLE_ constants. Changes to them hold from the next solve."""

    def __init__(self) -> None:
        self.tables = tuple(Table(times, controls) for times, controls in TABLES)
        self._table_in_use = 0
        self._latency = LATENCY
        self._hold_chance = HOLD_CHANCE
        self._shot = Shot()

    def use_table(self, index: int) -> None:
        """Shoots by this table from now on."""
        self._table_in_use = range(len(self.tables))[index]

    def set_latency(self, seconds: float) -> bool:
        """Sets the delay before the ball leaves. Returns False, and keeps it, unless that is 0 to 1 s."""
        if not 0 <= seconds <= _LONGEST_LATENCY:
            return False
        self._latency = seconds
        return True

    def set_hold_chance(self, chance: float) -> bool:
        """Sets the chance under which to hold. Returns False, and keeps it, unless that is 0 to 1."""
        if not 0 <= chance <= 1:
            return False
        self._hold_chance = chance
        return True

    def solve_robot_relative(
        self,
        x: float,
        y: float,
        heading: float,
        robot_vx: float,
        robot_vy: float,
        omega: float,
        target_x: float,
        target_y: float,
        acceleration: tuple[float, float] = (0.0, 0.0),
    ) -> Shot:
        """Solves for a velocity and an acceleration in the robot's own frame, as its kinematics give them."""
        velocity = complex(robot_vx, robot_vy) * _direction(heading)
        turned = complex(*acceleration) * _direction(heading)
        return self.solve_field_relative(
            x, y, heading, velocity.real, velocity.imag, omega, target_x, target_y, (turned.real, turned.imag)
        )

    def solve_field_relative(
        self,
        x: float,
        y: float,
        heading: float,
        field_vx: float,
        field_vy: float,
        omega: float,
        target_x: float,
        target_y: float,
        acceleration: tuple[float, float] = (0.0, 0.0),
    ) -> Shot:
        """Solves for a velocity and an acceleration in the field's frame.

        If any input is NaN or huge, the last aim and controls stay, their rates are zero, and the verdict is to hold.
        """
        if _are_sound(x, y, heading, field_vx, field_vy, omega, target_x, target_y, *acceleration):
            robot, velocity, target = complex(x, y), complex(field_vx, field_vy), complex(target_x, target_y)
            self._shot = self._solve(robot, heading, velocity, complex(*acceleration), omega, target)
        else:
            still = replace(self._shot, bearing_rate=0.0, turret_rate=0.0, control_rates=Shot.control_rates)
            self._shot = replace(still, range="bad_input", verdict="hold", chance=0.0)
        return self._shot

    def _solve(
        self,
        robot: complex,
        heading: float,
        robot_velocity: complex,
        acceleration: complex,
        omega: float,
        target: complex,
    ) -> Shot:
        # Where the launcher will be when the ball leaves. The robot's turning swings it round, too.
        facing = heading + omega * self._latency
        arm = complex(OFFSET_X, OFFSET_Y) * _direction(facing)
        gained = acceleration * self._latency
        to_target = target - robot - arm - (robot_velocity + gained / 2) * self._latency
        velocity = robot_velocity + gained + 1j * omega * arm

        table = self.tables[self._table_in_use]
        time = _time_of_flight(table, to_target, velocity)
        lead = velocity * _carry(time)
        aim = to_target - lead
        distance, bearing = cmath.polar(aim)

        # The aim drifts because the launcher moves, and because its velocity changes.
        drift = (omega * omega * arm - acceleration) * _carry(time) - velocity
        # That changes the time of flight, which moves the virtual target again: this is the feedback.
        lead_rate = velocity * math.exp(-DRAG * time)
        gain = table.time_of_flight.slope(distance) / distance if distance > 0 else 0.0
        feedback = -gain * _dot(aim, lead_rate)
        bearing_rate = distance_rate = 0.0
        if distance > 0 and feedback != 1:
            time_rate = gain * _dot(aim, drift) / (1 - feedback)
            aim_rate = drift - lead_rate * time_rate
            bearing_rate = (aim_rate / aim).imag
            distance_rate = _dot(aim, aim_rate) / distance

        turret_angle, is_reachable = _aim_turret(bearing - facing)
        where = table.range_of(distance)
        can_shoot = where == "ok" and is_reachable
        chances = CHANCES[self._table_in_use]
        chance = _chance(chances, distance, velocity * _direction(-bearing)) * can_shoot if chances else math.nan
        is_held = not can_shoot or chance < self._hold_chance
        return Shot(
            bearing=bearing,
            bearing_rate=bearing_rate,
            turret_angle=turret_angle,
            turret_rate=bearing_rate - omega if is_reachable else 0.0,
            turret_reachable=is_reachable,
            bearing_tolerance=_bearing_tolerance(GOAL_RADII[self._table_in_use], distance),
            virtual_target_x=(target - lead).real,
            virtual_target_y=(target - lead).imag,
            distance=distance,
            time_of_flight=time,
            stability=abs(feedback),
            controls=tuple(curve.at(distance) for curve in table.controls),
            control_rates=tuple(curve.slope(distance) * distance_rate for curve in table.controls),
            range=where,
            verdict="hold" if is_held else _judge(abs(robot_velocity), abs(feedback)),
            chance=chance,
        )


def _aim_turret(direction: float) -> tuple[float, bool]:
    """Of the turns that point in this direction, the one within the limits that is nearest zero, if there is one."""
    turn = _wrap(direction - MOUNTING_ANGLE)
    if turn < TURRET_MIN:
        turn += math.tau * math.ceil((TURRET_MIN - turn) / math.tau)
    elif turn > TURRET_MAX:
        turn -= math.tau * math.ceil((turn - TURRET_MAX) / math.tau)
    if TURRET_MIN <= turn <= TURRET_MAX:
        return turn, True
    return min(TURRET_MIN, TURRET_MAX, key=lambda limit: abs(_wrap(turn - limit))), False


def _bearing_tolerance(goal_radius: float, distance: float) -> float:
    """Turning the aim by an angle moves the landing by 2 * distance * sin(angle / 2)."""
    return 2 * math.asin(goal_radius / (2 * distance)) if 2 * distance > goal_radius else math.pi


def _chance(rows: Sequence[Sequence[float]], distance: float, velocity: complex) -> float:
    """Interpolates in a table's chances. The velocity's real part is towards the virtual target."""
    row = sum(each[0] <= distance for each in rows[1:-1])
    near, far = rows[row : row + 2]
    share = min(max((distance - near[0]) / (far[0] - near[0]), 0), 1)
    towards = min(max(velocity.real / CHANCE_STEP + 4, 0), 8)
    across = min(abs(velocity.imag) / CHANCE_STEP, 4)
    line, column = min(int(towards), 7), min(int(across), 3)

    def pair(index: int) -> float:
        first, second = _mix(near[index], far[index], share), _mix(near[index + 1], far[index + 1], share)
        return _mix(first, second, across - column)

    index = 1 + 5 * line + column
    return _mix(pair(index), pair(index + 5), towards - line) / 100


def _judge(speed: float, stability: float) -> str:
    if speed > HOLD_SPEED or stability > HOLD_STABILITY:
        return "hold"
    return "warn" if speed > WARN_SPEED or stability > WARN_STABILITY else "fire"


def _time_of_flight(table: Table, to_target: complex, velocity: complex) -> float:
    """The earliest time that fits on the table, or else the earliest that fits."""

    def reach(time: float) -> float:
        return abs(to_target - velocity * _carry(time))

    rows = table.time_of_flight.rows
    times: list[float] = []
    # Past each end of the table, the time is that of the end.
    (nearest, first_time), (farthest, last_time) = rows[0], rows[-1]
    if reach(first_time) <= nearest:
        times.append(first_time)
    if reach(last_time) > farthest:
        times.append(last_time)
    for row in range(1, len(rows)):
        times.extend(_Segment(rows[row - 1], rows[row], to_target, velocity).times_that_fit())
    return min(times, key=lambda time: (table.range_of(reach(time)) != "ok", time), default=last_time)


class _Segment:
    """The table between two rows. A share of 0 is the near row, and 1 the far row.

    Each point of it is a distance and a time, and that time puts the virtual target somewhere. The gap is
    how much farther it is than the point's distance, so a shot is where the gap is zero. Looking along the
    table for that cannot oscillate, as the usual recursion does on a noisy table.
    """

    MOST_STRIDES = 200
    SHORTEST_STRIDE = 1e-10
    BISECTIONS = 52  # As many as a float has bits.

    def __init__(self, near: Row, far: Row, to_target: complex, velocity: complex) -> None:
        self.near_distance, self.near_time = near
        self.far_distance, self.far_time = far
        self.to_target = to_target
        self.velocity = velocity

    def times_that_fit(self) -> Iterator[float]:
        """Crosses the segment in strides, each short enough to hold at most one zero."""
        start, stride = 0.0, 1.0
        for _ in range(self.MOST_STRIDES):
            end = min(start + stride, 1.0)
            width = end - start
            if width > self.SHORTEST_STRIDE and self.may_hide_zeros(start, end):
                stride = width / 2
                continue
            starts_above = self.gap(start) > 0
            if starts_above != (self.gap(end) > 0):
                yield self.time_at(self.bisect(end, start) if starts_above else self.bisect(start, end))
            if end == 1:
                return
            start, stride = end, 2 * width

    def may_hide_zeros(self, start: float, end: float) -> bool:
        """Whether the gap might cross zero more often than its signs at the two ends show."""
        # Without drag the gap curves only upwards. Drag can take this much off its slope.
        width = end - start
        bend = DRAG * abs(self.velocity) * (self.far_time - self.near_time) ** 2 * width
        start_slope, end_slope = self.gap_slope(start), self.gap_slope(end)
        if start_slope > bend or end_slope < -bend:
            return False

        # So it stays under its chord and over its tangents, give or take this sag.
        sag = bend * width / 8
        start_gap, end_gap = self.gap(start), self.gap(end)
        from_start = start_gap + start_slope * width / 2 - sag
        from_end = end_gap - end_slope * width / 2 - sag
        stays_below = max(start_gap, end_gap) + sag < 0
        stays_above = min(start_gap, end_gap, from_start, from_end) > 0
        return not stays_below and not stays_above

    def bisect(self, below: float, above: float) -> float:
        """Closes in on the zero between a share where the gap is below it and one where it is above."""
        for _ in range(self.BISECTIONS):
            middle = (below + above) / 2
            if self.gap(middle) > 0:
                above = middle
            else:
                below = middle
        return below

    def gap(self, share: float) -> float:
        return abs(self.aim(self.time_at(share))) - _mix(self.near_distance, self.far_distance, share)

    def gap_slope(self, share: float) -> float:
        time = self.time_at(share)
        aim = self.aim(time)
        closing_speed = _dot(aim, self.velocity) / abs(aim) * math.exp(-DRAG * time) if aim else 0.0
        return -closing_speed * (self.far_time - self.near_time) - (self.far_distance - self.near_distance)

    def aim(self, time: float) -> complex:
        """From the launcher to the virtual target, for a flight of this time."""
        return self.to_target - self.velocity * _carry(time)

    def time_at(self, share: float) -> float:
        return _mix(self.near_time, self.far_time, share)


def _carry(time: float) -> float:
    """For how long, in effect, the ball keeps the robot's velocity: (1 - e^(-kt)) / k."""
    return -math.expm1(-DRAG * time) / DRAG if DRAG > 0 else time


def _direction(angle: float) -> complex:
    """The unit vector at an angle. Python would raise an error for an infinite one."""
    return cmath.rect(1, angle if math.isfinite(angle) else math.nan)


def _wrap(angle: float) -> float:
    """The same angle, within half a turn of zero."""
    return cmath.phase(_direction(angle))


def _are_sound(*values: float) -> bool:
    return all(abs(value) <= _LARGEST for value in values)


def _dot(a: complex, b: complex) -> float:
    return a.real * b.real + a.imag * b.imag


def _mix(start: float, end: float, share: float) -> float:
    """Exact at both ends, so that neighbouring segments agree on the row between them."""
    return end if share == 1 else start + (end - start) * share
