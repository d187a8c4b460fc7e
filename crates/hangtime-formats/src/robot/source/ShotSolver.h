// Shooting on the move, from a firing table. Written with Hangtime, and yours to edit.
//
// A ball keeps the robot's velocity, so the launcher aims at a virtual target: the real one, moved
// against that velocity for as long as the ball flies. The table gives the time of flight to the
// virtual target, which depends on that time. This file searches for the time that fits.
//
// Make one solver and one AccelerationFilter, and keep them. On each loop:
//
//   const auto [ax, ay] = filter.Update(now, heading, vx, vy);
//   const auto shot = solver.SolveRobotRelative(x, y, heading, vx, vy, omega, goal_x, goal_y, ax, ay);
//
// Lengths are in metres, times in seconds, and angles in radians, counter-clockwise. Controls are
// in the table's own units. Nothing here allocates.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <initializer_list>
#include <iterator>
#include <limits>

namespace shot_solver {

// The length of a metre, in the unit that every length here is in.
inline constexpr double kMetre = 1.0;
// How far the launcher is ahead of the robot's centre, and to its left.
inline constexpr double kOffsetX = 0.0;
inline constexpr double kOffsetY = 0.0;
// The delay before the ball leaves, until SetLatency changes it.
inline constexpr double kLatency = 0.0;
// The rate, per second, at which the ball loses the robot's velocity.
inline constexpr double kDrag = 0.0;
// The way that the turret's zero points, from the robot's front; and its limits, from that zero.
inline constexpr double kMountingAngle = 0.0;
inline constexpr double kTurretMin = -1e300;
inline constexpr double kTurretMax = 1e300;
// The robot speeds and the stability figures above which the verdict is to warn, and to hold.
inline constexpr double kWarnSpeed = 3.0;
inline constexpr double kHoldSpeed = 4.5;
inline constexpr double kWarnStability = 0.5;
inline constexpr double kHoldStability = 0.8;
// The chance of scoring under which the verdict is to hold, until SetHoldChance changes it.
inline constexpr double kHoldChance = 0.8;
// The speed from one entry to the next in a row of chances.
inline constexpr double kChanceStep = 1.125;

struct Row {
  double distance, value;
};

// A view of rows, by ascending distance: linear between them, and flat past the ends.
struct Curve {
  const Row* rows;
  std::size_t size;

  const Row& First() const { return rows[0]; }
  const Row& Last() const { return rows[size - 1]; }

  // The row that starts the segment which a distance is on, or is nearest to.
  const Row* Before(double distance) const {
    std::size_t row = 0;
    while (row + 2 < size && rows[row + 1].distance <= distance) ++row;
    return rows + row;
  }

  double Slope(double distance) const {
    if (size == 1 || distance < First().distance || distance > Last().distance) return 0;
    const Row* row = Before(distance);
    return (row[1].value - row[0].value) / (row[1].distance - row[0].distance);
  }

  double At(double distance) const {
    if (distance > Last().distance) return Last().value;
    const Row* row = Before(distance);
    return row->value + Slope(distance) * (distance - row->distance);
  }
};

using ChanceRow = double[46];

struct Chances {
  const ChanceRow* rows;
  std::size_t size;
};

// Tables: start. Each has its times of flight and then its controls, as {distance, value} rows.
inline constexpr std::array<const char*, 1> kNames = {"rpm"};
inline constexpr std::size_t CONTROL_RPM = 0;
inline constexpr std::size_t TABLE_MAIN = 0;

inline constexpr Row kTimes[] = {{1.0, 0.8}, {5.0, 1.3}};
inline constexpr Row kCurve0[] = {{1.0, 2000.0}, {5.0, 3500.0}};
inline constexpr std::array<Curve, 1> kCurves = {{{kCurve0, std::size(kCurve0)}}};

inline constexpr std::array<Curve, 1> kTimesByTable = {{{kTimes, std::size(kTimes)}}};
inline constexpr std::array<std::array<Curve, 1>, 1> kCurvesByTable = {kCurves};
inline constexpr std::array<double, 1> kGoalRadii = {0.2};
inline constexpr std::array<Chances, 1> kChancesByTable = {{{nullptr, 0}}};
// Tables: end.

// One number for each control, indexed by the CONTROL_ constants.
using Controls = std::array<double, kNames.size()>;

// Where the virtual target is, against the distances that the table covers.
enum class Range { kOk, kTooNear, kTooFar, kBadInput };
enum class Verdict { kFire, kWarn, kHold };

namespace detail {

inline constexpr double kTurn = 6.283185307179586;
// A larger number is a fault, as from a sensor that has failed.
inline constexpr double kLargest = 1e15;
// A longer latency or flight was meant in milliseconds.
inline constexpr double kLongestLatency = 1.0;
inline constexpr double kLongestFlight = 20.0;
// How many rows can be added to the longest curve while the robot runs.
inline constexpr std::size_t kSpareRows = 32;

constexpr std::size_t MostRows() {
  std::size_t longest = 0;
  for (const Curve& times : kTimesByTable) longest = std::max(longest, times.size);
  for (const auto& curves : kCurvesByTable) {
    for (const Curve& curve : curves) longest = std::max(longest, curve.size);
  }
  return longest + kSpareRows;
}

struct Vector {
  double x, y;

  Vector operator+(Vector other) const { return {x + other.x, y + other.y}; }
  Vector operator-(Vector other) const { return {x - other.x, y - other.y}; }
  Vector operator*(double scale) const { return {x * scale, y * scale}; }
  double Dot(Vector other) const { return x * other.x + y * other.y; }
  double Cross(Vector other) const { return x * other.y - y * other.x; }
  double Length() const { return std::sqrt(Dot(*this)); }
  Vector Turned(double angle) const {
    return {std::cos(angle) * x - std::sin(angle) * y, std::sin(angle) * x + std::cos(angle) * y};
  }
};

// For how long, in effect, the ball keeps the robot's velocity: (1 - e^(-kt)) / k.
inline double Carry(double time, double drag = kDrag) {
  return drag > 0 ? -std::expm1(-drag * time) / drag : time;
}

// The same angle, within half a turn of zero.
inline double Wrap(double angle) { return std::atan2(std::sin(angle), std::cos(angle)); }

inline bool AreSound(std::initializer_list<double> values) {
  return std::all_of(values.begin(), values.end(), [](double value) { return std::abs(value) <= kLargest; });
}

inline double FiniteOrZero(double value) { return std::isfinite(value) ? value : 0; }

// Exact at both ends, so that neighbouring segments agree on the row between them.
inline double Mix(double from, double to, double share) { return share == 1 ? to : from + (to - from) * share; }

// Interpolates in a table's chances. The velocity's x is towards the virtual target.
inline double Chance(Chances chances, double distance, Vector velocity) {
  std::size_t row = 0;
  while (row + 2 < chances.size && chances.rows[row + 1][0] <= distance) ++row;
  const ChanceRow& nearer = chances.rows[row];
  const ChanceRow& farther = chances.rows[row + 1];
  const double share = std::clamp((distance - nearer[0]) / (farther[0] - nearer[0]), 0.0, 1.0);
  const double towards = std::clamp(velocity.x / kChanceStep + 4, 0.0, 8.0);
  const double across = std::min(std::abs(velocity.y) / kChanceStep, 4.0);
  const int line = std::min(static_cast<int>(towards), 7);
  const int column = std::min(static_cast<int>(across), 3);
  const auto pair = [&](int i) {
    return Mix(Mix(nearer[i], farther[i], share), Mix(nearer[i + 1], farther[i + 1], share), across - column);
  };
  const int index = 1 + 5 * line + column;
  return Mix(pair(index), pair(index + 5), towards - line) / 100;
}

}  // namespace detail

// The results of one solve. It is a copy, which no later solve changes.
struct Shot {
  // Where to aim, in the field's frame, and how fast that is changing.
  double bearing = 0, bearing_rate = 0;
  // The same from the turret's zero. Where it cannot reach, this is its nearer limit.
  double turret_angle = 0, turret_rate = 0;
  // To the virtual target.
  double time_of_flight = 0, distance = 0;
  double virtual_target_x = 0, virtual_target_y = 0;
  // How much an error in the time of flight feeds on itself: 0 is stable and 1 is fragile.
  double stability = 0;
  Controls controls{};
  Range range = Range::kBadInput;
  Verdict verdict = Verdict::kHold;
  // How fast each control is changing, for feed-forward.
  Controls control_rates{};
  bool turret_reachable = false;
  // How far the aim may be off and still score.
  double bearing_tolerance = 0;
  // The chance of scoring, from 0 to 1. It is NaN for a table that was exported without a launcher.
  double chance = 0;

  // Whether a ball that is fed now should score. A robot that aims with its chassis measures an angle of 0.
  bool IsReady(double measured_angle, const Controls& measured, const Controls& tolerances) const {
    bool ready = verdict != Verdict::kHold;
    ready &= std::abs(detail::Wrap(measured_angle - turret_angle)) <= bearing_tolerance;
    for (std::size_t i = 0; i != controls.size(); ++i) {
      ready &= std::abs(measured[i] - controls[i]) <= tolerances[i];
    }
    return ready;
  }
};

// The robot's acceleration, from its timed velocities. Differences are noisy, so it smooths them.
class AccelerationFilter {
 public:
  // Gives the acceleration in the velocity's own frame. If that is the field's, give a heading of 0.
  detail::Vector Update(double time, double heading, double vx, double vy) {
    const detail::Vector velocity = detail::Vector{vx, vy}.Turned(heading);
    const double elapsed = time - time_;
    const bool is_usable = detail::AreSound({heading, vx, vy});
    if (!(is_usable && 0 <= elapsed && elapsed <= kLongestGap)) {
      time_ = is_usable ? time : std::numeric_limits<double>::quiet_NaN();
      velocity_ = velocity;
      return acceleration_ = {0, 0};
    }
    if (elapsed > 0) {
      acceleration_ = (acceleration_ * kSmoothing + velocity - velocity_) * (1 / (elapsed + kSmoothing));
      time_ = time;
      velocity_ = velocity;
    }
    return acceleration_.Turned(-heading);
  }

 private:
  static constexpr double kSmoothing = 0.06;  // In seconds. More is steadier, but later.
  static constexpr double kLongestGap = 0.25;  // After a longer wait between calls, it starts again.

  double time_ = std::numeric_limits<double>::quiet_NaN();
  detail::Vector velocity_{}, acceleration_{};
};

// A curve that can be changed while the robot runs.
class TunableCurve {
 public:
  TunableCurve() = default;
  explicit TunableCurve(Curve curve, bool holds_times = false) : size_(curve.size), holds_times_(holds_times) {
    std::copy_n(curve.rows, size_, rows_);
  }

  // Adds a row, or replaces the one at this distance. Returns false if it is not usable, or there is no room.
  bool Put(double distance, double value) {
    if (distance < 0 || !detail::AreSound({distance}) || !IsUsable(value) || !IsUsable(value + trim_)) return false;
    Row* row = Find(distance);
    if (row == End() || row->distance != distance) {
      if (size_ == std::size(rows_)) return false;
      std::copy_backward(row, End(), End() + 1);
      ++size_;
    }
    *row = {distance, value};
    return true;
  }

  // Removes the row at this distance. Returns false if there is none, or two would not be left.
  bool Remove(double distance) {
    Row* row = Find(distance);
    if (size_ <= 2 || row == End() || row->distance != distance) return false;
    std::copy(row + 1, End(), row);
    --size_;
    return true;
  }

  // Sets an amount to add to every value. Returns false if one would then not be usable.
  bool SetTrim(double amount) {
    const bool is_allowed = amount == 0 || std::all_of(rows_, End(), [&](Row row) { return IsUsable(row.value + amount); });
    if (is_allowed) trim_ = amount;
    return is_allowed;
  }

  // These include the trim.
  double At(double distance) const { return Rows().At(distance) + trim_; }
  Row RowAt(std::size_t row) const { return {rows_[row].distance, rows_[row].value + trim_}; }

  // These are without it.
  Curve Rows() const { return {rows_, size_}; }

 private:
  // A time of flight that is not positive would lead the shot the wrong way.
  bool IsUsable(double value) const {
    return holds_times_ ? 0 < value && value <= detail::kLongestFlight : detail::AreSound({value});
  }

  Row* End() { return rows_ + size_; }
  Row* Find(double distance) {
    return std::find_if(rows_, End(), [distance](Row row) { return row.distance >= distance; });
  }

  Row rows_[detail::MostRows()] = {};
  std::size_t size_ = 0;
  bool holds_times_ = false;
  double trim_ = 0;
};

// The time of flight and the controls against distance, as measured standing still.
struct Table {
  TunableCurve time_of_flight;
  std::array<TunableCurve, kNames.size()> controls;

  // A distance is on the table if every curve covers it. A curve of one row covers all.
  Range RangeOf(double distance) const {
    bool is_too_near = false;
    bool is_too_far = false;
    const auto check = [&](Curve curve) {
      is_too_near |= curve.size > 1 && distance < curve.First().distance;
      is_too_far |= curve.size > 1 && distance > curve.Last().distance;
    };
    check(time_of_flight.Rows());
    for (const TunableCurve& control : controls) check(control.Rows());
    return is_too_near ? Range::kTooNear : is_too_far ? Range::kTooFar : Range::kOk;
  }
};

namespace detail {

// Finds the time of flight. Each point of the table is a distance and a time, and that time puts the
// virtual target somewhere. The gap is how much farther it is than the point's distance, so a shot
// is where the gap is zero. Looking along the table for that cannot oscillate, as the usual
// recursion does on a noisy table.
class Search {
 public:
  Search(const Table& table, Vector to_target, Vector velocity)
      : table_(table), to_target_(to_target), velocity_(velocity) {}

  // The earliest time that fits on the table, or else the earliest that fits.
  double Find() {
    const TunableCurve& times = table_.time_of_flight;
    const std::size_t size = times.Rows().size;
    // Past each end of the table, the time is that of the end.
    const Row first = times.RowAt(0);
    const Row last = times.RowAt(size - 1);
    if (Aim(first.value).Length() <= first.distance) Consider(first.value);
    if (Aim(last.value).Length() > last.distance) Consider(last.value);
    for (std::size_t row = 1; row < size; ++row) {
      from_ = times.RowAt(row - 1);
      to_ = times.RowAt(row);
      SearchSegment();
    }
    return std::isfinite(best_time_) ? best_time_ : last.value;
  }

 private:
  static constexpr int kMostStrides = 200;
  static constexpr double kShortestStride = 1e-10;
  static constexpr int kBisections = 52;  // As many as a double has bits.

  // Crosses the segment in strides, each short enough to hold at most one zero.
  void SearchSegment() {
    double start = 0;
    double stride = 1;
    for (int tries = 0; tries < kMostStrides && start < 1; ++tries) {
      const double end = std::min(start + stride, 1.0);
      const double width = end - start;
      if (width > kShortestStride && MayHideZeros(start, end)) {
        stride = width / 2;
        continue;
      }
      if ((Gap(start) > 0) != (Gap(end) > 0)) {
        Consider(TimeAt(Gap(start) > 0 ? Bisect(end, start) : Bisect(start, end)));
      }
      start = end;
      stride = 2 * width;
    }
  }

  // Whether the gap might cross zero more often than its signs at the two ends show.
  bool MayHideZeros(double start, double end) const {
    // Without drag the gap curves only upwards. Drag can take this much off its slope.
    const double width = end - start;
    const double rise = to_.value - from_.value;
    const double bend = kDrag * velocity_.Length() * rise * rise * width;
    const bool goes_one_way = GapSlope(start) > bend || GapSlope(end) < -bend;

    // So it stays under its chord and over its tangents, give or take this sag.
    const double sag = bend * width / 8;
    const double from_start = Gap(start) + GapSlope(start) * width / 2 - sag;
    const double from_end = Gap(end) - GapSlope(end) * width / 2 - sag;
    const bool stays_below = std::max(Gap(start), Gap(end)) + sag < 0;
    const bool stays_above = std::min({Gap(start), Gap(end), from_start, from_end}) > 0;
    return !goes_one_way && !stays_below && !stays_above;
  }

  // Closes in on the zero between a share where the gap is below it and one where it is above.
  double Bisect(double below, double above) const {
    for (int i = 0; i < kBisections; ++i) {
      const double middle = (below + above) / 2;
      if (Gap(middle) > 0) {
        above = middle;
      } else {
        below = middle;
      }
    }
    return below;
  }

  void Consider(double time) {
    const bool is_on_table = table_.RangeOf(Aim(time).Length()) == Range::kOk;
    if (is_on_table == is_best_on_table_ ? time < best_time_ : is_on_table) {
      best_time_ = time;
      is_best_on_table_ = is_on_table;
    }
  }

  // From the launcher to the virtual target, for a flight of this time.
  Vector Aim(double time) const { return to_target_ - velocity_ * Carry(time); }

  double Gap(double share) const {
    return Aim(TimeAt(share)).Length() - Mix(from_.distance, to_.distance, share);
  }

  double GapSlope(double share) const {
    const double time = TimeAt(share);
    const Vector aim = Aim(time);
    const double closing_speed = FiniteOrZero(aim.Dot(velocity_) / aim.Length()) * std::exp(-kDrag * time);
    return -closing_speed * (to_.value - from_.value) - (to_.distance - from_.distance);
  }

  double TimeAt(double share) const { return Mix(from_.value, to_.value, share); }

  const Table& table_;
  Vector to_target_, velocity_;
  // The segment being searched. A share of 0 is its near row, and 1 its far row.
  Row from_{}, to_{};
  double best_time_ = std::numeric_limits<double>::infinity();
  bool is_best_on_table_ = false;
};

}  // namespace detail

class ShotSolver {
 public:
  ShotSolver() {
    for (std::size_t table = 0; table != tables_.size(); ++table) {
      tables_[table].time_of_flight = TunableCurve(kTimesByTable[table], true);
      for (std::size_t i = 0; i != kNames.size(); ++i) {
        tables_[table].controls[i] = TunableCurve(kCurvesByTable[table][i]);
      }
    }
  }

  // One of the tables, by its TABLE_ constant. Changes to it hold from the next solve.
  Table& GetTable(std::size_t index) { return tables_.at(index); }

  // Shoots by this table from now on.
  ShotSolver& UseTable(std::size_t index) {
    table_in_use_ = index;
    return *this;
  }

  // Sets the delay before the ball leaves. Returns false, and keeps it, unless that is 0 to 1 s.
  bool SetLatency(double seconds) {
    const bool is_usable = 0 <= seconds && seconds <= detail::kLongestLatency;
    if (is_usable) latency_ = seconds;
    return is_usable;
  }

  // Sets the chance under which to hold. Returns false, and keeps it, unless that is 0 to 1.
  bool SetHoldChance(double chance) {
    const bool is_usable = 0 <= chance && chance <= 1;
    if (is_usable) hold_chance_ = chance;
    return is_usable;
  }

  // Solves for a velocity and an acceleration in the robot's own frame, as its kinematics give them.
  Shot SolveRobotRelative(double x, double y, double heading, double robot_vx, double robot_vy, double omega,
                          double target_x, double target_y, double robot_ax = 0, double robot_ay = 0) {
    const Vector velocity = Vector{robot_vx, robot_vy}.Turned(heading);
    const Vector acceleration = Vector{robot_ax, robot_ay}.Turned(heading);
    return SolveFieldRelative(x, y, heading, velocity.x, velocity.y, omega, target_x, target_y, acceleration.x,
                              acceleration.y);
  }

  // The same in the field's frame. If any input is NaN or huge, the last aim and controls stay, their
  // rates are zero, and the verdict is to hold.
  Shot SolveFieldRelative(double x, double y, double heading, double field_vx, double field_vy, double omega,
                          double target_x, double target_y, double field_ax = 0, double field_ay = 0) {
    if (detail::AreSound({x, y, heading, field_vx, field_vy, omega, target_x, target_y, field_ax, field_ay})) {
      Solve({x, y}, heading, {field_vx, field_vy}, {field_ax, field_ay}, omega, {target_x, target_y});
    } else {
      HoldStill();
    }
    return shot_;
  }

 private:
  using Vector = detail::Vector;

  void Solve(Vector robot, double heading, Vector robot_velocity, Vector acceleration, double omega, Vector target) {
    // Where the launcher will be when the ball leaves. The robot's turning swings it round, too.
    const double facing = heading + omega * latency_;
    const Vector arm = Vector{kOffsetX, kOffsetY}.Turned(facing);
    const Vector gained = acceleration * latency_;
    const Vector to_target = target - robot - arm - (robot_velocity + gained * 0.5) * latency_;
    const Vector velocity = robot_velocity + gained + Vector{-arm.y, arm.x} * omega;

    const Table& table = GetTable(table_in_use_);
    const double time = detail::Search(table, to_target, velocity).Find();
    const Vector lead = velocity * detail::Carry(time);
    const Vector aim = to_target - lead;
    const double distance = aim.Length();
    shot_.time_of_flight = time;
    shot_.virtual_target_x = target.x - lead.x;
    shot_.virtual_target_y = target.y - lead.y;
    shot_.distance = distance;
    shot_.range = table.RangeOf(distance);
    shot_.bearing = std::atan2(aim.y, aim.x);
    // Turning the aim by an angle moves the landing by 2 * distance * sin(angle / 2).
    shot_.bearing_tolerance = 2 * std::asin(std::min(kGoalRadii[table_in_use_] / (2 * distance), 1.0));

    // The aim drifts because the launcher moves, and because its velocity changes.
    const Vector drift = (arm * (omega * omega) - acceleration) * detail::Carry(time) - velocity;
    // That changes the time of flight, which moves the virtual target again: this is the feedback.
    const Vector lead_rate = velocity * std::exp(-kDrag * time);
    const double gain = distance > 0 ? table.time_of_flight.Rows().Slope(distance) / distance : 0;
    const double feedback = -gain * aim.Dot(lead_rate);
    const double time_rate = gain * aim.Dot(drift) / (1 - feedback);
    const Vector aim_rate = drift - lead_rate * time_rate;
    shot_.stability = std::abs(feedback);
    shot_.bearing_rate = detail::FiniteOrZero(aim.Cross(aim_rate) / (distance * distance));
    const double distance_rate = detail::FiniteOrZero(aim.Dot(aim_rate) / distance);

    for (std::size_t i = 0; i != kNames.size(); ++i) {
      shot_.controls[i] = table.controls[i].At(distance);
      shot_.control_rates[i] = table.controls[i].Rows().Slope(distance) * distance_rate;
    }
    AimTurret(shot_.bearing - facing, shot_.bearing_rate - omega);
    shot_.chance = ChanceAt(velocity.Turned(-shot_.bearing));
    shot_.verdict = Judge(robot_velocity.Length());
  }

  void HoldStill() {
    shot_.range = Range::kBadInput;
    shot_.verdict = Verdict::kHold;
    shot_.chance = 0;
    shot_.bearing_rate = 0;
    shot_.turret_rate = 0;
    shot_.control_rates = {};
  }

  // Of the turns that point in this direction, takes the one within the limits that is nearest zero.
  void AimTurret(double direction, double rate) {
    using detail::kTurn, detail::Wrap;
    double turn = Wrap(direction - kMountingAngle);
    if (turn < kTurretMin) {
      turn += kTurn * std::ceil((kTurretMin - turn) / kTurn);
    } else if (turn > kTurretMax) {
      turn -= kTurn * std::ceil((turn - kTurretMax) / kTurn);
    }
    shot_.turret_reachable = kTurretMin <= turn && turn <= kTurretMax;
    if (shot_.turret_reachable) {
      shot_.turret_angle = turn;
      shot_.turret_rate = rate;
    } else {
      const bool is_min_nearer = std::abs(Wrap(turn - kTurretMin)) <= std::abs(Wrap(turn - kTurretMax));
      shot_.turret_angle = is_min_nearer ? kTurretMin : kTurretMax;
      shot_.turret_rate = 0;
    }
  }

  bool CanShoot() const { return shot_.range == Range::kOk && shot_.turret_reachable; }

  double ChanceAt(Vector velocity) const {
    const Chances chances = kChancesByTable[table_in_use_];
    if (chances.size == 0) return std::numeric_limits<double>::quiet_NaN();
    return CanShoot() ? detail::Chance(chances, shot_.distance, velocity) : 0;
  }

  Verdict Judge(double speed) const {
    if (!CanShoot() || shot_.chance < hold_chance_) return Verdict::kHold;
    if (speed > kHoldSpeed || shot_.stability > kHoldStability) return Verdict::kHold;
    return speed > kWarnSpeed || shot_.stability > kWarnStability ? Verdict::kWarn : Verdict::kFire;
  }

  std::array<Table, kTimesByTable.size()> tables_;
  std::size_t table_in_use_ = 0;
  double latency_ = kLatency;
  double hold_chance_ = kHoldChance;
  Shot shot_;
};

}  // namespace shot_solver
