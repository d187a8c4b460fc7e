//! A build as a file that Minecraft or its editors can load.

mod archive;
mod bedrock;
mod commands;
mod java;
mod nbt;
mod scene;
mod state;
mod version;

use hangtime::catenary::Build;
use hangtime::{Error, Result};
use scene::Scene;
use state::Material;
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
}

/// The bytes of a file that lays `build` in `block`s, for a game `version` such as `1.21.1`.
pub fn write(build: &Build, format: Format, version: &str, block: &str) -> Result<Vec<u8>> {
    let version = Version::parse(version, format == Format::Mcstructure)?;
    let material = Material::parse(block, version)?;
    if build.slabs && !material.is_slab() {
        return Err(Error::invalid("slabs", "`slabs` needs a `block` that is a slab, such as oak_slab."));
    }
    let scene = Scene::new(&build.blocks()?, build.posts[0].floor().as_ivec3(), &material);
    match format {
        Format::Schem => java::schematic(&scene, version),
        Format::Litematic => java::litematic(&scene, version),
        Format::Nbt => Ok(java::structure(&scene, version)),
        Format::Mcfunction => commands::function(&scene).map(String::into_bytes),
        Format::Datapack => commands::data_pack(&scene, version),
        Format::Mcstructure => bedrock::structure(&scene),
    }
}
