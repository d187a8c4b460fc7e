//! A build as commands, for a game without mods.

use hangtime::glam::IVec3;
use hangtime::{Error, Result};

use super::scene::Scene;
use super::state::State;
use super::version::Version;
use crate::archive::zip;

/// The game silently ignores commands past this many, counting the one that runs the function.
const MOST_COMMANDS: usize = 65_536;

pub(super) fn function(scene: &Scene) -> Result<String> {
    if scene.cells.len() >= MOST_COMMANDS {
        let message = format!(
            "A function runs fewer than 65,536 commands, and this build has {} blocks. Use \"nbt\" or \"schem\", or build it in parts.",
            scene.cells.len()
        );
        return Err(Error::limit("format", message));
    }
    let states: Vec<String> = scene.palette.iter().map(State::to_string).collect();
    let command = |&(position, state): &(IVec3, u8)| {
        let IVec3 { x, y, z } = scene.corner + position;
        format!("setblock {x} {y} {z} {}\n", states[usize::from(state)])
    };
    let heading = "# Made with Hangtime. Blocks are set only where chunks are loaded, so stay near.\n";
    Ok([heading.into()].into_iter().chain(scene.cells.iter().map(command)).collect())
}

pub(super) fn data_pack(scene: &Scene, version: Version) -> Result<Vec<u8>> {
    // From format 88 a pack states a range. `setblock` is not likely to change, so the range is left wide.
    let formats = match version.pack_format {
        format @ ..88 => format!("\"pack_format\": {format}"),
        format => format!("\"min_format\": {format}, \"max_format\": 999"),
    };
    let name = &scene.name;
    let description =
        format!("{{\"pack\": {{\"description\": \"Run /function hangtime:{name}\", {formats}}}}}\n");
    let path = format!("data/hangtime/{}/{name}.mcfunction", version.function_folder());
    Ok(zip(&[("pack.mcmeta", description.as_bytes()), (&path, function(scene)?.as_bytes())]))
}
