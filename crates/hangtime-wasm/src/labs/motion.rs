//! The motion lesson: typed quantities in, and the numbers for its working and its graphs out.

use hangtime::glam::DVec3;
use hangtime::motion::{Known, Motion};
use hangtime_formats::quantity::{self, Kind, System};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{bisect, shares};
use crate::api::motion::MotionResult;
use crate::js::{self, Answer, Count, Error, Result, array, request};

const MOST_STROBES: usize = 600;

request! {
    /// Three quantities as they were typed.
    LessonRequest {
        frame_rate: f64,
        /// The screen's width, in pixels or metres as the problem is.
        screen: f64,
        /// Which answer to graph.
        answer: Count,
        /// How far through the motion the reader is, from 0 to 1.
        progress: f64,
    } optional {
        displacement: String,
        initial_velocity: String,
        final_velocity: String,
        acceleration: String,
        time: String,
    }
}

/// One moment of a motion.
#[derive(Serialize, Tsify)]
pub struct Moment {
    time: f64,
    position: Vec<f64>,
    velocity: Vec<f64>,
}

/// The chosen answer, played out.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Playback {
    acceleration: Vec<f64>,
    samples: Vec<Moment>,
    now: Moment,
    /// The position at every `strobe_every`-th frame.
    strobe: Vec<Vec<f64>>,
    strobe_every: f64,
    /// The distance covered in a frame, now.
    frame_step: f64,
    /// When the body is a screen's width from its start, if it carries on.
    leaves_screen: Option<f64>,
    /// The length of the path, and that over the time.
    distance: f64,
    average_speed: f64,
}

/// A unit that answers are also given in.
#[derive(Serialize, Tsify)]
struct OtherUnit {
    name: &'static str,
    /// How many of it make one of the base unit.
    scale: f64,
}

/// Everything is in seconds, and in metres or pixels.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Lesson {
    result: MotionResult,
    length_unit: &'static str,
    /// For a length, a velocity and an acceleration, in the system that the reader typed.
    other_units: Vec<OtherUnit>,
    playback: Option<Playback>,
}

/// Reads, solves and plays out a problem.
#[wasm_bindgen]
pub fn motion_lesson(request: Ts<LessonRequest>) -> Answer<Ts<Lesson>> {
    js::answer(&request, |request, _| {
        for (field, value) in [("frame_rate", request.frame_rate), ("screen", request.screen)] {
            if !(1e-3..=1e9).contains(&value) {
                return Err(Error::invalid(field, format!("`{field}` must be between 0.001 and a billion.")));
            }
        }
        let (known, dimension, system) = request.read()?;
        let solved = known.solve()?;
        let (mile, foot, frame) = (1609.344_f64.recip(), 0.3048_f64.recip(), request.frame_rate.recip());
        let other_units = match system {
            System::Miles => vec![("mi", mile), ("mph", 3600.0 * mile), ("mph/s", 3600.0 * mile)],
            System::Feet => vec![("ft", foot), ("ft/s", foot), ("ft/s²", foot)],
            System::Kilometres => vec![("km", 1e-3), ("km/h", 3.6), ("km/h/s", 3.6)],
            System::Pixels => vec![("px", 1.0), ("px/frame", frame), ("px/frame²", frame * frame)],
            System::Metres | System::Unstated => Vec::new(),
        };
        Ok(Lesson {
            result: MotionResult::new(&solved, dimension),
            length_unit: if system == System::Pixels { "px" } else { "m" },
            other_units: other_units.into_iter().map(|(name, scale)| OtherUnit { name, scale }).collect(),
            playback: solved
                .solutions
                .get(request.answer.0)
                .or(solved.solutions.last())
                .map(|motion| request.play(motion, dimension)),
        })
    })
}

impl LessonRequest {
    fn read(&self) -> Result<(Known, usize, System)> {
        let (mut known, mut system, mut widest) = (Known::default(), System::Unstated, (1, ""));
        let mut narrow = None;
        let slots = [
            ("displacement", &self.displacement, Kind::Length, &mut known.displacement),
            ("initial_velocity", &self.initial_velocity, Kind::Velocity, &mut known.initial_velocity),
            ("final_velocity", &self.final_velocity, Kind::Velocity, &mut known.final_velocity),
            ("acceleration", &self.acceleration, Kind::Acceleration, &mut known.acceleration),
        ];
        for (field, text, kind, slot) in slots {
            let Some(text) = text else { continue };
            let typed = quantity::read(field, text, kind, self.frame_rate)?;
            system = system.combine(typed.system).ok_or_else(|| Error::invalid(field, quantity::MIXED))?;
            *slot =
                Some(DVec3::from(std::array::from_fn(|axis| typed.values.get(axis).copied().unwrap_or(0.0))));
            widest = widest.max((typed.values.len(), field));
            // A plain 0 is zero in any dimension.
            if typed.values != [0.0] {
                narrow = Some((typed.values.len(), field)).into_iter().chain(narrow).min();
            }
        }
        if let Some((count, field)) = narrow.filter(|(count, _)| *count < widest.0) {
            let message = format!(
                "`{}` has {} components but `{field}` has {count}. Type vectors as (3, 4).",
                widest.1, widest.0
            );
            return Err(Error::invalid(field, message));
        }
        if let Some(text) = &self.time {
            known.time = quantity::read("time", text, Kind::Time, self.frame_rate)?.values.first().copied();
        }
        Ok((known, widest.0, system))
    }

    fn play(&self, motion: &Motion, dimension: usize) -> Playback {
        let (start, acceleration) = (motion.initial_velocity, motion.acceleration);
        let position = |time: f64| (start + 0.5 * time * acceleration) * time;
        let moment = |time: f64| Moment {
            time,
            position: array(position(time), dimension),
            velocity: array(start + acceleration * time, dimension),
        };
        let (now, frames) =
            (self.progress * motion.time, (motion.time * self.frame_rate * (1.0 + 1e-12)).floor());
        let strobe_every = (frames / MOST_STROBES as f64).ceil().max(1.0);
        let strobe = (0..=(frames / strobe_every) as usize)
            .map(|index| position(index as f64 * strobe_every / self.frame_rate));

        let is_off = |time: f64| position(time).length() >= self.screen;
        let times =
            std::iter::successors(Some(1e-9_f64), |time| Some(time * 1.02).filter(|time| *time < 1e15));
        let leaves_screen =
            { times }.find(|&time| is_off(time)).map(|late| bisect(late / 1.02, late, &is_off));

        // Speed has a corner where the body turns round, so each side is summed on its own.
        let turn = (-start.dot(acceleration) / acceleration.length_squared().max(f64::MIN_POSITIVE))
            .max(0.0)
            .min(motion.time);
        let path = |from: f64, to: f64| {
            (0..2000)
                .map(|index| {
                    (start + acceleration * (from + (to - from) * (f64::from(index) + 0.5) / 2000.0)).length()
                })
                .sum::<f64>()
                * (to - from)
                / 2000.0
        };
        let distance = path(0.0, turn) + path(turn, motion.time);
        Playback {
            acceleration: array(acceleration, dimension),
            samples: shares(65).map(|share| moment(share * motion.time)).collect(),
            now: moment(now),
            strobe: strobe.map(|point| array(point, dimension)).collect(),
            strobe_every,
            frame_step: position(now).distance(position(now + self.frame_rate.recip())),
            leaves_screen,
            distance,
            average_speed: distance / motion.time,
        }
    }
}
