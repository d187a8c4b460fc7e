//! `game_code`.

use hangtime_formats::game::{self, Language};
use hangtime_js::{self as js, Answer, choice, request};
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
