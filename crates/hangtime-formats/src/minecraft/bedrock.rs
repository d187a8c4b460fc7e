//! Bedrock Edition's structure file, which is little-endian and not compressed, and a pack that holds one.

use hangtime::Result;
use uuid::Uuid;

use super::nbt::{COMPOUND, INT, LIST, Nbt};
use super::scene::Scene;
use super::version::Version;
use crate::archive::zip;

/// At eight bytes a cell, this is a file of 64 MB.
const MOST_CELLS: u32 = 8_000_000;
const ICON: &[u8] = include_bytes!("pack_icon.png");

pub(super) fn pack(scene: &Scene, version: Version) -> Result<Vec<u8>> {
    let structure = structure(scene, version)?;
    // The game refuses a second pack with the same id, so the ids come from the contents.
    let name = &scene.name;
    let pack_id = Uuid::new_v5(&Uuid::new_v5(&Uuid::NAMESPACE_OID, &structure), name.as_bytes());
    let module_id = Uuid::new_v5(&pack_id, b"data");
    let manifest = format!(
        r#"{{
  "format_version": 2,
  "header": {{
    "name": "Hangtime {name}",
    "description": "Run /structure load mystructure:{name} {x} {y} {z}",
    "uuid": "{pack_id}",
    "version": [1, 0, 0],
    "min_engine_version": [1, 16, 0]
  }},
  "modules": [{{ "type": "data", "uuid": "{module_id}", "version": [1, 0, 0] }}]
}}
"#,
        x = scene.corner.x,
        y = scene.corner.y,
        z = scene.corner.z,
    );
    Ok(zip(&[
        ("manifest.json", manifest.as_bytes()),
        ("pack_icon.png", ICON),
        (&format!("structures/{name}.mcstructure"), &structure),
    ]))
}

pub(super) fn structure(scene: &Scene, version: Version) -> Result<Vec<u8>> {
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
                match (value.parse(), value.parse()) {
                    (Ok(flag), _) => nbt.byte(key, flag),
                    (_, Ok(number)) => nbt.int(key, number),
                    _ => nbt.string(key, value),
                }
            }
        });
        nbt.int("version", version.registry().stamp);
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
