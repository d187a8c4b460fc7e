//! What each part of a build is made of.

use hangtime::catenary::{Build, Part};
use hangtime::{Error, Result};

use super::material::{Material, Shape};
use super::support;
use super::version::Version;

/// Block names, with states if wanted. Each that is left out has a default.
#[derive(Clone, Copy, Debug, Default)]
pub struct Choices<'a> {
    /// A plain line's. It is the older name for that line's cable.
    pub block: Option<&'a str>,
    /// In the order of [`Part::ALL`].
    pub parts: [Option<&'a str>; 6],
}

/// Each part's field and default, in the order of [`Part::ALL`]. Every release has these blocks.
///
/// A bridge's cable is a fence, because chains do not join where a curve steps down.
const USUAL: [(&str, &str); 6] = [
    ("materials.deck", "spruce_slab"),
    ("materials.rail", "spruce_fence"),
    ("materials.cable", "dark_oak_fence"),
    ("materials.hanger", "chain"),
    ("materials.tower", "spruce_log"),
    ("materials.light", "lantern"),
];

/// What a `part` of a `build` is made of, unless another block is chosen.
pub fn usual_block(part: Part, build: &Build) -> &'static str {
    match (part, build.bridge, build.slabs) {
        (Part::Cable, None, true) => "oak_slab",
        (Part::Cable, None, false) => "chain",
        _ => USUAL[part as usize].1,
    }
}

pub(super) struct Materials(Vec<Material>);

impl Materials {
    pub(super) fn new(build: &Build, choices: Choices, version: Version) -> Result<Self> {
        if choices.block.is_some() && build.bridge.is_some() {
            let message = "`block` does not combine with `bridge`, whose parts are named in `materials`.";
            return Err(Error::invalid("block", message));
        } else if choices.block.is_some() && choices.parts[Part::Cable as usize].is_some() {
            let message = "`block` does not combine with `materials.cable`; give one or the other.";
            return Err(Error::invalid("block", message));
        }
        let is_line_of_slabs = build.slabs && build.bridge.is_none();
        let chosen = |part: Part| {
            let (field, _) = USUAL[part as usize];
            match (choices.parts[part as usize], choices.block) {
                (Some(text), _) => (field, text),
                (None, Some(text)) if part == Part::Cable => ("block", text),
                (None, _) => (field, usual_block(part, build)),
            }
        };
        let material = |&part: &Part| {
            let (field, text) = chosen(part);
            let material = Material::parse(field, text, version)?;
            if part == Part::Deck { material.into_slab(field, version) } else { Ok(material) }
        };
        let materials = Self(Part::ALL.iter().map(material).collect::<Result<_>>()?);
        if is_line_of_slabs && materials.of(Part::Cable).shape != Shape::Slab {
            return Err(Error::invalid("slabs", "`slabs` needs a `block` that is a slab, such as oak_slab."));
        }
        support::check(build, &|part| (materials.of(part), chosen(part).0))?;
        Ok(materials)
    }

    /// Those that go with the deck. They are looked up only if needed, since a slab may have none in an old version.
    pub(super) fn stairs(&self, version: Version) -> Result<Material> {
        let (field, _) = USUAL[Part::Deck as usize];
        let name = self.of(Part::Deck).stairs_name();
        Material::parse(field, &name, version).map_err(|_| {
            let message =
                format!("This bridge needs stairs, and {version} has no {name}. Choose another `{field}`.");
            Error::invalid(field, message)
        })
    }

    pub(super) fn of(&self, part: Part) -> &Material {
        &self.0[part as usize]
    }
}
