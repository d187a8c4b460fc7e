//! The user's names as parts of a program: checked, made into identifiers, or escaped.

use hangtime::{Error, Result};

use super::Language;
use crate::table::control_name;

const JAVA_KEYWORDS: &str = "abstract assert boolean break byte case catch char class const continue default do double \
    else enum extends false final finally float for goto if implements import instanceof int interface long native new \
    null package private protected public return short static strictfp super switch synchronized this throw throws \
    transient true try void volatile while";
/// Python's keywords that start with a capital, and the macros and classes that a source file cannot do without.
const RESERVED_CLASSES: &str = "False None True EOF NAN NULL INFINITY Object";
/// C++'s keywords of two words or more, which a namespace could come to.
const CPP_KEYWORDS: &str = "and_eq co_await co_return co_yield const_cast dynamic_cast not_eq or_eq reinterpret_cast \
    static_assert static_cast thread_local xor_eq size_t wchar_t";
const LONGEST_NAME: usize = 60;

fn is_word(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

fn is_listed(list: &str, name: &str) -> bool {
    list.split_whitespace().any(|listed| listed == name)
}

pub(super) fn check_package(package: &str, language: Language) -> Result<()> {
    let is_identifier =
        |part: &str| part.starts_with(|c: char| c.is_ascii_alphabetic()) && part.chars().all(is_word);
    let problem = if language != Language::Java {
        "is only for the `language` \"java\"".into()
    } else if !package.split('.').all(is_identifier) {
        "must be names parted by dots, such as frc.robot".into()
    } else if let Some(keyword) = package.split('.').find(|part| is_listed(JAVA_KEYWORDS, part)) {
        format!("cannot hold “{keyword}”, which is a keyword in Java")
    } else {
        return Ok(());
    };
    Err(Error::invalid("package", format!("`package` {problem}.")))
}

/// The source with its class called `name`, and its C++ namespace named to match.
pub(super) fn renamed(source: &str, name: &str, language: Language) -> Result<String> {
    // A namespace of one word could be a keyword, or a function of the C library.
    let namespace = Some(control_name(name)).filter(|words| words.contains('_'));
    let namespace = namespace.unwrap_or_else(|| format!("{}_solver", name.to_ascii_lowercase()));
    let is_keyword = is_listed(JAVA_KEYWORDS, name)
        || is_listed(RESERVED_CLASSES, name)
        || language == Language::Cpp && is_listed(CPP_KEYWORDS, &namespace);
    let is_class = name.starts_with(|c: char| c.is_ascii_uppercase())
        && name.chars().all(is_word)
        && name.len() <= LONGEST_NAME;
    let is_generated =
        ["CONTROL_", "TABLE_", "TIMES_", "CURVES_"].iter().any(|prefix| name.starts_with(prefix));
    let problem = if is_keyword {
        format!("cannot be “{name}”, which is a keyword")
    } else if !is_class {
        format!(
            "must start with a capital, and be up to {LONGEST_NAME} letters and digits, such as ShotSolver"
        )
    } else if name != "ShotSolver" && (is_generated || identifiers_in(source).any(|used| used == name)) {
        format!("cannot be “{name}”, which the code uses for something else")
    } else {
        let pieces: Vec<String> =
            source.split("ShotSolver").map(|piece| piece.replace("shot_solver", &namespace)).collect();
        return Ok(pieces.join(name));
    };
    Err(Error::invalid("class_name", format!("`class_name` {problem}.")))
}

/// The words outside comments and docstrings.
fn identifiers_in(source: &str) -> impl Iterator<Item = &str> {
    let lines = source.split("\"\"\"").step_by(2).flat_map(str::lines);
    let code = lines.filter(|line| !line.trim_start().starts_with(['/', '*', '#']));
    code.filter_map(|line| line.split("  // ").next()?.split("  # ").next())
        .flat_map(|line| line.split(|c| !is_word(c)))
}

/// `CONTROL_HOOD_DEG`. Where names clash or have no letters to use, the index comes first and keeps them apart.
pub(super) fn constants(prefix: &str, names: &[&str]) -> Vec<String> {
    let letters = |name: &&str| {
        let words = name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        words
            .collect::<Vec<_>>()
            .join("_")
            .to_ascii_uppercase()
            .chars()
            .take(LONGEST_NAME)
            .collect::<String>()
    };
    let all: Vec<String> = names.iter().map(letters).collect();
    let constant = |(index, own): (usize, &String)| {
        let is_unique = all.iter().filter(|other| *other == own).count() == 1;
        if is_unique && own.starts_with(|c: char| c.is_ascii_alphabetic()) {
            format!("{prefix}_{own}")
        } else {
            format!("{prefix}_{index}_{own}")
        }
    };
    all.iter().enumerate().map(constant).collect()
}

/// A string literal. Escapes are octal, because Java turns `\u000a` into a line break before it looks for strings.
pub(super) fn quoted(name: &str, language: Language) -> String {
    let escape = |c: char| match language {
        _ if c.is_ascii_alphanumeric() || " _-()".contains(c) => c.into(),
        Language::Java if !c.is_ascii() => {
            c.encode_utf16(&mut [0; 2]).iter().map(|unit| format!("\\u{unit:04x}")).collect()
        }
        Language::Python if !c.is_ascii() => format!("\\U{:08x}", u32::from(c)),
        Language::Java | Language::Cpp | Language::Python => {
            c.encode_utf8(&mut [0; 4]).bytes().map(|byte| format!("\\{byte:03o}")).collect::<String>()
        }
    };
    format!("\"{}\"", name.chars().take(1000).map(escape).collect::<String>())
}
