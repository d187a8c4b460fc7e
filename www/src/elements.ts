// `hangtime/elements`: registers the six tags. On a server it does nothing.

import type {
  AimResult,
  Battle,
  ChainResult,
  FlyResult,
  MotionResult,
  ShotResult,
  TriangleResult,
} from "../generated/types.js";
import type { parameters as cannon } from "./elements/cannon/parameters.js";
import type { parameters as chain } from "./elements/chain/parameters.js";
import type { parameters as motion } from "./elements/motion/parameters.js";
import { origin } from "./elements/origin.js";
import type { Properties, Table } from "./elements/parameter.js";
import type { parameters as shot } from "./elements/shot/parameters.js";
import type { parameters as towers } from "./elements/towers/parameters.js";
import type { parameters as triangle } from "./elements/triangle/parameters.js";

export type { Score } from "./elements/exercise/score.js";

/** A lab. Each attribute is also a property, in camel case. `result` is undefined until the solver has loaded. */
type LabElement<P extends Table, Result> = HTMLElement & Properties<P> & { readonly result: Result | undefined };

declare global {
  interface HTMLElementTagNameMap {
    "hangtime-motion": LabElement<typeof motion, MotionResult>;
    "hangtime-triangle": LabElement<typeof triangle, TriangleResult>;
    "hangtime-towers": LabElement<typeof towers, Battle>;
    /** In `launch` mode the result has only the fields of `fly`'s. */
    "hangtime-cannon": LabElement<typeof cannon, AimResult & Partial<Omit<FlyResult, "notes">>>;
    "hangtime-shot": LabElement<typeof shot, ShotResult>;
    "hangtime-chain": LabElement<typeof chain, ChainResult>;
  }
}

origin.catalogue = async (code) => (await import(`../languages/${code}.json`)).default;

// The bundler turns this into a call. Unlike an import it can be skipped, and unlike `import()` it is synchronous.
declare const require: (path: string) => { defineElements(loadTools: () => Promise<unknown>): void };
if (typeof customElements !== "undefined")
  require("./elements/define.js").defineElements(() => import("./elements/tools.js"));
