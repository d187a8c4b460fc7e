//! Bedrock Edition's structure file: little-endian, and not compressed.

use hangtime::Result;

use super::nbt::{COMPOUND, INT, LIST, Nbt};
use super::scene::Scene;

/// At eight bytes a cell, this is a file of 64 MB.
const MOST_CELLS: u32 = 8_000_000;
/// The version of block states that the game has written since 1.21.60.
const STATE_VERSION: i32 = 18_168_865;

pub(super) fn structure(scene: &Scene) -> Result<Vec<u8>> {
    let indices = scene.dense([2, 1, 0], MOST_CELLS)?;
    // Dropping air from the palette turns its index into −1, which leaves the world's own block alone.
    let states = &scene.palette[1..];
    let layer = |nbt: &mut Nbt, layer: usize| {
        nbt.items(INT, indices.len(), &|nbt, place| {
            nbt.raw(if layer == 0 { i64::from(indices[place]) - 1 } else { -1 }, 4)
        });
    };
    let state = |nbt: &mut Nbt, index: usize| {
        nbt.string("name", &states[index].name);
        nbt.compound("states", &|nbt| {
            for (key, value) in &states[index].properties {
                if key.ends_with("_bit") { nbt.byte(key, *value == "true") } else { nbt.string(key, value) }
            }
        });
        nbt.int("version", STATE_VERSION);
    };
    let palette = |nbt: &mut Nbt| {
        nbt.list("block_palette", COMPOUND, states.len(), &state);
        nbt.compound("block_position_data", &|_| {});
    };
    Ok(Nbt::file("", true, &|nbt| {
        nbt.int("format_version", 1);
        nbt.int_list("size", scene.size);
        nbt.compound("structure", &|nbt| {
            nbt.list("block_indices", LIST, 2, &layer);
            nbt.empty_list("entities");
            nbt.compound("palette", &|nbt| nbt.compound("default", &palette));
        });
        nbt.int_list("structure_world_origin", scene.corner);
    }))
}
