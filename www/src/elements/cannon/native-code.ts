// From the shot on show to its lines in C#, GDScript or Minecraft.

import type { Game, GameName } from "../../solver/labs.js";
import { triple } from "../../view/vector.js";
import type { Arc } from "./arc.js";
import { type AnyModel, isLaunch } from "./model.js";
import { commandLines, csharpLines, gdscriptLines, type NativeShot } from "./native-lines.js";
import { type CannonValues, GAMES } from "./parameters.js";
import { shotOnShow } from "./shot-on-show.js";

export function nativeCode(model: AnyModel, values: CannonValues): string {
  const { world, chosen } = model;
  const game = GAMES[world.game];
  if (isLaunch(model)) return byHand(world.game, model.chosen);
  if (model.tried && chosen) return byHand(world.game, chosen);
  const { hit, indexAmong, notes } = shotOnShow(model, values);
  if (!hit || !chosen) return "There is no shot to fire.";
  const differences = game.engine ? differencesFrom(game, world.gravity, values) : [];
  const advice = `For the shot on show, set ${differences.join(" and ")} in your project.`;
  return linesFor(world.game, {
    request: model.request,
    // The files count the shots that are blocked too.
    index: indexAmong(model.unhindered),
    isFirstAllowed: indexAmong(model.result.shots) === 0,
    arc: chosen,
    gravity: model.first_forces?.weight.map((part) => part / world.mass) ?? [],
    isFlat: game.is_flat,
    notes: differences.length > 0 ? [...notes, advice] : notes,
  });
}

function linesFor(name: GameName, shot: NativeShot): string {
  const { language } = GAMES[name];
  if (language === "gdscript") return gdscriptLines(shot);
  return language === "csharp" ? csharpLines(name, shot) : commandLines(name, shot);
}

/** A shot whose angle and power the reader has chosen, so that there is nothing to solve. */
const byHand = (name: GameName, arc: Arc): string =>
  linesFor(name, {
    request: {},
    index: 0,
    isFirstAllowed: true,
    arc,
    gravity: [],
    isFlat: GAMES[name].is_flat,
    notes: [],
  });

function differencesFrom(game: Game, strength: number | null, { gravity, engine }: CannonValues): string[] {
  const usualVector = [0, game.units === "pixels" ? game.gravity : -game.gravity, 0];
  const isUsualGravity = Array.isArray(gravity)
    ? String(triple(gravity)) === String(usualVector)
    : strength === game.gravity;
  const pairs = [
    ["gravity", isUsualGravity ? undefined : (gravity ?? strength), undefined],
    ["the time step", engine?.dt, game.dt],
    ["damping", engine?.damping, undefined],
  ] as const;
  const differs = ([, given, usual]: (typeof pairs)[number]): boolean =>
    given !== undefined && String(given) !== String(usual);
  return pairs.filter(differs).map(([what, given]) => `${what} to ${[given].flat().join(", ")}`);
}
