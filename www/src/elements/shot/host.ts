import type { Lab } from "../lab.js";
import type { Background } from "./background.js";
import type { Model } from "./model.js";
import type { Parameters } from "./parameters.js";

/** The shot lab, as its tools see it. */
export type Host = Lab<Parameters, Model> & { readonly background: Background };
