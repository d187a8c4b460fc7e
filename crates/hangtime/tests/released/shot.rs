use std::fmt::Debug;

use hangtime::Result;
use hangtime::flight::Physics;
use hangtime::glam::DVec2;
use hangtime::shot::*;

implements!(TableCheck<'static>: Copy, Debug, Send, Sync);
has_fields!(TableCheck<'static> {
    table: &'static Table,
    top_speed: f64,
    max_iterations: usize,
    tolerance: Tolerance,
    method: Method,
    linear_drag: f64
});

implements!(FindingKind: Copy, Debug, Eq, Send, Sync);
has_variants!(FindingKind { Steepest, Steep, Falling, Constant, Uncovered });

implements!(Finding: Clone, Debug, PartialEq, Send, Sync);
has_fields!(Finding { kind: FindingKind, rows: Vec<[f64; 2]>, message: String });

implements!(Audit: Clone, Debug, PartialEq, Send, Sync);
has_fields!(Audit {
    safe_speed: f64,
    findings: Vec<Finding>,
    converged_share: f64,
    off_table_share: f64,
    several_roots_share: f64
});

implements!(Curves: Clone, Debug, PartialEq, Send, Sync);
has_fields!(Curves { envelope: Vec<Polyline>, reachability: Vec<Polyline>, geodesic: Vec<Polyline> });

implements!(Step: Copy, Debug, PartialEq, Send, Sync);
has_fields!(Step { time_of_flight: f64, virtual_target: DVec2, bearing: f64, landing: DVec2, miss: f64 });

implements!(Iterated: Clone, Debug, PartialEq, Send, Sync);
has_fields!(Iterated {
    steps: Vec<Step>,
    converged: bool,
    contraction: Option<f64>,
    solution: Option<Solution>,
    launcher: DVec2,
    launcher_velocity: DVec2
});

implements!(Launcher<'static>: Copy, Debug, PartialEq, Send, Sync);
const _: fn(f64) -> Launcher<'static> = Launcher::ConstantSpeed;
const _: fn(&'static Table) -> Launcher<'static> = Launcher::Table;

implements!(Method: Copy, Debug, Default, Eq, Send, Sync);
has_variants!(Method { FixedPoint, Newton });

implements!(Tolerance: Copy, Debug, PartialEq, Send, Sync);
const _: fn(f64) -> Tolerance = Tolerance::Miss;
const _: fn(f64) -> Tolerance = Tolerance::Time;

implements!(View: Copy, Debug, PartialEq, Send, Sync);
const _: fn(DVec2, DVec2) -> View = |min, max| View { min, max };

implements!(MovingShot<'static>: Copy, Debug, PartialEq, Send, Sync);
has_fields!(MovingShot<'static> {
    target: DVec2,
    launcher: Launcher<'static>,
    robot: DVec2,
    robot_velocity: DVec2,
    target_velocity: DVec2,
    method: Method,
    tolerance: Tolerance,
    max_iterations: usize,
    linear_drag: f64,
    heading: f64,
    angular_velocity: f64,
    launcher_offset: DVec2,
    latency: f64
});

implements!(Range: Copy, Debug, Eq, Send, Sync);
has_only!(Range { Ok, TooNear, TooFar });

implements!(Solution: Clone, Debug, PartialEq, Send, Sync);
has_fields!(Solution {
    time_of_flight: f64,
    virtual_target: DVec2,
    distance: f64,
    bearing: f64,
    turret_angle: f64,
    turret_rate: f64,
    controls: Vec<f64>,
    stability: f64,
    times: Vec<f64>,
    range: Range
});

implements!(Curve: Clone, Debug, PartialEq, Send, Sync);

implements!(Table: Clone, Debug, PartialEq, Send, Sync);

implements!(Verdict: Copy, Debug, Ord, Send, Sync);
has_only!(Verdict { Fire, Warn, Hold });

implements!(Thresholds: Copy, Debug, PartialEq, Default, Send, Sync);
has_fields!(Thresholds { warn_speed: f64, hold_speed: f64, warn_stability: f64, hold_stability: f64 });

const _: fn(Polyline) -> Vec<DVec2> = |line| line;
const _: fn(DVec2, Launcher<'static>) -> MovingShot<'static> = MovingShot::new;
const _: fn(&MovingShot<'static>) -> Result<()> = MovingShot::check;
const _: fn(&MovingShot<'static>) -> Result<Iterated> = MovingShot::iterate;
const _: fn(&MovingShot<'static>, Option<View>) -> Result<Curves> = MovingShot::curves;
const _: fn(&str, Vec<[f64; 2]>) -> Result<Curve> = Curve::new;
const _: fn(&Curve) -> &[[f64; 2]] = Curve::points;
const _: fn(&Curve, f64) -> f64 = Curve::at;
const _: fn(Curve, Vec<(String, Curve)>) -> Result<Table> = Table::new;
const _: fn(&Table) -> &Curve = Table::time_of_flight;
const _: fn(&Table) -> &[(String, Curve)] = Table::controls;
const _: fn(&Table) -> [f64; 2] = Table::span;
const _: fn(&Table) -> f64 = Table::safe_speed;
const _: fn(&'static Table) -> TableCheck<'static> = TableCheck::new;
const _: fn(&TableCheck<'static>) -> Result<Audit> = TableCheck::run;
const _: fn(&Thresholds) -> Result<()> = Thresholds::check;
const _: fn(&Thresholds, f64, Option<&Solution>) -> Verdict = Thresholds::judge;

implements!(Turret: Copy, Debug, Default, PartialEq, Send, Sync);
has_fields!(Turret { mounting_angle: f64, min: f64, max: f64 });
has_fields!(MovingShot<'static> { turret: Turret, goal_radius: Option<f64> });
has_fields!(Solution { turret_reachable: bool, bearing_tolerance: Option<f64> });

implements!(Known<'static>: Copy, Debug, PartialEq, Send, Sync);
const _: fn(&'static Curve) -> Known<'static> = Known::Pitch;
const _: fn(&'static [[f64; 2]], &'static Curve) -> Known<'static> =
    |shots, flywheel| Known::Timed { shots, flywheel };

implements!(Estimate<'static>: Copy, Debug, PartialEq, Send, Sync);
has_fields!(Estimate<'static> {
    distances: &'static [f64],
    release_height: f64,
    goal_height: f64,
    known: Known<'static>,
    physics: Physics
});
const _: fn(&'static [f64], f64, f64, Known<'static>) -> Estimate<'static> = Estimate::new;
const _: fn(&Estimate<'static>) -> Result<Estimated> = Estimate::run;

implements!(EstimatedRow: Copy, Debug, PartialEq, Send, Sync);
has_fields!(EstimatedRow { distance: f64, time: f64, pitch: f64, speed: f64, error: f64 });

implements!(Estimated: Clone, Debug, PartialEq, Send, Sync);
has_fields!(Estimated { rows: Vec<EstimatedRow>, unreachable: Vec<f64>, time_next: Option<f64>, notes: Vec<String> });
