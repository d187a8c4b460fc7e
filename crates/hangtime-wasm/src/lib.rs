//! The bridge to JavaScript: convert, call, convert. Every export is stateless.
//!
//! `api` is the package's public surface. `labs` is what only the interactive figures need, and may change.
//! The TypeScript types are generated from the structs here, so their doc comments are written for JavaScript callers.

pub mod api;
pub mod labs;
