//! The solver as one source file for a game. Nothing in it is generated: these are the files that the tests run.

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
