use glam::DVec3;
use hangtime::motion::{Known, Solved};
use hangtime::{Error, Result};
use hangtime_formats::quantity::{self, Kind, System};
use serde::Serialize;
use tsify::Tsify;

const METRES_IN_A_MILE: f64 = 1609.344;
const METRES_IN_A_FOOT: f64 = 0.3048;
const SECONDS_IN_AN_HOUR: f64 = 3600.0;

/// Three of the five quantities as they were typed, such as "60 mph" or "(3, 4) m".
#[derive(Debug, Default)]
#[expect(missing_docs, reason = "the fields are those of `Known`")]
pub struct Typed<'a> {
    pub displacement: Option<&'a str>,
    pub initial_velocity: Option<&'a str>,
    pub final_velocity: Option<&'a str>,
    pub acceleration: Option<&'a str>,
    pub time: Option<&'a str>,
}

/// A problem in seconds, and in metres or pixels.
#[derive(Debug)]
pub struct Problem {
    /// What is given.
    pub known: Known,
    /// How many components its vectors have.
    pub dimension: usize,
    /// The vector that was typed with a `?`, if any. In `known`, that component is 0.
    pub partly_known: Option<PartlyKnown>,
    system: System,
    frame_rate: f64,
}

/// A vector such as `(?, 0)`.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct PartlyKnown {
    /// The quantity's name.
    pub field: &'static str,
    /// The axes on which it is given.
    pub axes: Vec<usize>,
}

/// A unit that answers are also given in.
#[derive(Debug, Serialize, Tsify)]
pub struct OtherUnit {
    /// Its symbol.
    pub name: &'static str,
    /// How many of it make one of the base unit.
    pub scale: f64,
}

impl Problem {
    /// Reads what was typed. `frame_rate` gives the length of a frame, for units such as px/frame.
    pub fn read(typed: &Typed, frame_rate: f64) -> Result<Self> {
        let mut known = Known::default();
        let mut system = System::Unstated;
        let mut sizes = Vec::new();
        let mut partly_known = None;
        let vectors = [
            ("displacement", typed.displacement, Kind::Length, &mut known.displacement),
            ("initial_velocity", typed.initial_velocity, Kind::Velocity, &mut known.initial_velocity),
            ("final_velocity", typed.final_velocity, Kind::Velocity, &mut known.final_velocity),
            ("acceleration", typed.acceleration, Kind::Acceleration, &mut known.acceleration),
        ];
        for (field, text, kind, vector) in vectors {
            let Some(text) = text else { continue };
            let given = quantity::read(field, text, kind, frame_rate)?;
            system = system.combine(given.system).ok_or_else(|| Error::invalid(field, quantity::MIXED))?;
            let component =
                |axis: usize| given.values.get(axis).copied().filter(|value| !value.is_nan()).unwrap_or(0.0);
            let axes: Vec<usize> =
                (0..given.values.len()).filter(|&axis| !given.values[axis].is_nan()).collect();
            if axes.len() < given.values.len() && partly_known.replace(PartlyKnown { field, axes }).is_some()
            {
                return Err(Error::invalid(field, "Only one quantity can have a “?” in it."));
            }
            *vector = Some(DVec3::new(component(0), component(1), component(2)));
            // A plain 0 is zero in any dimension.
            if given.values != [0.0] {
                sizes.push((given.values.len(), field));
            }
        }
        let dimension = shared_dimension(&sizes)?;
        if let Some(text) = typed.time {
            known.time = quantity::read("time", text, Kind::Time, frame_rate)?.values.first().copied();
        }
        Ok(Self { known, dimension, partly_known, system, frame_rate })
    }

    /// With a `?`, the axes that are known in full give the time. That and the other two vectors give the rest.
    pub fn solve(&self) -> Result<Solved> {
        let Some(PartlyKnown { field, axes }) = &self.partly_known else { return self.known.solve() };
        if self.known.time.is_some() {
            let message = format!(
                "With a “?” in `{field}`, the time is worked out. Give two more vectors, and no `time`."
            );
            return Err(Error::invalid(field, message));
        }
        let mask = axes.iter().map(|&axis| DVec3::AXES[axis]).sum::<DVec3>();
        let mut solved = self.with_vectors(|_, vector| Some(vector * mask)).solve()?;
        for motion in &mut solved.solutions {
            let mut timed = self.with_vectors(|name, vector| (name != *field).then_some(vector));
            timed.time = Some(motion.time);
            *motion = timed.solve()?.solutions[0];
        }
        Ok(solved)
    }

    /// What is known, with each vector changed or dropped.
    fn with_vectors(&self, change: impl Fn(&str, DVec3) -> Option<DVec3>) -> Known {
        let mut known = self.known;
        for (name, vector) in [
            ("displacement", &mut known.displacement),
            ("initial_velocity", &mut known.initial_velocity),
            ("final_velocity", &mut known.final_velocity),
            ("acceleration", &mut known.acceleration),
        ] {
            *vector = vector.and_then(|vector| change(name, vector));
        }
        known
    }

    /// The width of the screen that the motion plays on, unless another is given.
    pub fn usual_screen(&self) -> f64 {
        if self.length_unit() == "px" { 800.0 } else { 100.0 }
    }

    /// The unit that lengths have been converted to.
    pub fn length_unit(&self) -> &'static str {
        if self.system == System::Pixels { "px" } else { "m" }
    }

    /// For a length, a velocity and an acceleration, in the system that was typed. Empty for metres.
    pub fn other_units(&self) -> Vec<OtherUnit> {
        let miles = METRES_IN_A_MILE.recip();
        let mph = SECONDS_IN_AN_HOUR * miles;
        let feet = METRES_IN_A_FOOT.recip();
        let frame = self.frame_rate.recip();
        let units = match self.system {
            System::Miles => [("mi", miles), ("mph", mph), ("mph/s", mph)],
            System::Feet => [("ft", feet), ("ft/s", feet), ("ft/s²", feet)],
            System::Kilometres => [("km", 1e-3), ("km/h", 3.6), ("km/h/s", 3.6)],
            System::Pixels => [("px", 1.0), ("px/frame", frame), ("px/frame²", frame * frame)],
            System::Metres | System::Unstated => return Vec::new(),
        };
        units.map(|(name, scale)| OtherUnit { name, scale }).into()
    }
}

/// The number of components that every one of the fields has.
fn shared_dimension(sizes: &[(usize, &'static str)]) -> Result<usize> {
    let Some(&(most, widest)) = sizes.iter().max() else { return Ok(1) };
    match sizes.iter().min() {
        Some(&(fewest, narrowest)) if fewest < most => Err(Error::invalid(
            narrowest,
            format!(
                "`{widest}` has {most} components but `{narrowest}` has {fewest}. Type vectors as (3, 4)."
            ),
        )),
        _ => Ok(most),
    }
}
