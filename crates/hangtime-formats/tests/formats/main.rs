//! Reading what people type and save. What this crate writes is judged by other programs, in the JavaScript tests.

mod quantities;
mod table_code;
mod table_edits;
mod table_lists;
mod table_properties;
mod table_rows;
mod table_whole_files;

use hangtime_formats::table::{Curves, Options, ReadError, read};

/// What nearly every input in these tests holds.
fn usual() -> Curves {
    Curves {
        time_of_flight: Some(vec![[1.27, 0.82], [2.54, 0.95]]),
        time_source: None,
        controls: vec![("rpm".into(), vec![[1.27, 2100.0], [2.54, 2450.0]])],
    }
}

fn assert_usual(inputs: &[&str]) {
    let results = inputs
        .iter()
        .map(|input| (input, read(input.as_bytes(), &Options::default()).map(|table| table.curves)));
    let wrong: Vec<_> = results
        .filter(|(_, curves)| *curves != Ok(usual()))
        .map(|(input, curves)| format!("{input}\n  => {curves:?}"))
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

fn refusal(input: &str) -> ReadError {
    read(input.as_bytes(), &Options::default()).expect_err(input)
}

/// Checks that `input` asks for `field` at `line`, and gives the usual table once that is answered.
fn assert_settled(input: &str, field: &str, line: usize, answer: impl FnOnce(&mut Options)) {
    let error = refusal(input);
    assert_eq!((error.field, error.line), (field, Some(line)), "{input}: {}", error.message);
    let mut options = Options::default();
    answer(&mut options);
    assert_eq!(read(input.as_bytes(), &options).map(|table| table.curves), Ok(usual()), "{input}");
}
