//! `catenary_file`, and what the chain lab shows beside it.

use hangtime_formats::minecraft::{self, Choices, File, Format, Guide};
use hangtime_js::shared::{BlocksRequest, Materials};
use hangtime_js::{self as js, Answer, choice, request};
use hangtime_labs::chain::{Plan, Supplies};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

choice! {
    /// The kind of file. "datapack" is "mcfunction" in a ready zip. "mcstructure" is Bedrock's, and "mcpack" its zip.
    FileFormat -> Format {
        Schem = "schem" => Format::Schem,
        Litematic = "litematic" => Format::Litematic,
        Nbt = "nbt" => Format::Nbt,
        Mcfunction = "mcfunction" => Format::Mcfunction,
        Datapack = "datapack" => Format::Datapack,
        Mcstructure = "mcstructure" => Format::Mcstructure,
        Mcpack = "mcpack" => Format::Mcpack,
    }
}

request! {
    /// A build, and the file to write it to.
    FileRequest extends build: BlocksRequest {
        format: FileFormat,
    } optional {
        /// The game's version, which decides block names and folders. Default: Java 1.21.11, or the newest Bedrock.
        version: String,
        /// What the build is called in the game. By default it differs from build to build.
        name: String,
        /// A plain line's block. Default `"chain"`, or `"oak_slab"` with `slabs`.
        block: String,
    }
}

/// How to load a file.
#[derive(Serialize, Tsify)]
pub struct FileGuide {
    extension: &'static str,
    version: String,
    steps: Vec<String>,
    heights: [i32; 2],
    /// The block of each part, in the order of `part_names`.
    blocks: Vec<String>,
}

/// How to build by hand.
#[derive(Serialize, Tsify)]
pub struct HandGuide {
    plan: Plan,
    supplies: Supplies,
    /// The block of each part, in the order of `part_names`.
    blocks: Vec<String>,
    follows_line: Vec<bool>,
    stairs: String,
    heights: [i32; 2],
}

impl FileRequest {
    fn file(&self) -> File<'_> {
        let mut choices = Choices { block: self.block.as_deref(), ..Choices::default() };
        if let Some(Materials { deck, rail, cable, hanger, tower, light }) = &self.build.materials {
            choices.parts = [deck, rail, cable, hanger, tower, light].map(Option::as_deref);
        }
        File {
            format: self.format.value(),
            version: self.version.as_deref(),
            name: self.name.as_deref(),
            choices,
        }
    }
}

/// Writes a build as a Minecraft file.
#[wasm_bindgen]
pub fn catenary_file(request: Ts<FileRequest>) -> Answer<Vec<u8>> {
    js::call(&request, |request, _| request.build.with(|build| Ok(minecraft::write(build, request.file())?)))
}

/// What a build is called in the game.
#[wasm_bindgen]
pub fn build_name(request: Ts<FileRequest>) -> Answer<String> {
    js::call(&request, |request, _| {
        let File { choices, name, .. } = request.file();
        request.build.with(|build| Ok(minecraft::build_name(build, choices, name)?))
    })
}

/// Checks a file's blocks and version, and says how to load it.
#[wasm_bindgen]
pub fn file_guide(request: Ts<FileRequest>) -> Answer<Ts<FileGuide>> {
    js::answer(&request, |request, _| {
        request.build.with(|build| {
            let Guide { extension, version, steps, heights, blocks, .. } = Guide::new(build, request.file())?;
            Ok(FileGuide { extension, version, steps, heights, blocks })
        })
    })
}

/// The steps of building by hand, and what to bring.
#[wasm_bindgen]
pub fn hand_guide(request: Ts<FileRequest>) -> Answer<Ts<HandGuide>> {
    js::answer(&request, |request, _| {
        request.build.with(|build| {
            let (guide, blocks) = (Guide::new(build, request.file())?, build.blocks()?);
            let (plan, supplies) = (Plan::new(build, &blocks, &guide)?, Supplies::new(&blocks, &guide));
            Ok(HandGuide {
                plan,
                supplies,
                blocks: guide.blocks,
                follows_line: guide.follows_line,
                stairs: guide.stairs,
                heights: guide.heights,
            })
        })
    })
}

/// The blocks that a file may hold.
#[wasm_bindgen]
pub fn block_names(request: Ts<FileRequest>) -> Answer<Vec<String>> {
    js::call(&request, |request, _| {
        let names = minecraft::block_names(request.file())?;
        Ok(names.into_iter().map(String::from).collect())
    })
}

/// The slab that is made of a block; or, for a slab, the block that it is made of.
#[wasm_bindgen]
pub fn block_counterpart(block: &str) -> Option<String> {
    minecraft::counterpart(block).map(String::from)
}
