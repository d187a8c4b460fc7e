//! Writing the tables, between the two lines of the source that mark their place.

use super::names::{constants, quoted};
use super::settings::{Lengths, literal};
use super::{Language, NamedTable};

/// One curve, as its rows and the comment over them.
struct Listing {
    comment: String,
    rows: Vec<[String; 2]>,
}

/// A table's times, and its curve for each control.
struct Listings {
    times: Listing,
    controls: Vec<Listing>,
}

/// The lines of their `goals` follow them.
pub(super) fn set(
    source: &str,
    tables: &[NamedTable],
    language: Language,
    lengths: Lengths,
    goals: &[String],
) -> String {
    let names: Vec<&str> = tables[0].table.controls().iter().map(|(name, _)| &**name).collect();
    let control_constants = constants("CONTROL", &names);
    let table_constants = constants("TABLE", &tables.iter().map(|named| &*named.name).collect::<Vec<_>>());

    let listing = |comment, points: &[[f64; 2]]| Listing {
        comment,
        rows: points
            .iter()
            .map(|&[distance, value]| [literal(lengths.of(distance)), literal(value)])
            .collect(),
    };
    let listings = |(named, table): (&NamedTable, &String)| {
        let caveat =
            named.time_source.map_or(String::new(), |source| format!(", {} and not measured", source.name()));
        let of_control = |(name, constant): (&&str, &String)| {
            Some(listing(format!("{table}: {constant}"), named.control(name)?.points()))
        };
        Listings {
            times: listing(
                format!("{table}: the time of flight{caveat}"),
                named.table.time_of_flight().points(),
            ),
            controls: names.iter().zip(&control_constants).filter_map(of_control).collect(),
        }
    };
    let listings: Vec<Listings> = tables.iter().zip(&table_constants).map(listings).collect();
    let names: Vec<String> = names.iter().map(|name| quoted(name, language)).collect();
    let indices: Vec<(usize, &String)> =
        control_constants.iter().enumerate().chain(table_constants.iter().enumerate()).collect();
    let written = match language {
        Language::Java => java(&names, &indices, &listings),
        Language::Cpp => cpp(&names, &indices, &listings),
        Language::Python => python(&names, &indices, &listings),
    };

    let lines: Vec<&str> = source.lines().collect();
    let marked =
        |mark: &str| lines.iter().position(|line| line.contains(mark)).expect("the source has both marks");
    let [before, after] =
        [&lines[..=marked("Tables: start.")], &lines[marked("Tables: end.")..]].map(|part| part.join("\n"));
    format!("{before}\n{}\n{}\n{after}\n", written.join("\n"), goals.join("\n"))
}

impl Listing {
    fn rows(&self, indent: usize, [open, close]: [char; 2]) -> impl Iterator<Item = String> {
        self.rows
            .iter()
            .map(move |[distance, value]| format!("{:indent$}{open}{distance}, {value}{close},", ""))
    }
}

fn java(names: &[String], indices: &[(usize, &String)], tables: &[Listings]) -> Vec<String> {
    let mut lines = vec![format!("  public static final String[] NAMES = {{{}}};", names.join(", "))];
    lines.extend(indices.iter().map(|(index, name)| format!("  public static final int {name} = {index};")));
    lines.push("\n  private static final double[][][][] ROWS = {".into());
    for table in tables {
        lines.push("    {".into());
        for curve in [&table.times].into_iter().chain(&table.controls) {
            lines.push(format!("      {{ // {}", curve.comment));
            lines.extend(curve.rows(8, ['{', '}']));
            lines.push("      },".into());
        }
        lines.push("    },".into());
    }
    lines.push("  };".into());
    lines
}

/// The first table's arrays have plain names, and the others' a number.
fn suffix(table: usize) -> String {
    if table == 0 { String::new() } else { format!("_{table}") }
}

fn cpp(names: &[String], indices: &[(usize, &String)], tables: &[Listings]) -> Vec<String> {
    let count = names.len();
    let view = |array: &String| format!("{{{array}, std::size({array})}}");
    let mut lines =
        vec![format!("inline constexpr std::array<const char*, {count}> kNames = {{{}}};", names.join(", "))];
    lines.extend(
        indices.iter().map(|(index, name)| format!("inline constexpr std::size_t {name} = {index};")),
    );
    let (mut all_times, mut all_curves) = (Vec::new(), Vec::new());
    for (index, table) in tables.iter().enumerate() {
        let suffix = suffix(index);
        let times = format!("kTimes{suffix}");
        let controls: Vec<String> = (0..count).map(|control| format!("kCurve{control}{suffix}")).collect();
        lines.push(String::new());
        for (array, curve) in [(&times, &table.times)].into_iter().chain(controls.iter().zip(&table.controls))
        {
            lines.push(format!("inline constexpr Row {array}[] = {{  // {}", curve.comment));
            lines.extend(curve.rows(4, ['{', '}']));
            lines.push("};".into());
        }
        let views: Vec<String> = controls.iter().map(view).collect();
        lines.push(format!(
            "inline constexpr std::array<Curve, {count}> kCurves{suffix} = {{{{{}}}}};",
            views.join(", ")
        ));
        all_times.push(view(&times));
        all_curves.push(format!("kCurves{suffix}"));
    }
    let (size, all_times, all_curves) = (tables.len(), all_times.join(", "), all_curves.join(", "));
    lines.push(format!("\ninline constexpr std::array<Curve, {size}> kTimesByTable = {{{{{all_times}}}}};"));
    lines.push(format!("inline constexpr std::array<std::array<Curve, {count}>, {size}> kCurvesByTable = {{{{{all_curves}}}}};"));
    lines
}

fn python(names: &[String], indices: &[(usize, &String)], tables: &[Listings]) -> Vec<String> {
    let tuple =
        |items: &[String]| format!("({}{})", items.join(", "), if items.len() == 1 { "," } else { "" });
    let mut lines = vec![format!("NAMES: Sequence[str] = {}", tuple(names))];
    lines.extend(indices.iter().map(|(index, name)| format!("{name} = {index}")));
    let mut all = Vec::new();
    for (index, table) in tables.iter().enumerate() {
        let suffix = suffix(index);
        lines.push(format!("\nTIMES{suffix}: Sequence[Row] = (  # {}", table.times.comment));
        lines.extend(table.times.rows(4, ['(', ')']));
        lines.push(format!(")\nCURVES{suffix}: Sequence[Sequence[Row]] = ("));
        for curve in &table.controls {
            lines.push(format!("    (  # {}", curve.comment));
            lines.extend(curve.rows(8, ['(', ')']));
            lines.push("    ),".into());
        }
        lines.push(")".into());
        all.push(format!("(TIMES{suffix}, CURVES{suffix})"));
    }
    lines.push(format!("\nTABLES = {}", tuple(&all)));
    lines
}
