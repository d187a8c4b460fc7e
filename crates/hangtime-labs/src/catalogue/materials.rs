//! Ready-made choices of blocks for a bridge.

use serde::{Serialize, Serializer};
use tsify::Tsify;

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
