//! Typed text, cut into numbers and the units written after them.

use crate::decimal;

/// A number and its unit, which is empty if none was written.
pub(super) struct Term {
    pub(super) value: f64,
    pub(super) unit: String,
}

/// The components of a vector, or just one. Each is a sum of terms, as `1 min 30 s` is.
///
/// Components are parted by a comma and a space, a semicolon or a space. A bare comma is a decimal comma,
/// unless there are brackets. A `?` is NaN. Text with no number gives `None`.
pub(super) fn components(text: &str) -> Result<Option<Vec<Vec<Term>>>, String> {
    let mut components = Vec::new();
    for part in with_semicolons(&plain(text)).split(';') {
        if let Some(unit) = part.trim().strip_prefix('?') {
            components.push(vec![Term { value: f64::NAN, unit: unit.trim().into() }]);
            continue;
        }
        let part = with_number(part.trim());
        let (numbers, rest) = leading_numbers(&part)?;
        let Some((&last, earlier)) = numbers.split_last() else { return Ok(None) };
        components.extend(earlier.iter().map(|&value| vec![Term { value, unit: String::new() }]));
        components.push(sum(last, rest)?);
    }
    Ok(Some(components))
}

/// Without typographic signs.
fn plain(text: &str) -> String {
    let text = with_exponents(text);
    let text =
        text.trim().replace(['−', '–'], "-").replace('¼', " 1/4").replace('½', " 1/2").replace('¾', " 3/4");
    // The 1 of a unit such as 1/s is not a component.
    text.replace(" 1/s", " /s").replace(" 1/m", " /m").replace(" 1/t", " /t").replace(" 1/p", " /p")
}

/// `2.79 × 10^1` is `2.79e1`, and `t = 4` is `4`.
fn with_exponents(text: &str) -> String {
    let value = text.split_once('=').filter(|(name, _)| name.trim().chars().all(char::is_alphabetic));
    let text = value.map_or(text, |(_, value)| value);
    let scientific = text.split_once("10^").and_then(|(before, power)| {
        Some(format!("{}e{power}", before.trim_end().strip_suffix(['×', 'x', '*', '·'])?.trim_end()))
    });
    scientific.unwrap_or_else(|| text.into())
}

/// With a semicolon for each comma that parts components, and no brackets.
fn with_semicolons(text: &str) -> String {
    let is_bracketed = text.starts_with(['(', '[']) && !text.contains(", ") && !text.contains(';');
    let is_bare_triple =
        text.matches(',').count() == 2 && !text.contains([' ', ';']) && !text.contains(",000");
    let separator = if is_bracketed || is_bare_triple { "," } else { ", " };
    text.replace(separator, ";").replace(['(', ')', '[', ']'], " ")
}

/// `g` alone is 1 g.
fn with_number(part: &str) -> String {
    if matches!(part, "g" | "+g" | "-g") { part.replace('g', "1 g") } else { part.into() }
}

/// The numbers that `text` starts with, and what follows them.
fn leading_numbers(mut text: &str) -> Result<(Vec<f64>, &str), String> {
    let mut numbers: Vec<f64> = Vec::new();
    while let Some((word, rest)) = leading_number(text) {
        let value = number(word)?;
        let is_fraction = word.contains('/') && word.starts_with(|c: char| c.is_ascii_digit());
        match numbers.last_mut() {
            // "1 1/2" is one number.
            Some(whole) if is_fraction => *whole += value.copysign(*whole),
            Some(_) | None => numbers.push(value),
        }
        text = rest.trim_start();
    }
    Ok((numbers, text))
}

/// The terms of a sum such as `5 ft 3 in`, given its `first` number and the `rest` of its text.
fn sum(first: f64, mut rest: &str) -> Result<Vec<Term>, String> {
    let mut terms = Vec::new();
    let mut value = first;
    while let Some((unit, word, after)) = next_term(rest) {
        terms.push(Term { value, unit: unit.into() });
        value = number(word)?.copysign(first);
        rest = after;
    }
    terms.push(Term { value, unit: rest.into() });
    Ok(terms)
}

/// A one-word unit, the number after it, and what follows that, if it starts with another unit.
fn next_term(text: &str) -> Option<(&str, &str, &str)> {
    let (unit, rest) = text.split_at(text.find(|c: char| c.is_ascii_digit())?);
    let (word, after) = leading_number(rest)?;
    let is_unit = |c: char| c.is_alphabetic() || "'\"′″".contains(c);
    // In `m s2` and `s2 m` the number is a power, so a word must have a space or a mark before it.
    let is_term = unit.trim_end().chars().all(is_unit) && !unit.ends_with(char::is_alphabetic);
    (is_term && after.trim_start().starts_with(is_unit)).then(|| (unit.trim_end(), word, after.trim_start()))
}

fn leading_number(text: &str) -> Option<(&str, &str)> {
    let bytes = text.as_bytes();
    let digit_at = |index: usize| bytes.get(index).is_some_and(u8::is_ascii_digit);
    let continues = |&index: &usize| match bytes[index] {
        b'0'..=b'9' | b'.' | b',' => true,
        b'+' | b'-' => index == 0 || matches!(bytes[index - 1], b'e' | b'E'),
        b'/' => digit_at(index + 1),
        b'e' | b'E' => index > 0 && (digit_at(index + 1) || digit_at(index + 2)),
        _ => false,
    };
    let end = (0..bytes.len()).find(|index| !continues(index)).unwrap_or(bytes.len());
    (0..end).any(digit_at).then(|| text.split_at(end))
}

fn number(word: &str) -> Result<f64, String> {
    if let Some((above, below)) = word.split_once('/') {
        return Some(number(above)? / number(below)?)
            .filter(|value| value.is_finite())
            .ok_or(format!("“{word}” divides by zero."));
    }
    let plain = match word.split_once(',') {
        Some((_, after)) if after.contains(['.', ',']) && after.find(['.', ',']) == Some(3) => {
            word.replace(',', "")
        }
        Some((before, after)) if after.len() == 3 && !before.trim_start_matches('-').starts_with('0') => {
            return Err(format!(
                "“{word}” could be {before}{after} or {before}.{after}; type it as one of those."
            ));
        }
        _ => word.replace(',', "."),
    };
    decimal::parse(&plain).ok_or_else(|| format!("“{word}” is not a number."))
}
