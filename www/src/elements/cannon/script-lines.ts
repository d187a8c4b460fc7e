// The lines that fire the shot on show in a JavaScript game, which calls the package.

import type { GameName } from "../../solver/labs.js";
import type { LaunchModel } from "./model.js";

/** Each puts a `body` at x, y and z, and gives it the velocity vx, vy and vz. */
const FIRING: Partial<Record<GameName, readonly string[]>> = {
  planck: ["body.setPosition({ x, y });", "body.setLinearVelocity({ x: vx, y: vy });"],
  box2d3: [
    "b2.b2Body_SetTransform(body, new b2.b2Vec2(x, y), b2.b2Body_GetRotation(body));",
    "b2.b2Body_SetLinearVelocity(body, new b2.b2Vec2(vx, vy));",
  ],
  rapier: ["body.setTranslation({ x, y, z }, true);", "body.setLinvel({ x: vx, y: vy, z: vz }, true);"],
  cannon_es: ["body.position.set(x, y, z);", "body.velocity.set(vx, vy, vz);"],
  jolt: [
    "bodyInterface.SetPosition(body.GetID(), new Jolt.RVec3(x, y, z), Jolt.EActivation_Activate);",
    "bodyInterface.SetLinearVelocity(body.GetID(), new Jolt.Vec3(vx, vy, vz));",
  ],
  matter: [
    "Matter.Body.setPosition(body, { x, y });",
    "Matter.Body.setVelocity(body, { x: vx / 60, y: vy / 60 }); // Matter counts in sixtieths of a second.",
  ],
  phaser: ["body.position.set(x - body.halfWidth, y - body.halfHeight);", "body.setVelocity(vx, vy);"],
};

export interface ScriptShot {
  request: { shooter_velocity?: unknown };
  index: number;
  isFlat: boolean;
  /** What else the game must do or know. */
  notes: readonly string[];
}

export function scriptLines(game: GameName, { request, index, isFlat, notes }: ScriptShot): string {
  const firing = FIRING[game];
  const start = ['import { aim, init } from "hangtime";', "", "await init();"];
  const comment = notes.length > 0 ? ` // ${notes.join(" ")}` : "";
  const call = `const { shots, reason } = aim({\n${asFields(request)}});`;
  if (!firing) return lines(...start, call, `console.log(shots[${index}]?.velocity ?? reason);${comment}`);

  const inherited =
    request.shooter_velocity && `.map((part, axis) => part + ${literal(request.shooter_velocity)}[axis])`;
  return lines(
    ...start,
    "// The gravity, and any step or damping, must be those of your world and body.",
    call,
    `const shot = shots[${index}];${comment}`,
    "if (shot) {",
    `  const [x, y${isFlat ? "" : ", z = 0"}] = shot.muzzle;`,
    `  const [vx, vy${isFlat ? "" : ", vz = 0"}] = shot.velocity${inherited ?? ""};`,
    ...firing.map((line) => `  ${line}`),
    "} else console.log(reason);",
  );
}

/** A program that flies a shot that has no target. */
export function launchLines({ chosen, cannon, dimension, ground, duration, setup, world }: LaunchModel): string {
  const velocity = chosen.firing.velocity.slice(0, dimension);
  const ends = {
    ground: ground ?? undefined,
    slope: world.orbit ? undefined : setup.slope,
    obstacles: setup.obstacles,
  };
  const request = { ...cannon, velocity, ...ends, duration: duration ?? undefined };
  const call = `const { points, landing } = fly({\n${asFields(request)}});`;
  return lines('import { fly, init } from "hangtime";', "", "await init();", call, "console.log(landing ?? points);");
}

export const lines = (...texts: readonly string[]): string => `${texts.join("\n")}\n`;

function literal(value: unknown): string {
  return JSON.stringify(value)
    .replace(/"(\w+)":/g, "$1: ")
    .replaceAll(",", ", ");
}

/** A request's fields, one to a line. */
function asFields(request: object): string {
  return Object.entries(request)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `  ${name}: ${literal(value)},\n`)
    .join("");
}
