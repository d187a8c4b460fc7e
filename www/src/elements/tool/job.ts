// A tool is a lab that does one user's job, in numbered steps beside a picture. This is what each job says of itself.

import type { TemplateResult } from "lit";
import type { Face, Layout } from "../layout.js";

export type Step = readonly [title: string, content: unknown];

/** What the lab has in force, and what it would show for that. */
export interface Work<Values = unknown, Model = unknown> {
  values: Values;
  model: Model;
  face: Face;
}

export interface Job<Values = unknown, Model = unknown> {
  /** In the order of the work: bring, check, take away. */
  steps(work: Work<Values, Model>): Step[];
  /** Over the picture. */
  tabs?(work: Work<Values, Model>): unknown;
  /** In place of the lab's own picture and sentence. */
  face?(work: Work<Values, Model>): Face;
  /** In place of the whole stage. */
  picture?(work: Work<Values, Model>): unknown;
  /** Whether its last step hands out links of its own, which are for other people. */
  readonly hasLinks?: true;
}

export interface ToolView {
  render(layout: Layout, work: Work): TemplateResult;
}
