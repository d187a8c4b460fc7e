//! What a header or an identifier says about its column.

use super::TimeSource;
use crate::units::{Dimension, Unit};

/// The headers that tables are saved under.
pub(super) const SAVED_DISTANCE: &str = "distance_m";
/// For times that were measured, and then for each [`TimeSource`].
pub(super) const SAVED_TIMES: [&str; 4] = [
    "time_of_flight_s",
    "estimated_time_of_flight_s",
    "simulated_time_of_flight_s",
    "assumed_time_of_flight_s",
];

const DISTANCE: &str =
    "distance distances dist dists range ranges distanz abstand entfernung distancia afstand";
const FLIGHT: &str = "tof tofs flight airtime hangtime flighttime timeofflight flugzeit";
/// Words that say nothing about what a column measures.
const FILLER: &str = "to of in the from target goal hub speaker shot shots ball note fuel travel air hang horizontal \
                      measured data points values array list lookup lut key keys";
/// What is aimed at: `secondsToHub` maps nothing to a hub.
const GOALS: &str = "target goal hub speaker basket net amp tower hit land score";
const CONTAINER: &str = "map table maps tables";
/// The two settings of a launcher, as teams call them. They put likely lists first, and never rule one out.
const SPEED: &str = "rpm rpms rps speed speeds velocity velocities vel power powers flywheel flywheels wheel";
const ANGLE: &str = "hood pivot angle angles pitch elevation tilt";
/// What may stand beside those without making them some other mechanism's.
const LAUNCHER: &str = "shooter shooting launch launcher firing setpoint setpoints position positions";
/// A column that says when a row was logged.
const CLOCK: &str = "timestamp stamp clock date datetime epoch elapsed uptime fpga match";

pub(super) fn among(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|known| known == word)
}

/// What a column is to the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// From the launcher to the goal.
    Distance,
    /// The time of flight.
    Time,
    /// A setting of the launcher.
    Control,
    /// No part of it.
    Ignored,
}

/// What a curve seems to measure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Quantity {
    Speed,
    Angle,
    Time,
}

#[derive(Clone, Debug)]
pub(super) struct Meaning {
    pub(super) role: Role,
    /// How sure the role is, to choose among several columns that could have it. At 0, other words cloud it.
    pub(super) certainty: u8,
    pub(super) unit: Option<Unit>,
    /// What stands where a unit would, but is none of the right kind.
    pub(super) strange_unit: Option<String>,
}

/// The words of `kShooterRPM`, `Hood (°)` or `time_of_flight`, in lower case.
pub(super) fn words(name: &str) -> Vec<String> {
    let name = name
        .replace(char::REPLACEMENT_CHARACTER, "")
        .replace("ToF", "Tof")
        .replace("RPMs", "Rpms")
        .replace('°', " deg ")
        .replace('%', " percent ")
        .replace('/', " per ");
    let letters: Vec<char> = name.chars().take(200).collect();
    let mut spaced = String::new();
    for (index, &letter) in letters.iter().enumerate() {
        let before = letters[index.saturating_sub(1)];
        let next_is_lower = letters.get(index + 1).is_some_and(char::is_ascii_lowercase);
        if letter.is_ascii_uppercase()
            && (before.is_ascii_lowercase() || before.is_ascii_alphanumeric() && next_is_lower)
        {
            spaced.push(' ');
        }
        let is_word = letter.is_ascii_alphanumeric() || !letter.is_ascii() && letter.is_alphabetic();
        spaced.push(if is_word { letter.to_ascii_lowercase() } else { ' ' });
    }
    let mut words: Vec<String> = spaced.split_whitespace().map(String::from).collect();
    while words.len() > 1 && among("m k", &words[0]) {
        words.remove(0);
    }
    words.retain(|word| !among(CONTAINER, word));
    words
}

/// The name that a control takes from a header or an identifier: snake case, without `m_`, `k`, `Map` or `Table`.
pub fn control_name(name: &str) -> String {
    words(name).iter().map(|word| if word == "rpms" { "rpm" } else { word }).collect::<Vec<_>>().join("_")
}

/// The headers of a map's keys and values, from a name such as `hoodMap` or `distanceInchesToRpm`.
pub(super) fn key_and_value(name: &str) -> [String; 2] {
    let mut words = words(name);
    words.retain(|word| !among("data points lookup lut interpolator interpolating interp entries", word));
    let is_key = |words: &[String]| meaning(&words.join(" ")).role == Role::Distance;
    let is_mapping = |from: &[String], to: &[String]| {
        !from.is_empty() && !to.is_empty() && !to.iter().any(|word| among(GOALS, word))
    };
    match words
        .iter()
        .rposition(|word| among("to by vs from for", word))
        .map(|at| (&words[..at], &*words[at], &words[at + 1..]))
    {
        Some((key, "to", value)) if is_key(key) => [key.join("_"), value.join("_")],
        Some((key, "to", value)) if is_mapping(key, value) => [key.join("_"), value.join("_")],
        Some((value, link, key)) if is_key(key) || among("by vs", link) && is_mapping(value, key) => {
            [key.join("_"), value.join("_")]
        }
        _ => [
            "distance".into(),
            words.into_iter().filter(|word| !among(DISTANCE, word)).collect::<Vec<_>>().join("_"),
        ],
    }
}

/// The words of a name that tell one table from another, such as `passing` in `passingTimeOfFlightMap`.
pub(super) fn qualifiers(name: &str) -> Vec<String> {
    let plain = |word: &str| {
        among(FLIGHT, word)
            || among(DISTANCE, word)
            || among("time times", word)
            || Unit::named(word).is_some()
    };
    words(name)
        .into_iter()
        .filter(|word| !plain(word) && !among("to of in data points values array list lookup lut", word))
        .collect()
}

pub(super) fn mentions_distance(text: &str) -> bool {
    text.split(|c: char| !c.is_alphabetic()).any(|word| among(DISTANCE, &word.to_ascii_lowercase()))
}

/// What a header names, if it is a time of flight or one of a launcher's settings.
pub(super) fn quantity(header: &str) -> Option<Quantity> {
    let any = |list: &str| words(header).iter().any(|word| among(list, word));
    let named = [
        (meaning(header).role == Role::Time, Quantity::Time),
        (any(ANGLE), Quantity::Angle),
        (any(SPEED), Quantity::Speed),
    ];
    named.into_iter().find_map(|(is_named, quantity)| is_named.then_some(quantity))
}

/// Whether a header names such a quantity and nothing else: `hoodAngle` does, and `passHood` does not.
pub(super) fn is_plain_quantity(header: &str) -> bool {
    quantity(header).is_some() && words(header).iter().all(|word| is_plain(word))
}

fn is_plain(word: &str) -> bool {
    let lists = [SPEED, ANGLE, LAUNCHER, FLIGHT, FILLER, "time times"];
    lists.iter().any(|list| among(list, word)) || Unit::named(word).is_some()
}

/// Whether a name is of such a quantity, and not of something about one: `topRpm` is, and `flywheelPid` is not.
pub(super) fn ends_with_a_quantity(name: &str) -> bool {
    quantity(name).is_some() && words(name).last().is_some_and(|last| is_plain(last))
}

/// Whether a control's name says that it is some length of time, and not which: `delay_ms` or `secondsToHub`.
pub(super) fn names_a_duration(header: &str) -> bool {
    let words = words(header);
    let is_duration = |word: &String| {
        among("time times frames delay duration airborne", word)
            || unit_named(word, Dimension::Time).is_some()
    };
    let is_rate = words.iter().any(|word| word == "per") || control_name(header).ends_with("_m_s");
    words.iter().any(is_duration) && !is_rate
}

pub(super) fn names_a_clock(header: &str) -> bool {
    words(header).iter().any(|word| among(CLOCK, word))
}

/// How times came to be, if a header is one that tables are saved under.
pub(super) fn saved_time_source(header: &str) -> Option<TimeSource> {
    TimeSource::ALL.into_iter().find(|&source| saved_time_header(Some(source)) == header)
}

pub(super) fn saved_time_header(source: Option<TimeSource>) -> &'static str {
    SAVED_TIMES[source.map_or(0, |source| 1 + source as usize)]
}

/// What a header says, as far as it says anything.
pub(super) fn meaning(header: &str) -> Meaning {
    let words = words(header);
    let any = |list: &str| words.iter().any(|word| among(list, word));
    let only = |list: &str, dimension| {
        let is_own =
            |word: &str| among(list, word) || among(FILLER, word) || unit_named(word, dimension).is_some();
        let is_bracketed =
            |word: &str| bracketed(header).is_some_and(|inside| inside.to_ascii_lowercase().contains(word));
        words.iter().all(|word| is_own(word) || is_bracketed(word))
    };
    let is_bare =
        |dimension| matches!(&words[..], [only] if only.len() > 1 && unit_named(only, dimension).is_some());
    let (role, certainty) = if any(FLIGHT) || any("time times") && any("air hang") {
        (Role::Time, 2 * u8::from(only(&format!("{FLIGHT} time times duration frames"), Dimension::Time)))
    } else if any("time times t frames") && only("time times t frames", Dimension::Time)
        || is_bare(Dimension::Time)
    {
        (Role::Time, 1)
    } else if any(DISTANCE) {
        (Role::Distance, 2 * u8::from(only(DISTANCE, Dimension::Length)))
    } else if any("d x") && only("d x", Dimension::Length) || is_bare(Dimension::Length) {
        (Role::Distance, 1)
    } else {
        (Role::Control, 0)
    };
    // The headers that tables are saved under outrank a control that happens to be called "distance".
    let is_ours = header == SAVED_DISTANCE || SAVED_TIMES.contains(&header);
    meaning_as(header, role, if is_ours { 3 } else { certainty })
}

/// What a header says of its unit, for a column in this role.
pub(super) fn meaning_as(header: &str, role: Role, certainty: u8) -> Meaning {
    let dimension = match role {
        Role::Distance => Dimension::Length,
        Role::Time => Dimension::Time,
        Role::Control | Role::Ignored => return Meaning { role, certainty, unit: None, strange_unit: None },
    };
    let words = words(header);
    // In "distance in m" the last unit is the real one. "In" is inches only at the end: not in "distance in pixels".
    let last_unit = words.iter().rposition(|word| unit_named(word, dimension).is_some());
    let in_words = last_unit.filter(|&at| words[at] != "in" || at + 1 == words.len()).map(|at| &*words[at]);
    let unit =
        [bracketed(header), in_words].into_iter().flatten().find_map(|name| unit_named(name, dimension));
    // An unreadable byte in the last word may have been the µ of µs, or a mark for inches.
    let last_word = header.rsplit([' ', '_']).next().unwrap_or_default();
    if last_word.trim_end_matches(char::REPLACEMENT_CHARACTER).contains(char::REPLACEMENT_CHARACTER)
        || unit.is_none() && last_word.contains(char::REPLACEMENT_CHARACTER)
    {
        return Meaning { role, certainty, unit: None, strange_unit: Some(last_word.into()) };
    }
    let odd_word = words
        .iter()
        .map(String::as_str)
        .find(|word| among("px pixels ticks frames tiles loops cycles", word));
    let strange_unit = bracketed(header).or(odd_word).filter(|_| unit.is_none()).map(String::from);
    Meaning { role, certainty, unit, strange_unit }
}

fn bracketed(header: &str) -> Option<&str> {
    header.rsplit_once(['(', '[']).map(|(_, rest)| rest.trim_end_matches([')', ']', ' ']))
}

/// "Min" is far likelier a minimum than minutes.
fn unit_named(word: &str, dimension: Dimension) -> Option<Unit> {
    Unit::named(word).filter(|unit| unit.dimension == dimension && !among("min h", word))
}
