import type { Camera } from "../../view/camera.js";
import { significant } from "../../view/format.js";
import { between } from "../../view/vector.js";
import { boxAround } from "../../view/viewport.js";
import type { Model } from "./model.js";

/** The curves as the camera sees them, one unit to a metre. */
export function toSvg({ curves }: Model, camera: Camera): string {
  const lines = curves.map((curve) => curve.map(camera.project));
  const { min, max } = boxAround(lines.flat(), 0.04);
  const short = (value: number): number => significant(value, 7);
  const [width = 1, height = 1] = between(min, max).map(short);
  const path = lines
    .map((line) => `M${line.map(([x, y]) => `${short(x - min[0])} ${short(max[1] - y)}`).join("L")}`)
    .join("");
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">
  <path d="${path}" fill="none" stroke="black" stroke-width="${short(Math.max(width, height) / 200)}" stroke-linecap="round"/>
</svg>
`;
}
