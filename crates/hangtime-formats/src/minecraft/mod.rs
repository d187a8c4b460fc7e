//! A build as a file that Minecraft or its editors can load.

mod bedrock;
mod commands;
mod guide;
mod java;
mod material;
mod materials;
mod nbt;
mod placement;
mod registry;
mod scene;
mod state;
mod version;

pub use guide::{Guide, block_names, counterpart};
use hangtime::Result;
use hangtime::catenary::Build;
pub use materials::Choices;
use materials::Materials;
use scene::Scene;
use version::Version;

/// The kind of file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Sponge version 2, for WorldEdit and most other editors.
    Schem,
    /// For Litematica.
    Litematic,
    /// The game's own structure file.
    Nbt,
    /// `setblock` commands at world coordinates.
    Mcfunction,
    /// The same commands as a zipped data pack, run with `/function hangtime:build`.
    Datapack,
    /// Bedrock Edition's structure file.
    Mcstructure,
    /// The same in a behaviour pack, which Bedrock imports when it is opened.
    Mcpack,
}

impl Format {
    fn version(self, text: &str) -> Result<Version> {
        Version::parse(text, matches!(self, Self::Mcstructure | Self::Mcpack))
    }
}

/// The bytes of a file that lays `build`, for a game `version` such as `1.21.1`.
pub fn write(build: &Build, format: Format, version: &str, choices: Choices) -> Result<Vec<u8>> {
    let version = format.version(version)?;
    let materials = Materials::new(build, choices, version)?;
    let scene = Scene::new(&build.blocks()?, build.posts[0].floor().as_ivec3(), &materials)?;
    match format {
        Format::Schem => java::schematic(&scene, version),
        Format::Litematic => java::litematic(&scene, version),
        Format::Nbt => Ok(java::structure(&scene, version)),
        Format::Mcfunction => commands::function(&scene).map(String::into_bytes),
        Format::Datapack => commands::data_pack(&scene, version),
        Format::Mcstructure => bedrock::structure(&scene, version),
        Format::Mcpack => bedrock::pack(&scene, version),
    }
}
