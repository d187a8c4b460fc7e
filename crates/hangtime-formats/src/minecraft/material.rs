//! A block that the user named: checked against the game's own, and given its state in each place.

use hangtime::catenary::{Axis, Fill};
use hangtime::{Error, Result};

use super::placement::{Link, Placement, SIDES};
use super::registry::{BEDROCK, JAVA, Row};
use super::state::State;
use super::version::Version;

const LONGEST_WORD: usize = 100;
/// A block that is in no table is taken to have the properties of one of these, by the last word of its name.
const MODELS: [(&str, &str); 10] = [
    ("chain", "chain"),
    ("log", "oak_log"),
    ("wood", "oak_log"),
    ("hyphae", "oak_log"),
    ("fence", "oak_fence"),
    ("bars", "iron_bars"),
    ("pane", "iron_bars"),
    ("wall", "cobblestone_wall"),
    ("slab", "oak_slab"),
    ("stairs", "oak_stairs"),
];
/// The slabs that have no stairs of their own, each with those that look most like it.
const OTHER_STAIRS: [(&str, &str); 4] = [
    ("smooth_stone_slab", "stone_stairs"),
    ("cut_sandstone_slab", "sandstone_stairs"),
    ("cut_red_sandstone_slab", "red_sandstone_stairs"),
    ("petrified_oak_slab", "oak_stairs"),
];

/// How a block joins its neighbours.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    Fence,
    /// Iron bars and glass panes.
    Bars,
    Wall,
    Slab,
    /// One that the first three join on to.
    Cube,
    Other,
}

pub(super) struct Material {
    namespace: String,
    /// Its name, and the properties that were typed.
    typed: State,
    /// The Java block whose properties it has.
    model: Option<Row>,
    /// For Bedrock, how those translate.
    translation: Option<Row>,
    is_bedrock: bool,
    pub(super) shape: Shape,
    /// Whether it is in no table of Java's blocks, as a mod's block is not.
    pub(super) is_unchecked: bool,
}

impl Material {
    pub(super) fn parse(field: &'static str, text: &str, version: Version) -> Result<Self> {
        let (namespace, mut typed) = read(field, text)?;
        let registry = version.registry();
        // The chain was renamed, and either name will do.
        let is_chain = typed.name == "chain" || typed.name == "iron_chain";
        let find = || {
            if is_chain {
                registry.get("chain").or(registry.get("iron_chain"))
            } else {
                registry.get(&typed.name)
            }
        };
        let row = if namespace == "minecraft" { find() } else { None };
        let is_open = namespace != "minecraft" || registry.is_outdated;
        match row {
            Some(row) => typed.name = row.name.into(),
            None if is_open => {}
            None => return Err(unknown(field, &typed.name, version)),
        }

        let last_word = typed.name.rsplit('_').next().unwrap_or_default();
        let alike = MODELS.iter().find(|(word, _)| *word == last_word).map(|&(_, name)| name);
        let in_java = if version.bedrock { row.and_then(|row| JAVA.latest(row.name)) } else { row };
        let model = in_java.or_else(|| JAVA.latest(alike?));
        let in_bedrock = || row.or_else(|| registry.get(alike?).or(BEDROCK.latest(alike?)));
        let translation = version.bedrock.then(in_bedrock).flatten();
        let shape = Shape::of(last_word, model);
        let material = Self {
            namespace,
            typed,
            model,
            translation,
            is_bedrock: version.bedrock,
            shape,
            is_unchecked: in_java.is_none(),
        };
        if !is_open {
            material.check_properties(field)?;
        }
        Ok(material)
    }

    /// Itself if it is a slab, or else the slab that is made of it.
    pub(super) fn into_slab(self, field: &'static str, version: Version) -> Result<Self> {
        if self.shape == Shape::Slab {
            return Ok(self);
        }
        let Some(slab) = self.model.and_then(Row::slab) else {
            let message = format!(
                "`{field}` must be a slab, or a block that has one, and {} has none.",
                self.typed.name
            );
            return Err(Error::invalid(field, message));
        };
        Self::parse(field, slab, version)
    }

    /// The name of the stairs that go with a slab.
    pub(super) fn stairs_name(&self) -> String {
        let name = self.name();
        let other = OTHER_STAIRS.iter().find(|(slab, _)| *slab == name);
        other.map_or_else(|| format!("{}stairs", name.trim_end_matches("slab")), |&(_, stairs)| stairs.into())
    }

    /// Its Java name, with any namespace but the game's own.
    pub(super) fn name(&self) -> String {
        let name = &self.typed.name;
        if self.namespace == "minecraft" { name.clone() } else { format!("{}:{name}", self.namespace) }
    }

    pub(super) fn is_cube(&self) -> bool {
        self.model.is_some_and(Row::is_cube)
    }

    /// Whether it is turned to lie along the line, as a chain or a log is.
    pub(super) fn follows_line(&self) -> bool {
        let has_axis = self.model.iter().flat_map(|model| model.properties()).any(|(key, _)| key == "axis");
        has_axis && self.typed("axis").is_none() || self.typed.name.ends_with("_rod")
    }

    /// The value that was typed for a property.
    pub(super) fn typed(&self, property: &str) -> Option<&str> {
        self.typed.get(property)
    }

    /// Its defaults, then what its place calls for, and then what was typed.
    pub(super) fn state(&self, placement: Placement) -> State {
        let wanted = self.wanted(placement);
        let mut state = State { name: self.typed.name.clone(), properties: Default::default() };
        for (key, values) in self.model.iter().flat_map(|model| model.properties()) {
            let choice = wanted.iter().find(|(wanted, value)| *wanted == key && values.contains(value));
            state.properties.insert(key.into(), choice.map_or(values[0], |&(_, value)| value).into());
        }
        state.properties.extend(self.typed.properties.clone());
        if self.is_bedrock {
            state = self.in_bedrock(state);
        }
        State { name: format!("{}:{}", self.namespace, state.name), ..state }
    }

    /// A value for each property that a block might have. Those that it lacks are passed over.
    fn wanted(&self, placement: Placement) -> Vec<(&'static str, &'static str)> {
        let flag = |is_on: bool| if is_on { "true" } else { "false" };
        let (axis, facing) = match placement.axis {
            Axis::X => ("x", "east"),
            Axis::Y => ("y", "up"),
            Axis::Z => ("z", "south"),
        };
        // Leaves decay unless they are persistent.
        let mut wanted = vec![
            ("axis", axis),
            ("persistent", "true"),
            ("waterlogged", "false"),
            ("hanging", flag(placement.is_hung)),
        ];
        if self.typed.name.ends_with("_rod") {
            wanted.push(("facing", facing));
        }
        if let Some((facing, shape)) = placement.stairs {
            wanted.extend([("facing", facing.name()), ("half", "bottom"), ("shape", shape)]);
        }
        let sides = SIDES.map(|(side, _)| side).into_iter().zip(placement.links);
        match self.shape {
            Shape::Fence | Shape::Bars => {
                wanted.extend(sides.map(|(side, link)| (side, flag(link != Link::None))))
            }
            Shape::Wall => {
                wanted.extend(sides.map(|(side, link)| (side, link.name())));
                wanted.push(("up", flag(placement.has_post())));
            }
            Shape::Slab => wanted.push(match placement.fill {
                Fill::Whole => ("type", "double"),
                Fill::Bottom => ("type", "bottom"),
                Fill::Top => ("type", "top"),
            }),
            Shape::Cube | Shape::Other => {}
        }
        wanted
    }

    fn in_bedrock(&self, java: State) -> State {
        let Some(row) = self.translation else { return self.typed.clone() };
        let state = row.translate(&java);
        if row.name == java.name {
            return state;
        }
        // It only follows a model, and keeps its own name.
        let is_double = java.get("type") == Some("double");
        State { name: if is_double { java.name.replace("slab", "double_slab") } else { java.name }, ..state }
    }

    fn check_properties(&self, field: &'static str) -> Result<()> {
        let name = &self.typed.name;
        let properties: Vec<_> = self.model.iter().flat_map(|model| model.properties()).collect();
        for (key, value) in &self.typed.properties {
            let fault = match properties.iter().find(|(known, _)| known == key) {
                Some((_, values)) if values.contains(&value.as_str()) => continue,
                Some((_, values)) => format!("{key} is one of {}, and not {value}", values.join(", ")),
                None if properties.is_empty() => format!("{name} has no states"),
                None => {
                    let keys: Vec<&str> = properties.iter().map(|&(key, _)| key).collect();
                    format!("{name} has no state {key}. It has {}", keys.join(", "))
                }
            };
            return Err(Error::invalid(field, format!("In `{field}`, {fault}.")));
        }
        Ok(())
    }
}

impl Shape {
    fn of(last_word: &str, model: Option<Row>) -> Self {
        match last_word {
            "fence" => Self::Fence,
            "bars" | "pane" => Self::Bars,
            "wall" => Self::Wall,
            "slab" => Self::Slab,
            // The game makes an exception of leaves.
            _ if last_word != "leaves" && model.is_some_and(Row::is_cube) => Self::Cube,
            _ => Self::Other,
        }
    }
}

/// The namespace and the rest. They go into commands, so nothing but the letters of an id may pass.
fn read(field: &'static str, text: &str) -> Result<(String, State)> {
    let is_id = |word: &str| {
        let is_allowed = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'_';
        (1..=LONGEST_WORD).contains(&word.len()) && word.bytes().all(is_allowed)
    };
    if let Some(State { name, properties }) = State::parse(&text.trim().to_ascii_lowercase()) {
        let (namespace, name) = name.split_once(':').unwrap_or(("minecraft", &name));
        if is_id(namespace) && is_id(name) && properties.iter().all(|(key, value)| is_id(key) && is_id(value))
        {
            return Ok((namespace.into(), State { name: name.into(), properties }));
        }
    }
    let message =
        format!("`{field}` must be a block's id, with no spaces, such as oak_fence or oak_log[axis=y].");
    Err(Error::invalid(field, message))
}

fn unknown(field: &'static str, name: &str, version: Version) -> Error {
    let nearest = version.registry().nearest(name);
    let is_in_another = JAVA.latest(name).is_some();
    let message = if is_in_another {
        format!(
            "For `{field}`, {version} does not have {name}. Choose another `version`, or a block such as {nearest}."
        )
    } else {
        format!("For `{field}`, the game has no block called {name}. Did you mean {nearest}?")
    };
    Error::invalid(field, message)
}
