// A log has several arcs at one distance. One of them is the table, and the rest can still tell of the launcher.

import { html, nothing } from "lit";
import { read_table } from "../../formats/api.js";
import { attempt } from "../../solver/attempt.js";
import { HangtimeError } from "../../solver/error.js";
import type { FoundList, LoggedShot } from "../../solver/labs.js";
import { count } from "../../view/format.js";
import type { Note } from "../document.js";
import { check } from "../widgets.js";
import type { Host } from "./host.js";
import { IMPORT, type Import } from "./import.js";
import type { ShotValues } from "./parameters.js";

const TICKED: Note<readonly string[]> = { name: "logged_lists", initial: [] };
const MOST_OFFERED = 24;

/** None, if the list is no table. */
function shotsIn({ source, options }: Import, list: string): LoggedShot[] {
  const reading = attempt(() => read_table(source, { ...options, lists: [list] }));
  const shots = new Map<number, LoggedShot>();
  for (const [name, rows] of Object.entries(reading instanceof HangtimeError ? {} : reading.table.controls))
    for (const [distance, value] of rows)
      shots.set(distance, { distance, controls: { ...shots.get(distance)?.controls, [name]: value } });
  return [...shots.values()];
}

export function logPanel(lab: Host, lists: readonly FoundList[], { shots }: ShotValues): unknown {
  if (lists.length === 0 && !shots) return nothing;
  const ticked = shots ? lab.noted(TICKED) : [];
  const choose = (names: readonly string[]): void => {
    lab.note(TICKED, names);
    lab.edit({ shots: names.length > 0 ? names.flatMap((name) => shotsIn(lab.noted(IMPORT), name)) : undefined });
  };
  const box = ({ name }: FoundList): unknown =>
    check(`Count ${name}`, ticked.includes(name), (isOn) =>
      choose(isOn ? [...ticked, name] : ticked.filter((other) => other !== name)),
    );
  return lab.ui.disclosure(
    "Fit to more logged shots",
    () => html`<p class="wide note">Tick any other list in your file whose shots scored in this same goal. Shots at other hood angles make the fit much surer.</p>
      <div class="wide stack">${lists.slice(0, MOST_OFFERED).map(box)}<p role="status">The fit has ${count(shots?.length ?? 0, "shot")} besides your table's.</p></div>`,
  );
}
