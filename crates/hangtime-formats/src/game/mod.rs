//! What a game programmer takes away. Only the demo's main scene is generated: the rest are the files that the tests run.

mod godot;

pub use godot::{Demo, addon};

/// A turret to drop onto a `GameObject` in Unity. It needs the C# file.
pub const UNITY_COMPONENT: &str = include_str!("HangtimeTurret.cs");

/// A language that games are written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    /// For Unity, Godot and plain .NET.
    CSharp,
    /// For Godot 4.
    GdScript,
}

/// The whole file.
pub fn source(language: Language) -> &'static str {
    match language {
        Language::CSharp => include_str!("Hangtime.cs"),
        Language::GdScript => include_str!("hangtime.gd"),
    }
}
