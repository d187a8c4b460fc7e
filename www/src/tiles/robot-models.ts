// The models of the second module, for the page and for its workers alike.

import type * as Glue from "../../generated/formats-glue.js";
import type {
  ChancePicture,
  EstimateRequest,
  EstimateResult,
  FiringTable,
  FitRequest,
  FitResult,
  Proposal,
  ProposalSetup,
  TableSetup,
  TableStudy,
} from "../../generated/types.js";

/** Fitting takes about as long for each row as this many of the integrator's steps. */
const STEPS_A_ROW = 1000;

/** Undefined if an `allowance` of steps is given, and is not enough. */
type Model<Setup, Result> = (setup: Setup, allowance?: number) => Result | undefined;

export interface RobotModels {
  estimate: Model<EstimateRequest, EstimateResult>;
  fit: Model<FitRequest, FitResult>;
  rows: Model<TableSetup, TableStudy>;
  proposal: Model<ProposalSetup, Proposal>;
  chances(picture: ChancePicture, pitch: number): ImageData;
}

const rowsIn = (table: FiringTable | undefined): number =>
  Math.max(0, ...Object.values(table?.controls ?? {}).map((rows) => rows.length));

export function robotModels(call: <T>(run: (glue: typeof Glue) => T) => T): RobotModels {
  const overRows =
    <Setup extends { table?: FiringTable }, Result>(
      run: (glue: typeof Glue, setup: Setup) => Result,
    ): Model<Setup, Result> =>
    (setup, allowance = Infinity) =>
      STEPS_A_ROW * rowsIn(setup.table) > allowance ? undefined : call((glue) => run(glue, setup));
  return {
    estimate: overRows((glue, setup: EstimateRequest) => glue.estimate_times(setup)),
    fit: overRows((glue, setup: FitRequest) => glue.fit_launcher(setup)),
    rows: overRows((glue, setup: TableSetup) => glue.table_study(setup)),
    proposal: (setup) => call((glue) => glue.proposal(setup)),
    chances: (picture, pitch) => call((glue) => glue.paint_chances(picture, pitch)),
  };
}
