//! A build as a file that Minecraft or its editors can load.

mod bedrock;
mod commands;
mod guide;
mod java;
mod material;
mod materials;
mod name;
mod nbt;
mod placement;
mod registry;
mod scene;
mod state;
mod support;
mod version;

pub use guide::{Guide, block_names, counterpart};
use hangtime::Result;
use hangtime::catenary::Build;
use materials::Materials;
pub use materials::{Choices, usual_block};
pub use name::build_name;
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
    /// The same commands as a zipped data pack, run with `/function hangtime:` and its name.
    Datapack,
    /// Bedrock Edition's structure file.
    Mcstructure,
    /// The same in a behaviour pack, which Bedrock imports when it is opened.
    Mcpack,
}

/// What to write a build as.
#[derive(Clone, Copy, Debug)]
pub struct File<'a> {
    /// The kind of file.
    pub format: Format,
    /// The game's, such as `1.21.1`.
    pub version: Option<&'a str>,
    /// What the build is called in the game.
    pub name: Option<&'a str>,
    /// What it is made of.
    pub choices: Choices<'a>,
}

impl File<'_> {
    fn game_version(&self) -> Result<Version> {
        Version::new(self.version, matches!(self.format, Format::Mcstructure | Format::Mcpack))
    }
}

/// The bytes of a `file` that lays `build`.
pub fn write(build: &Build, file: File) -> Result<Vec<u8>> {
    let version = file.game_version()?;
    let materials = Materials::new(build, file.choices, version)?;
    let scene = Scene::new(build, &materials, version, build_name(build, file.choices, file.name)?)?;
    match file.format {
        Format::Schem => java::schematic(&scene, version),
        Format::Litematic => java::litematic(&scene, version),
        Format::Nbt => Ok(java::structure(&scene, version)),
        Format::Mcfunction => commands::function(&scene).map(String::into_bytes),
        Format::Datapack => commands::data_pack(&scene, version),
        Format::Mcstructure => bedrock::structure(&scene, version),
        Format::Mcpack => bedrock::pack(&scene, version),
    }
}
