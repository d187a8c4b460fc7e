//! Text and bytes around the solver: firing tables in, robot code and Minecraft files out.

pub mod minecraft;
pub mod quantity;
pub mod robot;
pub mod table;

mod decimal;
mod units;
