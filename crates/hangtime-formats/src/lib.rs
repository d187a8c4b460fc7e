//! Text and bytes around the solver: firing tables in, robot code, game code, course packages and Minecraft files out.

pub mod game;
pub mod minecraft;
pub mod quantity;
pub mod robot;
pub mod scorm;
pub mod table;

mod archive;
mod decimal;
mod units;
