//! Ready-made choices for a build.

use serde::{Serialize, Serializer};
use tsify::Tsify;

/// What the chain lab fills in when the reader has not chosen.
#[derive(Clone, Copy, Debug, Serialize, Tsify)]
pub struct FirstChoices {
    /// What a new arch is made of.
    arch_block: &'static str,
    /// The blocks between a new bridge's lights.
    light_every: usize,
    /// The slack of a chain that had to be lengthened to reach its ends.
    reaching_slack: f64,
}

pub(super) const FIRST_CHOICES: FirstChoices =
    FirstChoices { arch_block: "stone_bricks", light_every: 8, reaching_slack: 0.1 };

/// Some parts' blocks. The others keep their usual ones.
#[derive(Clone, Copy, Debug, Serialize, Tsify)]
pub struct Preset {
    label: &'static str,
    #[serde(serialize_with = "as_map")]
    #[tsify(type = "Materials")]
    blocks: &'static [(&'static str, &'static str)],
}

fn as_map<S: Serializer>(blocks: &[(&str, &str)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(blocks.iter().copied())
}

/// Every release has these blocks.
pub(super) const PRESETS: [Preset; 5] = [
    Preset { label: "Spruce", blocks: &[] },
    Preset {
        label: "Jungle",
        blocks: &[
            ("deck", "jungle_slab"),
            ("rail", "jungle_fence"),
            ("tower", "jungle_log"),
            ("cable", "jungle_leaves"),
            ("light", "torch"),
        ],
    },
    Preset {
        label: "Castle",
        blocks: &[
            ("deck", "stone_brick_slab"),
            ("rail", "stone_brick_wall"),
            ("tower", "stone_bricks"),
            ("cable", "iron_bars"),
        ],
    },
    Preset {
        label: "Golden Gate",
        blocks: &[
            ("deck", "smooth_stone_slab"),
            ("rail", "iron_bars"),
            ("tower", "red_concrete"),
            ("cable", "red_concrete"),
            ("light", "sea_lantern"),
        ],
    },
    Preset {
        label: "Nether",
        blocks: &[
            ("deck", "blackstone_slab"),
            ("rail", "crimson_fence"),
            ("tower", "polished_basalt"),
            ("cable", "nether_brick_fence"),
            ("light", "soul_lantern"),
        ],
    },
];
