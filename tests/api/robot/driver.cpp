// Prints the controls' names in hex, then a line of results for each line of state.
#include <cstdio>

#include "ShotSolver.h"

int main() {
  for (const char* name : shot_solver::kNames) {
    for (; *name; ++name) std::printf("%02x", static_cast<unsigned char>(*name));
    std::printf(",");
  }
  std::printf("\n");
  shot_solver::ShotSolver solver;
  double a[9];
  while (std::scanf("%lf %lf %lf %lf %lf %lf %lf %lf %lf", a, a + 1, a + 2, a + 3, a + 4, a + 5, a + 6, a + 7, a + 8) == 9) {
    const auto s = a[0] == 1 ? solver.SolveRobotRelative(a[1], a[2], a[3], a[4], a[5], a[6], a[7], a[8])
                             : solver.SolveFieldRelative(a[1], a[2], a[3], a[4], a[5], a[6], a[7], a[8]);
    std::printf("%d %d", static_cast<int>(s.range), static_cast<int>(s.verdict));
    for (double value : {s.bearing, s.bearing_rate, s.turret_angle, s.turret_rate, s.time_of_flight, s.distance,
                         s.virtual_target_x, s.virtual_target_y, s.stability}) {
      std::printf(" %.17g", value);
    }
    for (double value : s.controls) std::printf(" %.17g", value);
    std::printf("\n");
  }
}
