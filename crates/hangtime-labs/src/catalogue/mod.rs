//! What the labs offer by name, and the values that they start with. The build copies this into the front end.

mod bodies;
mod defaults;
mod games;
mod materials;
mod seasons;
mod units;

pub use bodies::{Body, Object, ObjectName, Place, WorldName};
pub use defaults::Defaults;
pub use games::{EngineName, Game, GameName, Language};
pub use materials::{FirstChoices, Preset};
pub use seasons::Seasons;
use serde::Serialize;
use tsify::Tsify;
pub use units::{UnitSystem, Units};

/// The g of textbooks, in m/s².
pub const TEXTBOOK_GRAVITY: f64 = 9.8;

/// Each list pairs names with what they stand for.
#[derive(Debug, Serialize, Tsify)]
pub struct Catalogue {
    worlds: Vec<(WorldName, Place)>,
    objects: Vec<(ObjectName, Object)>,
    games: Vec<(GameName, Game)>,
    materials: Vec<Preset>,
    first_choices: FirstChoices,
    defaults: Defaults,
    textbook_gravity: f64,
    most_posts: usize,
}

impl Default for Catalogue {
    fn default() -> Self {
        Self {
            worlds: WorldName::ALL.iter().map(|&name| (name, name.value())).collect(),
            objects: ObjectName::ALL.iter().map(|&name| (name, name.value())).collect(),
            games: GameName::ALL.iter().map(|&name| (name, name.value())).collect(),
            materials: materials::PRESETS.into(),
            first_choices: materials::FIRST_CHOICES,
            defaults: Defaults::default(),
            textbook_gravity: TEXTBOOK_GRAVITY,
            most_posts: crate::chain::MOST_POSTS,
        }
    }
}
