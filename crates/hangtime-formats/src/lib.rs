//! Text and bytes around the solver: firing tables in, robot code, game code and Minecraft files out.

pub mod game;
pub mod minecraft;
pub mod quantity;
pub mod robot;
pub mod table;

mod decimal;
mod units;
