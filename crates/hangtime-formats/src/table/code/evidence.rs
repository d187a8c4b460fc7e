//! Judging whether a list of numbers is a firing table, from the list alone.

use super::harvest::Source;
use super::place::{Frame, Place};
use super::value::List;
use crate::table::names::{Role, among, key_and_value, meaning, words};
use crate::table::sheet::{Cell, Sheet};
use crate::units::Dimension;

/// What a launcher's parts and settings are called.
const LAUNCHER: &str = "shooter shot shots shoot shooting launch launcher firing fire flywheel flywheels wheel roller \
    kicker feeder indexer hood pivot wrist arm turret aim angle angles pitch elevation tilt rpm rpms rps speed speeds \
    velocity velocities vel power powers spin backspin topspin setpoint setpoints tof tofs flight time times airtime \
    hangtime seconds pass passing lob ferry shuttle hub speaker goal";
/// What the other lists of numbers in a robot's program are about.
const OTHER_SYSTEMS: &str = "vision camera cameras cam limelight photon tag tags std stds stddev stddevs dev devs \
    deviation deviations ambiguity trust odometry drive drivetrain swerve module modules gyro auto autos path paths \
    pose poses spot spots led leds color colors colour colours joystick stick deadband rumble battery current amps \
    limit limits id ids port ports channel channels can pid gain gains ratio ratios intake climb climber unjam \
    dashboard logger log telemetry";
/// Types that are a robot's geometry or its commands.
const GEOMETRY: [&str; 6] = ["pose", "transform", "waypoint", "command", "translation", "vector"];
/// With fewer rows, a list's shape alone says nothing.
pub(super) const TELLING_ROWS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Evidence {
    /// It is about something else.
    Foreign,
    /// It has the shape of a table, and nothing says what of.
    Doubtful,
    Clear,
}

impl Evidence {
    /// `types` are what its rows are made with. A distance that `is_named` was not merely assumed of a map's keys.
    pub(super) fn of(source: &Source, types: &[&str], is_named: bool) -> Self {
        let Sheet { headers, rows, .. } = &source.sheet;
        let keys = || rows.iter().map(|row| row.cell(0));
        let has_other_key = !headers[0].is_empty() && meaning(&headers[0]).role != Role::Distance;
        let has_text_keys = keys().all(|key| matches!(key, Cell::Text(_)));
        if !is_named && (has_other_key || has_text_keys) {
            return Self::Foreign;
        }

        let mut names: Vec<&str> = headers.iter().map(String::as_str).chain(types.iter().copied()).collect();
        names.push(&source.name);
        let by_name = Self::of_names(&names, &source.place);
        let has_lengths = keys()
            .any(|key| matches!(key, Cell::Number(_, Some(unit)) if unit.dimension == Dimension::Length));
        // Such as `map`, `TABLE` or `data`.
        let is_anonymous = key_and_value(&source.name)[1].is_empty()
            && !words(&source.name).iter().any(|word| word.starts_with("dist"));
        // A nameless list is gathered from the arguments of any calls at all.
        let is_plain_table = is_anonymous && rows.len() >= TELLING_ROWS && !source.name.is_empty();
        let is_about_launcher = |header: &String| mentions(&[header], LAUNCHER);
        match by_name {
            Self::Doubtful if is_named && headers.iter().any(is_about_launcher) => Self::Clear,
            Self::Doubtful
                if (is_named || has_lengths || is_plain_table) && !mentions(&names, OTHER_SYSTEMS) =>
            {
                Self::Clear
            }
            Self::Foreign | Self::Doubtful | Self::Clear => by_name,
        }
    }

    /// By the words in a list's own names, and failing those in its class's.
    pub(super) fn of_names(names: &[&str], place: &Place) -> Self {
        let frames: Vec<String> =
            place.0.iter().rev().take(1).map(Frame::label).chain(place.class().map(String::from)).collect();
        let frames: Vec<&str> = frames.iter().map(String::as_str).collect();
        let is_elsewhere = mentions(&frames, OTHER_SYSTEMS) && !mentions(&frames, LAUNCHER);
        match (mentions(names, LAUNCHER), mentions(names, OTHER_SYSTEMS) || is_elsewhere) {
            (true, false) => Self::Clear,
            (false, true) => Self::Foreign,
            _ => Self::Doubtful,
        }
    }
}

fn mentions(names: &[&str], vocabulary: &str) -> bool {
    names.iter().flat_map(|name| words(name)).any(|word| among(vocabulary, &word))
}

/// Whether a row is a point or a pose. As a map's value, a `Translation2d` is only a handy pair of numbers.
pub(super) fn is_geometry(row: &List) -> bool {
    let is_one_of = |list: &List, types: &[&str]| {
        types.iter().any(|word| list.callee.to_ascii_lowercase().contains(word))
    };
    let as_parts = if row.fields.len() == 1 { &GEOMETRY[..] } else { &GEOMETRY[..4] };
    is_one_of(row, &GEOMETRY)
        || row.fields.iter().filter_map(|part| part.value.as_list()).any(|part| is_one_of(part, as_parts))
}
