//! What a builder needs to know besides the file: how to load it, and which blocks there are to choose from.

use hangtime::Result;
use hangtime::catenary::{Build, Part};

use super::materials::Materials;
use super::registry::{JAVA, Row};
use super::version::Version;
use super::{Choices, Format};

/// For one build, format and version.
#[derive(Debug)]
pub struct Guide {
    /// The name to save the file under, which the steps rely on.
    pub file_name: &'static str,
    /// What to type is in backticks. `{anchor}` stands for the first post, and `{corner}` for the build's least corner.
    pub steps: Vec<String>,
    /// The least and the greatest y in the Overworld.
    pub heights: [i32; 2],
    /// The block that each of [`Part::ALL`] will be made of.
    pub blocks: Vec<String>,
}

impl Guide {
    /// It fails as [`write`](super::write) would for these names, but lays no blocks.
    pub fn new(build: &Build, format: Format, version: &str, choices: Choices) -> Result<Self> {
        let version = format.version(version)?;
        let materials = Materials::new(build, choices, version)?;
        Ok(Self {
            file_name: file_name(format),
            steps: steps(format, version),
            heights: version.heights(),
            blocks: Part::ALL.iter().map(|&part| materials.of(part).name()).collect(),
        })
    }
}

/// Every block of a version, in alphabetical order.
pub fn block_names(format: Format, version: &str) -> Result<Vec<&'static str>> {
    Ok(format.version(version)?.registry().rows().map(|row| row.name).collect())
}

/// The slab that is made of a block; or, for a slab, the block that it is made of.
pub fn counterpart(block: &str) -> Option<&'static str> {
    let name = block.trim().trim_start_matches("minecraft:");
    let whole = || JAVA.at([u32::MAX; 3]).rows().find(|row| row.slab() == Some(name)).map(|row| row.name);
    JAVA.latest(name).and_then(Row::slab).or_else(whole)
}

fn file_name(format: Format) -> &'static str {
    match format {
        Format::Schem => "catenary.schem",
        Format::Litematic => "catenary.litematic",
        Format::Nbt => "catenary.nbt",
        Format::Mcfunction => "build.mcfunction",
        Format::Datapack => "catenary.zip",
        Format::Mcstructure => "catenary.mcstructure",
        Format::Mcpack => "catenary.mcpack",
    }
}

fn steps(format: Format, version: Version) -> Vec<String> {
    let run_function = "Stay near the build, and run `/reload`, then `/function hangtime:build`.";
    let load_structure = "Stay near the build, and run `/structure load mystructure:catenary {corner}`.";
    let steps: &[&str] = match format {
        Format::Schem => &[
            "Put the file in WorldEdit's `schematics` folder.",
            "Run `//schem load catenary`.",
            "Run `//paste -a -o`. The `-a` skips air, so that what is there survives, and `-o` puts it at your coordinates.",
        ],
        Format::Litematic => &[
            "Put the file in `.minecraft/schematics`.",
            "Load it from Litematica's menu (M).",
            "Set the placement's origin to `{anchor}`.",
        ],
        Format::Nbt => &[
            &format!(
                "Put the file in your world's `generated/minecraft/{}` folder.",
                version.structure_folder()
            ),
            if version.has_place_command() {
                "Run `/place template minecraft:catenary {corner}`."
            } else {
                "Put a structure block right under `{corner}`, and in its Load mode load `minecraft:catenary`. It may \
                 refuse more than 48 blocks a side."
            },
        ],
        Format::Mcfunction => &[
            &format!(
                "Put the file in a data pack as `data/hangtime/{}/build.mcfunction`.",
                version.function_folder()
            ),
            run_function,
        ],
        Format::Datapack => &["Put the zip, unopened, in your world's `datapacks` folder.", run_function],
        Format::Mcstructure => {
            &["Put the file in the `structures` folder of an active behaviour pack.", load_structure]
        }
        Format::Mcpack => &[
            "Open the file, and the game imports it.",
            "In your world's settings, activate “Hangtime build” under Behavior Packs, and turn on cheats.",
            load_structure,
        ],
    };
    steps.iter().map(ToString::to_string).collect()
}
