//! Numbers as they stand in a spreadsheet's cells: `1,27`, `2 100`, `50 in`, `4' 2"`.

use std::char::REPLACEMENT_CHARACTER;

use super::sheet::{Cell, Damage};
use crate::decimal;
use crate::units::{self, Unit};

/// A number whose decimal mark is not yet settled.
#[derive(Clone, Copy, Debug)]
pub(super) struct Numeral<'a> {
    digits: &'a str,
    unit: Option<Unit>,
    /// The inches of a length in feet and inches.
    inches: f64,
    /// Whether it holds a byte that could not be read. That may have been a sign, a digit or a unit.
    is_damaged: bool,
}

pub(super) fn is_blank(text: &str) -> bool {
    ["", "-", "--", "–", "—", "?", "n/a", "na", "#n/a", "nan", "null", "none", "tbd"]
        .iter()
        .any(|blank| text.eq_ignore_ascii_case(blank))
}

impl<'a> Numeral<'a> {
    pub(super) fn parse(text: &'a str) -> Option<Self> {
        if text.contains(REPLACEMENT_CHARACTER) {
            Numeral::parse(text.replace(REPLACEMENT_CHARACTER, "").trim())?;
            return Some(Self { digits: "", unit: None, inches: 0.0, is_damaged: true });
        }
        // Spreadsheets put these before a number to keep it as text.
        let text = text.trim_start_matches(['\'', '=']);
        let text = text.strip_prefix('"').and_then(|text| text.strip_suffix('"')).unwrap_or(text);
        let bytes = text.as_bytes();
        let digit_at = |index: usize| bytes.get(index).is_some_and(u8::is_ascii_digit);
        let continues = |&index: &usize| match bytes[index] {
            b'0'..=b'9' | b'.' | b',' => true,
            b'+' | b'-' => index == 0 || matches!(bytes[index - 1], b'e' | b'E'),
            b' ' | b'\'' | b'_' => {
                index > 0 && (1..=3).all(|ahead| digit_at(index + ahead)) && !digit_at(index + 4)
            }
            b'e' | b'E' => index > 0 && (digit_at(index + 1) || digit_at(index + 2)),
            _ => false,
        };
        let (digits, suffix) =
            text.split_at((0..bytes.len()).find(|index| !continues(index)).unwrap_or(bytes.len()));
        let mut numeral = Self { digits, unit: None, inches: 0.0, is_damaged: false };
        numeral.value('.').or(numeral.value(','))?;
        let suffix = suffix.trim();
        if let Some(inches) =
            suffix.strip_prefix('\'').or(suffix.strip_prefix("ft")).filter(|rest| rest.len() > 1)
        {
            numeral.inches = decimal::parse(inches.trim_end_matches(['"', 'i', 'n']).trim())?;
            numeral.unit = Unit::named("ft");
        } else if !suffix.is_empty() {
            let is_other = ["%", "v", "volts", "ticks", "m/s", "ft/s", "px"]
                .iter()
                .any(|other| suffix.eq_ignore_ascii_case(other));
            numeral.unit = Some(Unit::named(suffix).or(is_other.then_some(units::OTHER))?);
        }
        Some(numeral)
    }

    /// The value if `mark` is the decimal mark, and any other marks stand properly between thousands.
    fn value(&self, mark: char) -> Option<f64> {
        let (whole, fraction) = self.digits.split_once(mark).unwrap_or((self.digits, ""));
        let groups: Vec<&str> = whole.split(['.', ',', ' ', '\'', '_']).collect();
        let lead = groups[0].trim_start_matches(['+', '-']);
        let grouped = (1..=3).contains(&lead.len())
            && !lead.starts_with('0')
            && groups[1..].iter().all(|group| group.len() == 3);
        if groups.len() > 1 && !grouped {
            return None;
        }
        let plain =
            if fraction.is_empty() { groups.concat() } else { format!("{}.{fraction}", groups.concat()) };
        decimal::parse(&plain)
    }

    /// The only decimal mark under which this is a number, if there is just one.
    pub(super) fn proves_mark(&self) -> Option<char> {
        match (self.value('.'), self.value(',')) {
            (Some(_), None) => Some('.'),
            (None, Some(_)) => Some(','),
            _ => None,
        }
    }

    /// The mark in a number such as 1,234 or 1.234, which reads two ways.
    pub(super) fn doubtful_mark(&self) -> Option<char> {
        self.digits.chars().find(|c| matches!(c, '.' | ',')).filter(|_| self.proves_mark().is_none())
    }

    pub(super) fn is_whole_hundreds(&self) -> bool {
        self.digits.len() == 3 && self.digits.bytes().all(|byte| byte.is_ascii_digit())
    }

    pub(super) fn cell(&self, mark: char) -> Cell {
        let value = self.value(self.proves_mark().unwrap_or(mark)).unwrap_or(f64::NAN);
        if self.is_damaged {
            Cell::Damaged(Damage::UnreadableByte)
        } else if self.inches == 0.0 {
            Cell::Number(value, self.unit)
        } else {
            Cell::Number(12.0 * value + self.inches, Unit::named("in"))
        }
    }
}
