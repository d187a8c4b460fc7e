// Obeys a command on each line, and prints a line of numbers for it.
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string_view>

#include "Aimer.h"

// The solver promises not to allocate.
void* operator new(std::size_t) { std::abort(); }

static void Show(const aimer_solver::Shot& s) {
  std::printf("%d %d", static_cast<int>(s.verdict), s.turret_reachable);
  for (double value : {s.bearing, s.turret_angle, s.turret_rate, s.bearing_tolerance, s.time_of_flight, s.distance,
                       s.controls[aimer_solver::CONTROL_RPM], s.controls[aimer_solver::CONTROL_HOOD], s.control_rates[0],
                       s.chance}) {
    std::printf(" %.17g", value);
  }
  std::printf("\n");
}

int main() {
  aimer_solver::Aimer solver;
  aimer_solver::AccelerationFilter filter;
  aimer_solver::Shot shot, kept;
  char line[999], word[16];
  while (std::fgets(line, sizeof line, stdin)) {
    double a[10] = {};
    std::sscanf(line, "%15s %lf %lf %lf %lf %lf %lf %lf %lf %lf %lf", word, a, a + 1, a + 2, a + 3, a + 4, a + 5, a + 6,
                a + 7, a + 8, a + 9);
    const std::string_view command = word;
    const auto curve = [&]() -> aimer_solver::TunableCurve& {
      auto& table = solver.GetTable(a[0]);
      return a[1] < 0 ? table.time_of_flight : table.controls[a[1]];
    };
    if (command == "solve") shot = solver.SolveFieldRelative(a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7]);
    if (command == "solve" || command == "kept") {
      Show(command == "solve" ? shot : kept);
      continue;
    }
    if (command == "speeding") {
      Show(solver.SolveFieldRelative(a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7], a[8], a[9]));
      continue;
    }
    if (command == "loop") {
      const auto [ax, ay] = filter.Update(a[8], a[2], a[3], a[4]);
      Show(solver.SolveRobotRelative(a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7], ax, ay));
      continue;
    }
    bool answer = true;
    if (command == "hold") answer = solver.SetHoldChance(a[0]);
    if (command == "keep") kept = shot;
    if (command == "use") solver.UseTable(a[0]);
    if (command == "latency") answer = solver.SetLatency(a[0]);
    if (command == "put") answer = curve().Put(a[2], a[3]);
    if (command == "remove") answer = curve().Remove(a[2]);
    if (command == "trim") answer = curve().SetTrim(a[2]);
    if (command == "ready") answer = shot.IsReady(a[0], {a[1], a[2]}, {a[3], a[4]});
    std::printf("%d\n", answer);
  }
}
