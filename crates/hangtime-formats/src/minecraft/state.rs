//! A block's name and states in each edition.

use hangtime::catenary::{Axis, Block, Fill};
use hangtime::glam::IVec3;
use hangtime::{Error, Result};

use super::version::Version;

/// In the order that the game lists them.
const SIDES: [(&str, IVec3); 4] =
    [("east", IVec3::X), ("north", IVec3::NEG_Z), ("south", IVec3::Z), ("west", IVec3::NEG_X)];
/// Java's names for common blocks that Bedrock calls something else.
const BEDROCK_NAMES: [(&str, &str); 5] = [
    ("bricks", "brick_block"),
    ("nether_bricks", "nether_brick"),
    ("stone_slab", "normal_stone_slab"),
    ("terracotta", "hardened_clay"),
    ("cobweb", "web"),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct State {
    pub(super) name: String,
    pub(super) properties: Vec<(String, &'static str)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Plain,
    Chain,
    Log,
    Fence,
    Wall,
    Slab,
}

pub(super) struct Material {
    name: String,
    kind: Kind,
    bedrock: bool,
}

impl State {
    pub(super) fn air() -> Self {
        Self { name: "minecraft:air".into(), properties: Vec::new() }
    }

    /// As commands and schematics spell it: `minecraft:chain[axis=x,waterlogged=false]`.
    pub(super) fn spelt(&self) -> String {
        let properties: Vec<String> =
            self.properties.iter().map(|(key, value)| format!("{key}={value}")).collect();
        if properties.is_empty() {
            self.name.clone()
        } else {
            format!("{}[{}]", self.name, properties.join(","))
        }
    }
}

impl Material {
    /// The name goes into commands, so nothing but the letters of a block's id may pass.
    pub(super) fn parse(block: &str, version: Version) -> Result<Self> {
        let block = block.trim().to_ascii_lowercase();
        let (namespace, name) = block.split_once(':').unwrap_or(("minecraft", &block));
        let is_id = |part: &str| {
            (1..=100).contains(&part.len())
                && part.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
        };
        if !is_id(namespace) || !is_id(name) {
            return Err(Error::invalid(
                "block",
                "`block` must be a block's id, such as chain or oak_fence, with no spaces or states.",
            ));
        } else if name.ends_with("copper_chain") && !version.has_iron_chain() {
            return Err(Error::invalid("block", "Copper chains need a `version` of 1.21.9 or later."));
        }
        let name = match name {
            "chain" | "iron_chain" if namespace == "minecraft" => {
                ["chain", "iron_chain"][usize::from(version.has_iron_chain())]
            }
            _ => BEDROCK_NAMES
                .iter()
                .find(|(java, _)| version.bedrock && *java == name)
                .map_or(name, |(_, bedrock)| bedrock),
        };
        let kind = match name.rsplit('_').next() {
            Some("chain") => Kind::Chain,
            Some("log" | "wood" | "hyphae") => Kind::Log,
            Some("fence" | "bars" | "pane") => Kind::Fence,
            Some("wall") => Kind::Wall,
            Some("slab") => Kind::Slab,
            _ => Kind::Plain,
        };
        Ok(Self { name: format!("{namespace}:{name}"), kind, bedrock: version.bedrock })
    }

    pub(super) fn is_slab(&self) -> bool {
        self.kind == Kind::Slab
    }

    /// A pasted fence keeps the links that it was saved with, so they are worked out from what `is_filled`.
    pub(super) fn state(&self, block: &Block, is_filled: &dyn Fn(IVec3) -> bool) -> State {
        let mut state = State { name: self.name.clone(), properties: Vec::new() };
        let mut set = |key: &str, value| state.properties.push((key.into(), value));
        let axis = match block.axis {
            Axis::X => "x",
            Axis::Y => "y",
            Axis::Z => "z",
        };
        let linked = |side: IVec3| is_filled(block.position + side);
        let flag = |on: bool| if on { "true" } else { "false" };
        match (self.kind, self.bedrock) {
            // Bedrock joins fences up by itself.
            (Kind::Plain, _) | (Kind::Fence, true) => {}
            (Kind::Chain | Kind::Log, bedrock) => set(if bedrock { "pillar_axis" } else { "axis" }, axis),
            (Kind::Fence, false) => SIDES.iter().for_each(|&(name, side)| set(name, flag(linked(side)))),
            (Kind::Wall, bedrock) => {
                for (name, side) in SIDES {
                    let height = match (linked(side), linked(IVec3::Y) && linked(side + IVec3::Y)) {
                        (false, _) => "none",
                        (true, true) => "tall",
                        (true, false) => ["low", "short"][usize::from(bedrock)],
                    };
                    set(&if bedrock { format!("wall_connection_type_{name}") } else { name.into() }, height);
                }
                let links = SIDES.map(|(_, side)| linked(side));
                let runs_straight = matches!(
                    links,
                    [true, false, false, true] | [false, true, true, false] | [true, true, true, true]
                );
                set(if bedrock { "wall_post_bit" } else { "up" }, flag(!runs_straight || linked(IVec3::Y)));
            }
            (Kind::Slab, bedrock) => {
                let half = if block.fill == Fill::Top { "top" } else { "bottom" };
                match (bedrock, block.fill) {
                    (false, Fill::Whole) => set("type", "double"),
                    (false, _) => set("type", half),
                    (true, _) => set("minecraft:vertical_half", half),
                }
                if bedrock && block.fill == Fill::Whole {
                    let ending = if self.name.contains("cut_copper") { "cut_copper_slab" } else { "slab" };
                    state.name = self.name.replace(ending, &format!("double_{ending}"));
                }
            }
        }
        if !self.bedrock && !matches!(self.kind, Kind::Plain | Kind::Log) {
            state.properties.push(("waterlogged".into(), "false"));
        }
        state
    }
}
