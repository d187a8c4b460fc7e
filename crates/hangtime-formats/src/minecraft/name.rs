//! What a build is called in the game.
//!
//! The game keeps the first structure that it loads under a name, and one pack's name hides another's. So by default
//! the name comes from all that shapes the build.

use hangtime::catenary::Build;
use hangtime::{Error, Result};
use uuid::Uuid;

use super::Choices;

const LONGEST_NAME: usize = 64;

/// The `given` name as an id, or else one that no other build has.
pub fn build_name(build: &Build, choices: Choices, given: Option<&str>) -> Result<String> {
    let Some(given) = given else {
        let digest = Uuid::new_v5(&Uuid::NAMESPACE_OID, format!("{build:?} {choices:?}").as_bytes());
        let kind = if build.bridge.is_some() { "bridge" } else { "line" };
        return Ok(format!("{kind}_{:08x}", digest.as_fields().0));
    };
    // It goes into paths and commands.
    let name = given.trim().to_ascii_lowercase().replace([' ', '-'], "_");
    let is_allowed = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'_';
    if (1..=LONGEST_NAME).contains(&name.len()) && name.bytes().all(is_allowed) {
        return Ok(name);
    }
    let message =
        "`name` may have up to 64 letters from a to z, digits and spaces, as the game takes no others.";
    Err(Error::invalid("name", message))
}
