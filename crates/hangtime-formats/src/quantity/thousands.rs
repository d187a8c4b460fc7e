//! A space may part thousands, as in `1 500`, or a vector's components, as in `0 700 0`. Where it could be either, the
//! person is asked.

use hangtime::{Error, Result};

/// Refuses `text` with such a space. If the field `takes_one_number`, that may be all that it holds.
pub fn refuse_spaced_thousands(field: &'static str, text: &str, takes_one_number: bool) -> Result<()> {
    let parts: Vec<&str> = text.split(';').flat_map(|part| part.split(", ")).collect();
    let is_list = parts.len() > 1;
    let in_part = |part: &&str| {
        let part = if is_list { part.trim_start_matches(['(', '[', ' ']) } else { part };
        groups(&part.replace(char::is_whitespace, " "))
    };
    let Some(groups) = parts.iter().find_map(in_part).filter(|_| is_list || takes_one_number) else {
        return Ok(());
    };
    let message = format!(
        "`{field}` must be typed without that space, which is ambiguous: “{}” is one number, and “({})” a vector.",
        groups.concat(),
        groups.join(", ")
    );
    Err(Error::invalid(field, message))
}

/// The groups of digits that `text` starts with, if they look like thousands: one to three digits, and then threes.
fn groups(text: &str) -> Option<Vec<String>> {
    let digits = |word: &str| word.chars().take_while(char::is_ascii_digit).count();
    let mut words = text.trim_start().split(' ');
    let first = words.next()?;
    let lead = first.trim_start_matches(['-', '+', '−', '–']);
    if digits(lead) != lead.len() || !(1..=3).contains(&lead.len()) || lead.starts_with('0') {
        return None;
    }
    let threes = words.take_while(|word| digits(word) == 3).map(|word| word[..3].into());
    Some(std::iter::once(first.into()).chain(threes).collect())
        .filter(|groups: &Vec<String>| groups.len() > 1)
}
