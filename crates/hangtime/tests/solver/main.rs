//! The solver, judged by reference cases, published results, and models written separately here.

mod aim_advice;
mod aim_clear;
mod aim_diagnosis;
mod aim_planted;
mod aim_turrets;
mod blocks;
mod bridges;
mod catenary;
mod gravity;
mod heatmap;
mod judge;
mod landings;
mod media;
mod motion;
mod reference;
mod seeded;
mod shot;
