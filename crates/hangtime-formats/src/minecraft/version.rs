//! What changes between versions of the game.

use std::fmt;

use hangtime::{Error, Result};

use super::registry::{self, Registry};

/// Major, minor and patch.
pub(super) type Number = [u32; 3];

/// The first release of each Java version line, with its `DataVersion` and its data packs' `pack_format`
/// (from 88 on, the least of a range).
///
/// A release in between takes the line before it, and the game upgrades the file. The list stops short of 26.3,
/// which renamed the keys of block states, for the same reason.
const JAVA: [(Number, i32, u32); 27] = [
    ([1, 16, 2], 2578, 6),
    ([1, 16, 5], 2586, 6),
    ([1, 17, 0], 2724, 7),
    ([1, 18, 0], 2860, 8),
    ([1, 18, 2], 2975, 9),
    ([1, 19, 0], 3105, 10),
    ([1, 19, 4], 3337, 12),
    ([1, 20, 0], 3463, 15),
    ([1, 20, 1], 3465, 15),
    ([1, 20, 2], 3578, 18),
    ([1, 20, 3], 3698, 26),
    ([1, 20, 4], 3700, 26),
    ([1, 20, 5], 3837, 41),
    ([1, 21, 0], 3953, 48),
    ([1, 21, 1], 3955, 48),
    ([1, 21, 2], 4080, 57),
    ([1, 21, 4], 4189, 61),
    ([1, 21, 5], 4325, 71),
    ([1, 21, 6], 4435, 80),
    ([1, 21, 7], 4438, 81),
    ([1, 21, 8], 4440, 81),
    ([1, 21, 9], 4554, 88),
    ([1, 21, 10], 4556, 88),
    ([1, 21, 11], 4671, 88),
    ([26, 1, 0], 4786, 88),
    ([26, 1, 2], 4790, 88),
    ([26, 2, 0], 4903, 88),
];

/// A later game upgrades a file for this one, and an earlier game cannot load a later file.
const USUAL_JAVA: Number = [1, 21, 11];

#[derive(Clone, Copy, Debug)]
pub(super) struct Version {
    number: Number,
    pub(super) bedrock: bool,
    pub(super) data_version: i32,
    pub(super) pack_format: u32,
}

/// Bedrock's fourth part, a build number, is dropped.
pub(super) fn parse_number(text: &str) -> Option<Number> {
    let parts: Option<Vec<u32>> = text.trim().split('.').take(5).map(|part| part.parse().ok()).collect();
    match *parts?.as_slice() {
        [major, minor] => Some([major, minor, 0]),
        [major, minor, patch] | [major, minor, patch, _] => Some([major, minor, patch]),
        _ => None,
    }
}

/// Bedrock counts its updates in tens, as in 1.20.80, or 1.26.50 which it shows as 26.50.
fn is_bedrocks(number: Number) -> bool {
    matches!(number, [1, 16..=20, 10..=999] | [1, 21, 20..=999] | [1, 26..=99, _] | [26..=99, 10..=999, _])
}

impl Version {
    /// Bedrock updates itself, so with no `text` it is the newest that is known.
    pub(super) fn new(text: Option<&str>, bedrock: bool) -> Result<Self> {
        let usual = if bedrock { registry::BEDROCK.at([u32::MAX; 3]).release } else { USUAL_JAVA };
        let number = text.map_or(usual, |text| parse_number(text).unwrap_or_default());
        if !bedrock && is_bedrocks(number) {
            let message = "`version` is a Bedrock Edition number, and this `format` is for Java Edition. Choose a Bedrock \
                           file, or give a Java version such as \"1.21.11\".";
            return Err(Error::invalid("version", message));
        }
        // Java went from 1.21.11 to 26.1.
        let exists = number[0] >= 26 || number[0] == 1 && (bedrock || number <= [1, 21, 11]);
        match JAVA.iter().rfind(|(first, ..)| *first <= number).filter(|_| exists) {
            Some(&(_, data_version, pack_format)) => Ok(Self { number, bedrock, data_version, pack_format }),
            None => Err(Error::invalid(
                "version",
                "`version` must be a release from 1.16.2 on, such as \"1.21.1\" or \"26.1\".",
            )),
        }
    }

    pub(super) fn registry(self) -> Registry {
        if !self.bedrock {
            return registry::JAVA.at(self.number);
        }
        registry::BEDROCK.at(match self.number {
            // Bedrock has no releases with these numbers. They are Java's, and mean Bedrock's of about that time.
            [1, 21, 4..=8] => [1, 21, 100],
            [1, 21, 9..=11] => [1, 21, 110],
            // The game shows 1.26.50 as 26.50.
            [year, release, _] if year >= 26 => [1, year, release],
            number => number,
        })
    }

    /// Within a world's `generated/minecraft`.
    pub(super) fn structure_folder(self) -> &'static str {
        if self.number >= [26, 1, 0] { "structure" } else { "structures" }
    }

    pub(super) fn has_place_command(self) -> bool {
        self.number >= [1, 19, 0]
    }

    /// The least and the greatest y in the Overworld.
    pub(super) fn heights(self) -> [i32; 2] {
        if self.number >= [1, 18, 0] { [-64, 319] } else { [0, 255] }
    }

    pub(super) fn function_folder(self) -> &'static str {
        if self.number >= [1, 21, 0] { "function" } else { "functions" }
    }

    /// Litematica refuses a file newer than itself.
    pub(super) fn litematic(self) -> i32 {
        if self.number >= [1, 18, 0] { 6 } else { 5 }
    }
}

impl fmt::Display for Version {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let [major, minor, patch] = self.number;
        write!(formatter, "{} {major}.{minor}", if self.bedrock { "Bedrock" } else { "Java" })?;
        if patch > 0 { write!(formatter, ".{patch}") } else { Ok(()) }
    }
}
