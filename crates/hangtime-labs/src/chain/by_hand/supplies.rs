//! What to bring, and what it is all made from.

use hangtime::catenary::{Block, Fill};
use hangtime_formats::minecraft::{Guide, counterpart};
use serde::Serialize;
use tsify::Tsify;

/// Each wood, with what its planks come from and how many each gives.
const WOODS: [(&str, &str, usize); 12] = [
    ("oak", "oak_log", 4),
    ("spruce", "spruce_log", 4),
    ("birch", "birch_log", 4),
    ("jungle", "jungle_log", 4),
    ("acacia", "acacia_log", 4),
    ("dark_oak", "dark_oak_log", 4),
    ("mangrove", "mangrove_log", 4),
    ("cherry", "cherry_log", 4),
    ("pale_oak", "pale_oak_log", 4),
    ("crimson", "crimson_stem", 4),
    ("warped", "warped_stem", 4),
    ("bamboo", "bamboo_block", 2),
];

/// Items by name, each with its count.
type Tally = Vec<(String, usize)>;

/// Two lists of the same build.
#[derive(Debug, Serialize, Tsify)]
pub struct Supplies {
    /// What is placed. A double slab takes two.
    #[tsify(type = "[string, number][]")]
    pub items: Tally,
    /// The logs, stone and iron to make those. An item whose recipe is not known here stands for itself.
    #[tsify(type = "[string, number][]")]
    pub raw: Tally,
}

/// One use of a crafting table or a stonecutter.
struct Recipe {
    makes: usize,
    takes: Tally,
}

impl Supplies {
    /// The `guide` has the name of each part's block.
    pub fn new(blocks: &[Block], guide: &Guide) -> Self {
        let mut items = Tally::new();
        for block in blocks {
            let name =
                if block.stairs.is_some() { &guide.stairs } else { &guide.blocks[block.part as usize] };
            add(&mut items, name, if name.ends_with("_slab") && block.fill == Fill::Whole { 2 } else { 1 });
        }
        Self { raw: raw_materials(items.clone()), items }
    }
}

fn add(tally: &mut Tally, name: &str, count: usize) {
    match tally.iter_mut().find(|(known, _)| known == name) {
        Some((_, total)) => *total += count,
        None => tally.push((name.into(), count)),
    }
}

/// Planks and nuggets are made last, when it is known how many all else takes.
fn raw_materials(mut tally: Tally) -> Tally {
    let is_shared = |name: &str| name.ends_with("_planks") || name == "iron_nugget";
    let next = |tally: &Tally| {
        let craftable =
            tally.iter().enumerate().filter_map(|(index, (name, _))| Some((index, recipe(name)?)));
        craftable.min_by_key(|&(index, _)| is_shared(&tally[index].0))
    };
    while let Some((index, Recipe { makes, takes })) = next(&tally) {
        let (_, wanted) = tally.remove(index);
        for (name, count) in takes {
            add(&mut tally, &name, count * wanted.div_ceil(makes));
        }
    }
    tally
}

fn recipe(name: &str) -> Option<Recipe> {
    let of = |makes: usize, takes: &[(&str, usize)]| {
        Some(Recipe { makes, takes: takes.iter().map(|&(name, count)| (name.into(), count)).collect() })
    };
    let (stuff, kind) = name.rsplit_once('_').unwrap_or(("", name));
    if let Some(&(_, log, planks_in_a_log)) = WOODS.iter().find(|(wood, ..)| *wood == stuff) {
        let planks = &format!("{stuff}_planks");
        return match kind {
            "planks" => of(planks_in_a_log, &[(log, 1)]),
            "slab" => of(6, &[(planks, 3)]),
            "stairs" => of(4, &[(planks, 6)]),
            // Three fences take four planks and two sticks, and sticks are made four at a time from two planks.
            "fence" => of(6, &[(planks, 10)]),
            "wood" | "hyphae" => of(3, &[(log, 4)]),
            _ => None,
        };
    }
    match (name, kind) {
        ("chain" | "iron_chain", _) => of(1, &[("iron_ingot", 1), ("iron_nugget", 2)]),
        ("lantern", _) => of(1, &[("iron_nugget", 8), ("torch", 1)]),
        ("iron_bars", _) => of(16, &[("iron_ingot", 6)]),
        ("iron_nugget", _) => of(9, &[("iron_ingot", 1)]),
        ("stone_bricks", _) => of(1, &[("stone", 1)]),
        (_, "slab") => of(2, &[(counterpart(name)?, 1)]),
        (_, "stairs" | "wall") => of(1, &[(counterpart(&format!("{stuff}_slab"))?, 1)]),
        _ => None,
    }
}
