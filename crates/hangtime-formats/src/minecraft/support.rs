//! Blocks that would fall or pop off. A build hangs in the air, so none is written where it would not stay.

use hangtime::catenary::{Build, Part, Style};
use hangtime::{Error, Result};

use super::material::{Material, Shape};

/// Besides whole cubes, these need nothing to hold them. They go by the last word of their names.
const FREE: &str = "air bars campfire cauldron chain chest cobweb composter conduit core fence gate grindstone head \
    hopper lectern light mud pane path rod sand sensor shelf shrieker skull slab stairs stand statue stonecutter table \
    trapdoor wall block detector pot";
/// Each with a block that looks like it, and stays.
const FALLING: [(&str, &str); 5] = [
    ("sand", "sandstone"),
    ("red_sand", "red_sandstone"),
    ("suspicious_sand", "sandstone"),
    ("gravel", "andesite"),
    ("suspicious_gravel", "andesite"),
];

/// Checks each part that a `build` has. `materials` gives a part's material, and the field that chose it.
pub(super) fn check<'m>(
    build: &Build,
    materials: &dyn Fn(Part) -> (&'m Material, &'static str),
) -> Result<()> {
    let has_lights = build.bridge.map_or(build.light_every, |bridge| bridge.light_every).is_some();
    let has_rails = build.bridge.is_some_and(|bridge| bridge.rails);
    let is_suspended = build.bridge.is_some_and(|bridge| bridge.style == Style::Suspension);
    let parts = [
        (Part::Rail, has_rails),
        (Part::Tower, build.bridge.is_some()),
        (Part::Cable, is_suspended || build.bridge.is_none()),
        (Part::Hanger, is_suspended || build.bridge.is_none() && has_lights),
    ];
    for (part, _) in parts.into_iter().filter(|&(_, is_present)| is_present) {
        let (material, field) = materials(part);
        check_free(material, field, "oak_fence")?;
    }
    if !has_lights {
        return Ok(());
    }

    let (light, field) = materials(Part::Light);
    let name = light.name();
    let is_lantern = light.shape != Shape::Cube && name.ends_with("lantern");
    let stands = is_lantern || name.ends_with("candle") || name.ends_with("torch") && !name.contains("wall");
    let refuse = |fault: String| Err(Error::invalid(field, format!("For `{field}`, {name} {fault}.")));
    let is_hung = build.bridge.is_none();
    if !stands || light.is_unchecked {
        return check_free(light, field, "lantern");
    } else if is_hung && !is_lantern {
        return refuse("cannot hang under a line, and would pop off. Use lantern or sea_lantern".into());
    } else if light.typed("hanging").is_some_and(|typed| typed != is_hung.to_string()) {
        return refuse(
            "would pop off in that state. Leave “hanging” out, and it hangs or stands to suit".into(),
        );
    }
    let holders = [(Part::Hanger, is_hung), (Part::Rail, has_rails), (Part::Tower, !is_hung)];
    let mut holders = holders.into_iter().filter(|&(_, is_present)| is_present);
    match holders.find(|&(part, _)| !holds_a_light(materials(part).0, part)) {
        Some((part, _)) => refuse(format!(
            "would pop off {}. Use sea_lantern, or another {}",
            materials(part).0.name(),
            part.name()
        )),
        None => Ok(()),
    }
}

/// `usual` is a block to suggest, if none is more like it.
fn check_free(material: &Material, field: &'static str, usual: &str) -> Result<()> {
    let name = material.name();
    let falling = FALLING.iter().find(|(known, _)| *known == name).map(|&(_, alike)| alike);
    let fault = if let Some(alike) = falling.or(name.strip_suffix("_powder")) {
        format!("would fall. Use {alike}")
    } else if material.is_unchecked || is_free(material, &name) {
        return Ok(());
    } else {
        format!("does not stay in the air. Use a block that does, such as {usual}")
    };
    Err(Error::invalid(field, format!("For `{field}`, {name} {fault}.")))
}

fn is_free(material: &Material, name: &str) -> bool {
    let last_word = name.rsplit('_').next().unwrap_or_default();
    material.is_cube() && name != "chorus_flower" || FREE.split_whitespace().any(|word| word == last_word)
}

/// A torch or a lantern needs the middle of a face. Rails lie level, and towers and hangers are upright.
fn holds_a_light(material: &Material, part: Part) -> bool {
    let name = material.name();
    let is_upright = part != Part::Rail && material.typed("axis").is_none_or(|axis| axis == "y");
    material.shape != Shape::Other
        || material.is_unchecked
        || is_upright && (name.ends_with("chain") || name.ends_with("_rod"))
}
