//! Java Edition's three binary formats.

use hangtime::Result;
use hangtime::glam::IVec3;

use super::nbt::{COMPOUND, Nbt};
use super::scene::Scene;
use super::version::Version;
use crate::archive::gzip;

/// An editor holds the whole box in memory, air and all.
const MOST_CELLS: u32 = 64_000_000;
/// x fastest, then z, then y.
const ORDER: [usize; 3] = [0, 2, 1];

pub(super) fn schematic(scene: &Scene, version: Version) -> Result<Vec<u8>> {
    let mut varints = Vec::new();
    for index in scene.dense(ORDER, MOST_CELLS)? {
        varints.push(index);
        varints.extend((index >= 0x80).then_some(1));
    }
    // WorldEdit knows the format by the root's name.
    Ok(gzip(&Nbt::file("Schematic", false, &|nbt| {
        nbt.int("Version", 2);
        nbt.int("DataVersion", version.data_version);
        nbt.short("Width", scene.size.x);
        nbt.short("Height", scene.size.y);
        nbt.short("Length", scene.size.z);
        nbt.int_array("Offset", scene.corner);
        nbt.compound("Metadata", &|nbt| {
            axes(nbt, ["WEOffsetX", "WEOffsetY", "WEOffsetZ"], scene.corner - scene.anchor)
        });
        nbt.int("PaletteMax", scene.palette.len() as i32);
        nbt.compound("Palette", &|nbt| {
            scene.palette.iter().zip(0..).for_each(|(state, index)| nbt.int(&state.to_string(), index))
        });
        nbt.byte_array("BlockData", &varints);
        nbt.empty_list("BlockEntities");
        nbt.empty_list("Entities");
    })))
}

pub(super) fn litematic(scene: &Scene, version: Version) -> Result<Vec<u8>> {
    let indices = scene.dense(ORDER, MOST_CELLS)?;
    let bits = scene.palette.len().next_power_of_two().ilog2().max(2) as usize;
    let mut longs = vec![0_u64; (indices.len() * bits).div_ceil(64)];
    for (place, &index) in indices.iter().enumerate().filter(|(_, index)| **index != 0) {
        // An entry may straddle two longs.
        for bit in 0..bits {
            longs[(place * bits + bit) / 64] |= u64::from(index >> bit & 1) << ((place * bits + bit) % 64);
        }
    }
    let point = |nbt: &mut Nbt, name: &str, value: IVec3| {
        nbt.compound(name, &|nbt| axes(nbt, ["x", "y", "z"], value))
    };
    let region = |nbt: &mut Nbt| {
        point(nbt, "Position", scene.corner - scene.anchor);
        point(nbt, "Size", scene.size);
        palette(nbt, "BlockStatePalette", scene);
        nbt.long_array("BlockStates", &longs);
        ["TileEntities", "Entities", "PendingBlockTicks", "PendingFluidTicks"]
            .iter()
            .for_each(|name| nbt.empty_list(name));
    };
    Ok(gzip(&Nbt::file("", false, &|nbt| {
        nbt.int("Version", version.litematic());
        nbt.int("SubVersion", 1);
        nbt.int("MinecraftDataVersion", version.data_version);
        nbt.compound("Metadata", &|nbt| {
            let IVec3 { x, y, z } = scene.anchor;
            nbt.string("Name", &scene.name);
            nbt.string("Author", "Hangtime");
            nbt.string("Description", &format!("Put the origin at {x} {y} {z}"));
            nbt.int("RegionCount", 1);
            nbt.int("TotalVolume", indices.len() as i32);
            nbt.int("TotalBlocks", scene.cells.len() as i32);
            nbt.long("TimeCreated", 0);
            nbt.long("TimeModified", 0);
            point(nbt, "EnclosingSize", scene.size);
        });
        nbt.compound("Regions", &|nbt| nbt.compound(&scene.name, &region));
    })))
}

pub(super) fn structure(scene: &Scene, version: Version) -> Vec<u8> {
    gzip(&Nbt::file("", false, &|nbt| {
        nbt.int("DataVersion", version.data_version);
        nbt.int_list("size", scene.size);
        palette(nbt, "palette", scene);
        nbt.list("blocks", COMPOUND, scene.cells.len(), &|nbt, index| {
            nbt.int_list("pos", scene.cells[index].0);
            nbt.int("state", scene.cells[index].1.into());
        });
        nbt.empty_list("entities");
    }))
}

fn axes(nbt: &mut Nbt, names: [&str; 3], value: IVec3) {
    (0..3).for_each(|axis| nbt.int(names[axis], value[axis]));
}

fn palette(nbt: &mut Nbt, name: &str, scene: &Scene) {
    nbt.list(name, COMPOUND, scene.palette.len(), &|nbt, index| {
        let state = &scene.palette[index];
        nbt.string("Name", &state.name);
        if !state.properties.is_empty() {
            nbt.compound("Properties", &|nbt| {
                state.properties.iter().for_each(|(key, value)| nbt.string(key, value))
            });
        }
    });
}
