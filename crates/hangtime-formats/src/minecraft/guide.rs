//! What a builder needs to know besides the file: how to load it, and which blocks there are to choose from.

use hangtime::Result;
use hangtime::catenary::{Build, Part};

use super::materials::Materials;
use super::registry::{JAVA, Row};
use super::version::Version;
use super::{File, Format};

/// For one build, format and version.
#[derive(Debug)]
pub struct Guide {
    /// The steps rely on the file being saved under the build's name, with this ending.
    pub extension: &'static str,
    /// Such as "Java 1.21.11".
    pub version: String,
    /// What to type is in backticks. `{name}` stands for the build's name, `{anchor}` for its first post, and
    /// `{corner}` for its least corner.
    pub steps: Vec<String>,
    /// The least and the greatest y in the Overworld.
    pub heights: [i32; 2],
    /// The block that each of [`Part::ALL`] will be made of.
    pub blocks: Vec<String>,
    /// Whether each of those is turned to lie along the line.
    pub follows_line: Vec<bool>,
    /// The stairs that go with the deck.
    pub stairs: String,
}

impl Guide {
    /// It fails as [`write`](super::write) would for these names, but lays no blocks.
    pub fn new(build: &Build, file: File) -> Result<Self> {
        let version = file.game_version()?;
        let materials = Materials::new(build, file.choices, version)?;
        Ok(Self {
            extension: extension(file.format),
            version: version.to_string(),
            steps: steps(file.format, version),
            heights: version.heights(),
            blocks: Part::ALL.iter().map(|&part| materials.of(part).name()).collect(),
            follows_line: Part::ALL.iter().map(|&part| materials.of(part).follows_line()).collect(),
            stairs: materials.of(Part::Deck).stairs_name(),
        })
    }
}

/// Every block of a version, in alphabetical order.
pub fn block_names(file: File) -> Result<Vec<&'static str>> {
    Ok(file.game_version()?.registry().rows().map(|row| row.name).collect())
}

/// The slab that is made of a block; or, for a slab, the block that it is made of.
pub fn counterpart(block: &str) -> Option<&'static str> {
    let name = block.trim().trim_start_matches("minecraft:");
    let whole = || JAVA.at([u32::MAX; 3]).rows().find(|row| row.slab() == Some(name)).map(|row| row.name);
    JAVA.latest(name).and_then(Row::slab).or_else(whole)
}

fn extension(format: Format) -> &'static str {
    match format {
        Format::Schem => "schem",
        Format::Litematic => "litematic",
        Format::Nbt => "nbt",
        Format::Mcfunction => "mcfunction",
        Format::Datapack => "zip",
        Format::Mcstructure => "mcstructure",
        Format::Mcpack => "mcpack",
    }
}

fn steps(format: Format, version: Version) -> Vec<String> {
    let allow_cheats = "Commands need cheats. If they are off, pause the game, choose Open to LAN, and allow them. On a server, be an operator.";
    let reload = "Run `/reload`, so that the game reads the file afresh.";
    let run_function = "Stay near the build, and run `/function hangtime:{name}`.";
    let reload_packs = "If the world was already open, run `/reload all`, or leave it and come back.";
    let load_structure = "Stay near the build, and run `/structure load mystructure:{name} {corner}`.";
    let steps: &[&str] = match format {
        Format::Schem => &[
            "Put the file in WorldEdit's `schematics` folder.",
            allow_cheats,
            "Run `//schem load {name}`.",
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
            allow_cheats,
            reload,
            if version.has_place_command() {
                "Run `/place template minecraft:{name} {corner}`."
            } else {
                "Put a structure block right under `{corner}`, and in its Load mode load `minecraft:{name}`. It may \
                 refuse more than 48 blocks a side."
            },
        ],
        Format::Mcfunction => &[
            &format!(
                "Put the file in a data pack as `data/hangtime/{}/{{name}}.mcfunction`.",
                version.function_folder()
            ),
            allow_cheats,
            reload,
            run_function,
        ],
        Format::Datapack => &[
            "Put the zip, unopened, in your world's `datapacks` folder.",
            allow_cheats,
            reload,
            run_function,
        ],
        Format::Mcstructure => &[
            "Put the file in the `structures` folder of an active behaviour pack.",
            "In your world's settings, turn on cheats.",
            reload_packs,
            load_structure,
        ],
        Format::Mcpack => &[
            "Open the file, and the game imports it.",
            "In your world's settings, activate “Hangtime {name}” under Behavior Packs, and turn on cheats.",
            reload_packs,
            load_structure,
        ],
    };
    steps.iter().map(ToString::to_string).collect()
}
