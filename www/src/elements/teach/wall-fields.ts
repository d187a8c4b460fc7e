// A launch's one wall, net or building, in a textbook's terms.

import { html, type TemplateResult } from "lit";
import { significant } from "../../view/format.js";
import { point } from "../../view/vector.js";
import type { CannonLab } from "../cannon/lab.js";
import type { CannonValues } from "../cannon/parameters.js";
import { number } from "../parameter.js";

const FIELDS = {
  distance: number({ label: "Distance to a wall or net", unit: "m", within: [0, 1e9] }),
  height: number({ label: "Its height", unit: "m", within: [0, 1e9] }),
  thickness: number({ label: "Its thickness", unit: "m, 0 for a net", measure: "m", within: [0, 1e9] }),
};
type Sizes = Record<keyof typeof FIELDS, number>;

/** Emptying the distance takes the wall away. */
export function wallFields({ ui }: CannonLab, { obstacles, from, ground }: CannonValues): TemplateResult {
  const [x] = point(from);
  const [box] = obstacles ?? [];
  const [[near], [far, top]] = [point(box?.min), point(box?.max)];
  const sizes: Sizes = box
    ? { distance: near - x, height: top - ground, thickness: far - near }
    : { distance: 0, height: 1, thickness: 0 };
  const boxOf = ({ distance, height, thickness }: Sizes): CannonValues["obstacles"] => [
    { min: [x + distance, ground], max: [x + distance + thickness, ground + height] },
  ];
  const field = (name: keyof Sizes): TemplateResult =>
    ui.textField({
      ...FIELDS[name],
      field: `obstacles.${name}`,
      text: box ? String(significant(sizes[name], 12)) : "",
      placeholder: "none",
      isOptional: name === "distance",
      changes: (text) => ({
        obstacles:
          text === undefined && name === "distance"
            ? undefined
            : boxOf({ ...sizes, ...(text && { [name]: FIELDS[name].parse(text) }) }),
      }),
    });
  return html`${field("distance")}${box && field("height")}${box && field("thickness")}`;
}
