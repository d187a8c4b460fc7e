// A trip between two positions: displacement against distance, and velocity against speed.

import { html, nothing } from "lit";
import { t } from "../../language/language.js";
import type { Trip } from "../../solver/labs.js";
import { drawGround } from "../../view/camera.js";
import { figure, measure, tuple } from "../../view/format.js";
import { formula } from "../../view/formula.js";
import { DASHED, DOTTED } from "../../view/pen.js";
import { add, between, triple } from "../../view/vector.js";
import { boxAround } from "../../view/viewport.js";
import type { Cell } from "../files.js";
import type { Face } from "../layout.js";
import { cameraFor, orbiting, placeHandles } from "../orbit.js";
import { readouts, scroller } from "../widgets.js";
import type { MotionValues } from "./parameters.js";
import type { Stage } from "./stage.js";

export type Stops = Record<"start" | "via" | "end", number[]>;

/** The three stops in one dimension. Until it is set, the detour is the corner of the box that the ends span. */
export function stopsOf({ start, via, end }: MotionValues): Stops {
  const dimension = Math.max(start.length, end.length, via?.length ?? 0);
  const [a, b, c] = [start, via ?? end.with(1, start[1] ?? 0), end].map((stop) => triple(stop).slice(0, dimension));
  return { start: a ?? [], via: b ?? [], end: c ?? [] };
}

/** For a spreadsheet. A distance and a speed have a size, and no components. */
export function tripRows(trip: Trip): Cell[][] {
  const axes = ["x", "y", "z"].slice(0, trip.displacement.length);
  const none = axes.map(() => null);
  return [
    ["quantity", "unit", "size", ...axes],
    ["displacement", "m", trip.displacement_length, ...trip.displacement],
    ["distance", "m", trip.distance, ...none],
    ["average_velocity", "m/s", trip.average_velocity_length, ...trip.average_velocity],
    ["average_speed", "m/s", trip.average_speed, ...none],
  ];
}

export function vectorsFace(trip: Trip, { values, ui, figures, edit }: Stage): Omit<Face, "tabs"> {
  const stops = stopsOf(values);
  const { start, via, end } = stops;
  const camera = cameraFor(values, [0], [1]);
  const places = [start, via, end].map(triple);
  const height = boxAround(
    places.map((at) => [0, at[1]]),
    0.25,
    false,
  ).min[1];
  const ground = values.view === "3d" ? camera.ground(places, height) : undefined;
  const [a, b, c] = [camera.project(start), camera.project(via), camera.project(end)];
  const handles = (
    [
      ["start", t("Start"), "blue"],
      ["via", t("Detour"), "muted"],
      ["end", t("End"), "orange"],
    ] as const
  ).flatMap(([name, label, colour]) =>
    placeHandles(
      camera,
      { label, at: stops[name], colour, move: (to) => edit({ [name]: to }) },
      ground && name !== "via" ? height : undefined,
    ),
  );
  return {
    summary: t(
      "The path is {distance} long, but it ends only {displacement} from its start. Distance and speed count the whole path; displacement and velocity count only the ends.",
      { distance: measure(trip.distance, "m", 4), displacement: measure(trip.displacement_length, "m", 4) },
    ),
    figure: figures[0].show({
      description: t("A trip from {start} by way of {via} to {end}. Its displacement is {displacement}.", {
        start: tuple(start),
        via: tuple(via),
        end: tuple(end),
        displacement: tuple(trip.displacement),
      }),
      subject: "trip",
      content: boxAround([a, b, c, ...(ground?.map(camera.project) ?? [])], 0.15),
      axes: ground ? undefined : ["x (m)", "y (m)"],
      surface: orbiting(values, edit),
      handles,
      legend: [
        [t("Start"), "blue", "dot"],
        [t("End"), "orange", "dot"],
        [t("Path taken"), "muted", "dashed"],
        [t("Displacement"), "purple"],
        [t("Average velocity: 1 s of it"), "green"],
      ],
      draw(pen) {
        if (ground) drawGround(pen, camera, ground, " m");
        if (ground)
          for (const at of places)
            pen.line([at, camera.atHeight(at, height)].map(camera.project), "muted", { width: 1, dash: DOTTED });
        const second = camera.project(add(start, trip.average_velocity));
        pen.line([a, b, c], "muted", { dash: DASHED });
        pen.arrow(
          a,
          add(c, between(c, a), 10 / Math.max(10, Math.hypot(...between(a, c)) * pen.viewport.scale[0])),
          "purple",
          { width: 2.5 },
        );
        pen.arrow(a, second, "green", { width: 4 });
        pen.label(`${tuple(trip.displacement)} m`, add(a, between(a, c), 0.62), "purple", [-1, 1]);
        pen.label(`${tuple(trip.average_velocity)} m/s`, second, "green", [-1, 1]);
      },
    }),
    side: () => html`${ui.field("start")}${ui.field("via", values.via ? undefined : via.join(", "))}${ui.fields("end", "trip_time")}
      ${ground ? ui.fields("turn", "tilt") : nothing}${readouts([
        [t("Displacement, m"), tuple(trip.displacement, 4)],
        [t("Its length"), measure(trip.displacement_length, "m", 5)],
        [t("Distance"), measure(trip.distance, "m", 5)],
        [t("Velocity, m/s"), tuple(trip.average_velocity, 4)],
        [t("Its length"), measure(trip.average_velocity_length, "m/s", 4)],
        [t("Speed"), measure(trip.average_speed, "m/s", 4)],
      ])}`,
    lesson: () =>
      scroller(
        t("The working"),
        html`<div class="formulas">
      ${formula(`s = ${tuple(end, 4)} − ${tuple(start, 4)} = ${tuple(trip.displacement, 4)}`)}
      ${formula(`\\frac{s}{t} = \\frac{${tuple(trip.displacement, 4)}}{${figure(values.trip_time)}} = ${tuple(trip.average_velocity, 4)}`)}</div>`,
      ),
  };
}
