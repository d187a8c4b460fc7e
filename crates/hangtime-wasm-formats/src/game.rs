//! `game_code`, and what else the page for game programmers saves.

use hangtime_formats::game::{self, Demo, Language};
use hangtime_js::{self as js, Answer, choice, request};
use hangtime_labs::towers::TowersSetup;
use hangtime_labs::towers::layout::{Road, TOWERS, WALL};
use tsify::Ts;
use wasm_bindgen::prelude::*;

choice! {
    /// The language of the file.
    GameLanguage -> Language {
        CSharp = "csharp" => Language::CSharp,
        GdScript = "gdscript" => Language::GdScript,
    }
}

request! {
    /// Which file to give.
    GameCodeRequest {
        language: GameLanguage,
    } optional {}
}

/// A solver for a game, as one source file.
#[wasm_bindgen]
pub fn game_code(request: Ts<GameCodeRequest>) -> Answer<String> {
    js::call(&request, |request, _| Ok(game::source(request.language.value()).into()))
}

/// The addon for Godot, as a zip.
#[wasm_bindgen]
pub fn godot_addon() -> Vec<u8> {
    game::addon()
}

/// The towers lab's scene as a project for Godot, in a zip.
#[wasm_bindgen]
pub fn godot_demo(setup: Ts<TowersSetup>) -> Answer<Vec<u8>> {
    js::call(&setup, |setup, _| {
        let road = Road::default();
        let demo = Demo {
            turret: setup.turret()?,
            reload_time: setup.reload_time,
            spread: setup.spread.to_radians(),
            towers: &TOWERS,
            wall: WALL,
            road: &road.corners,
            creeps: &road.starts(),
            creep_speed: setup.creep_speed,
        };
        Ok(demo.project())
    })
}

/// The component for Unity.
#[wasm_bindgen]
pub fn unity_component() -> String {
    game::UNITY_COMPONENT.into()
}
