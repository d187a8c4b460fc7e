//! What a header or an identifier says about its column.

use crate::units::{Dimension, Unit};

/// The headers that tables are saved under.
pub(super) const SAVED_DISTANCE: &str = "distance_m";
pub(super) const SAVED_TIME: &str = "time_of_flight_s";

const DISTANCE: &str =
    "distance distances dist dists range ranges distanz abstand entfernung distancia afstand";
const FLIGHT: &str = "tof tofs flight airtime hangtime flighttime timeofflight flugzeit";
/// Words that say nothing about what a column measures.
const FILLER: &str = "to of in the from target goal hub speaker shot shots ball note fuel travel air hang horizontal \
                      measured data points values array list lookup lut key keys";
const CONTAINER: &str = "map table maps tables";

fn among(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|known| known == word)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Distance,
    Time,
    Control,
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
    words.retain(|word| !among(CONTAINER, word));
    while words.len() > 1 && among("m k", &words[0]) {
        words.remove(0);
    }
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
    match words
        .iter()
        .rposition(|word| among("to by vs from for", word))
        .map(|at| (&words[..at], &*words[at], &words[at + 1..]))
    {
        Some((key, "to", value)) if is_key(key) => [key.join("_"), value.join("_")],
        Some((value, _, key)) if is_key(key) => [key.join("_"), value.join("_")],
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

pub(super) fn meaning(header: &str) -> Meaning {
    let words = words(header);
    let any = |list: &str| words.iter().any(|word| among(list, word));
    // In "distance in m" the last unit is the real one. "Min" is far likelier a minimum than minutes.
    let units =
        || words.iter().rev().filter(|word| !among("min h", word)).filter_map(|word| Unit::named(word));
    let unit_of = |dimension| units().find(|unit| unit.dimension == dimension);
    let bracketed = header.rsplit_once(['(', '[']).map(|(_, rest)| rest.trim_end_matches([')', ']', ' ']));
    let only = |list: &str, dimension| {
        let own = |word: &str| {
            among(list, word)
                || among(FILLER, word)
                || Unit::named(word).is_some_and(|unit| unit.dimension == dimension)
        };
        words.iter().all(|word| {
            own(word) || bracketed.is_some_and(|inside| inside.to_ascii_lowercase().contains(word.as_str()))
        })
    };
    let is_bare = |dimension| words.len() == 1 && unit_of(dimension).is_some() && words[0].len() > 1;
    let (role, dimension, certainty) = if any(FLIGHT) || any("time times") && any("air hang") {
        (
            Role::Time,
            Dimension::Time,
            2 * u8::from(only(&format!("{FLIGHT} time times duration"), Dimension::Time)),
        )
    } else if any("time times t") && only("time times t", Dimension::Time) || is_bare(Dimension::Time) {
        (Role::Time, Dimension::Time, 1)
    } else if any(DISTANCE) {
        (Role::Distance, Dimension::Length, 2 * u8::from(only(DISTANCE, Dimension::Length)))
    } else if any("d x") && only("d x", Dimension::Length) || is_bare(Dimension::Length) {
        (Role::Distance, Dimension::Length, 1)
    } else {
        return Meaning { role: Role::Control, certainty: 0, unit: None, strange_unit: None };
    };
    let unit = bracketed.and_then(Unit::named).filter(|unit| unit.dimension == dimension).or_else(|| {
        // "In" is inches only at the end: not in "distance in pixels".
        unit_of(dimension).filter(|unit| {
            unit.name() != "inches" || any("inch inches") || words.last().is_some_and(|word| word == "in")
        })
    });
    let odd_word = words
        .iter()
        .find(|word| among("px pixels ticks frames tiles loops cycles", word))
        .map(String::as_str);
    let strange_unit = bracketed.or(odd_word).filter(|_| unit.is_none()).map(String::from);
    // The headers that tables are saved under outrank a control that happens to be called "distance".
    let is_ours = matches!(header, SAVED_DISTANCE | SAVED_TIME);
    Meaning { role, certainty: certainty + u8::from(is_ours), unit, strange_unit }
}
