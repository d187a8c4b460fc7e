//! A block's name with its properties, as in `lantern[hanging=true]`.

use std::collections::BTreeMap;
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct State {
    pub(super) name: String,
    /// In alphabetical order, as the game lists them.
    pub(super) properties: BTreeMap<String, String>,
}

impl State {
    pub(super) fn air() -> Self {
        Self { name: "minecraft:air".into(), properties: BTreeMap::new() }
    }

    /// `None` if the brackets do not hold `key=value` pairs. The words themselves are not checked.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let (name, pairs) = match text.split_once('[') {
            Some((name, rest)) => (name, rest.strip_suffix(']')?),
            None => (text, ""),
        };
        // Bedrock's commands put quotes round both.
        let word = |text: &str| text.trim().trim_matches('"').to_string();
        let pair = |text: &str| text.split_once('=').map(|(key, value)| (word(key), word(value)));
        let properties = pairs.split_terminator(',').map(pair).collect::<Option<_>>()?;
        Some(Self { name: name.trim().into(), properties })
    }

    pub(super) fn get(&self, key: &str) -> Option<&str> {
        self.properties.get(key).map(String::as_str)
    }
}

/// As commands and schematics spell it: `minecraft:chain[axis=x,waterlogged=false]`.
impl fmt::Display for State {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.name)?;
        if self.properties.is_empty() {
            return Ok(());
        }
        let pairs: Vec<String> =
            self.properties.iter().map(|(key, value)| format!("{key}={value}")).collect();
        write!(formatter, "[{}]", pairs.join(","))
    }
}
