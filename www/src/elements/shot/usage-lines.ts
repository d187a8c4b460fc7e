// The lines that a team writes to call its generated solver.

import type { RobotLanguage } from "../../solver/labs.js";

/** `code` is the generated file, whose class has this `name`. */
export function usageLines(language: RobotLanguage, name: string, code: string): string {
  const namespace = /^namespace (\w+)/m.exec(code)?.[1];
  const lines = {
    java: [
      `final ${name} solver = new ${name}();`,
      `final ${name}.AccelerationFilter filter = new ${name}.AccelerationFilter();`,
      "",
      "// On each loop:",
      "filter.update(now, heading, vx, vy);",
      "solver.solveRobotRelative(x, y, heading, vx, vy, omega, goalX, goalY, filter.ax, filter.ay);",
      `${name}.Shot shot = solver.shot();`,
      `boolean mayFire = shot.verdict != ${name}.Verdict.HOLD;`,
    ],
    cpp: [
      `${namespace}::${name} solver;`,
      `${namespace}::AccelerationFilter filter;`,
      "",
      "// On each loop:",
      "const auto [ax, ay] = filter.Update(now, heading, vx, vy);",
      "const auto shot = solver.SolveRobotRelative(x, y, heading, vx, vy, omega, goal_x, goal_y, ax, ay);",
      `const bool may_fire = shot.verdict != ${namespace}::Verdict::kHold;`,
    ],
    python: [
      `solver = ${name}()`,
      "accelerations = AccelerationFilter()",
      "",
      "# On each loop:",
      "acceleration = accelerations.update(now, heading, vx, vy)",
      "shot = solver.solve_robot_relative(x, y, heading, vx, vy, omega, goal_x, goal_y, acceleration=acceleration)",
      'may_fire = shot.verdict != "hold"',
    ],
  };
  return `${lines[language].join("\n")}\n`;
}
