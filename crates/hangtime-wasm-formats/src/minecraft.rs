//! `catenary_file`.

use hangtime_formats::minecraft::{self, Format};
use hangtime_js::shared::BlocksRequest;
use hangtime_js::{self as js, Answer, choice, request};
use tsify::Ts;
use wasm_bindgen::prelude::*;

choice! {
    /// The kind of file. "datapack" is "mcfunction" in a ready zip, and "mcstructure" is Bedrock's.
    FileFormat -> Format {
        Schem = "schem" => Format::Schem,
        Litematic = "litematic" => Format::Litematic,
        Nbt = "nbt" => Format::Nbt,
        Mcfunction = "mcfunction" => Format::Mcfunction,
        Datapack = "datapack" => Format::Datapack,
        Mcstructure = "mcstructure" => Format::Mcstructure,
    }
}

request! {
    /// A build, and the file to write it to.
    FileRequest extends build: BlocksRequest {
        format: FileFormat,
        /// The game's version, such as "1.21.1". It decides block names and folders.
        version: String,
    } optional {
        /// A block's id. Default `"chain"`, or `"oak_slab"` with `slabs`.
        block: String,
    }
}

/// Writes a build as a Minecraft file.
#[wasm_bindgen]
pub fn catenary_file(request: Ts<FileRequest>) -> Answer<Vec<u8>> {
    js::call(&request, |request, _| {
        request.build.with(|build| {
            let block = request.block.as_deref().unwrap_or(if build.slabs { "oak_slab" } else { "chain" });
            Ok(minecraft::write(build, request.format.value(), &request.version, block)?)
        })
    })
}
