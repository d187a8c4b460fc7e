use std::fmt::Debug;

use hangtime::Result;
use hangtime::catenary::*;
use hangtime::glam::{DVec3, IVec3};

implements!(Connect: Copy, Debug, Default, Eq, Send, Sync);
has_variants!(Connect { Corner, Face });

implements!(Axis: Copy, Debug, Eq, Send, Sync);
has_only!(Axis { X, Y, Z });

implements!(Fill: Copy, Debug, Eq, Send, Sync);
has_only!(Fill { Whole, Bottom, Top });

implements!(Block: Copy, Debug, Eq, Send, Sync);
has_fields!(Block { position: IVec3, axis: Axis, fill: Fill, part: Part });

implements!(Part: Copy, Debug, Eq, Send, Sync);
has_variants!(Part { Deck, Rail, Cable, Hanger, Tower, Light });

implements!(Style: Copy, Debug, Eq, Send, Sync);
has_variants!(Style { Rope, Suspension });

implements!(Bridge: Copy, Debug, Eq, Send, Sync);
has_fields!(Bridge { style: Style, width: usize, rails: bool, hanger_every: usize, tower_height: Option<usize>, light_every: Option<usize> });

implements!(Build<'static>: Copy, Debug, PartialEq, Send, Sync);
has_fields!(Build<'static> {
    posts: &'static [DVec3],
    hang: Hang,
    weight: f64,
    connect: Connect,
    deck_width: usize,
    slabs: bool,
    arch: bool,
    sags: Option<&'static [f64]>,
    thickness: usize,
    light_every: Option<usize>,
    bridge: Option<Bridge>
});

implements!(Hang: Copy, Debug, PartialEq, Send, Sync);
const _: fn(f64) -> Hang = Hang::Length;
const _: fn(f64) -> Hang = Hang::Slack;
const _: fn(f64) -> Hang = Hang::Sag;
const _: fn(f64) -> Hang = Hang::LowestHeight;
const _: fn(f64) -> Hang = Hang::Tension;

implements!(Chain: Copy, Debug, PartialEq, Send, Sync);
has_fields!(Chain { from: DVec3, to: DVec3, hang: Hang, up: DVec3, weight: f64 });

implements!(Shape: Copy, Debug, Eq, Send, Sync);
has_only!(Shape { Hanging, Vertical, Taut, TooShort });

implements!(Catenary: Copy, Debug, PartialEq, Send, Sync);

const _: fn(DVec3, DVec3, Hang) -> Chain = Chain::new;
const _: fn(&Chain) -> Result<Catenary> = Chain::solve;
const _: fn(f64, f64) -> Result<f64> = level_span;
const _: fn(&Catenary) -> Shape = Catenary::shape;
const _: [fn(&Catenary) -> f64; 2] = [Catenary::length, Catenary::sag];
const _: [fn(&Catenary) -> Option<f64>; 2] = [Catenary::a, Catenary::horizontal_tension];
const _: fn(&Catenary) -> Option<DVec3> = Catenary::vertex;
const _: fn(&Catenary) -> DVec3 = Catenary::lowest;
const _: fn(&Catenary) -> Option<[f64; 2]> = Catenary::end_tensions;
const _: fn(&Catenary) -> [f64; 2] = Catenary::end_angles;
const _: fn(&Catenary, usize) -> Result<Box<dyn ExactSizeIterator<Item = DVec3> + '_>> =
    |curve, count| Ok(Box::new(curve.points(count)?));
const _: fn(&'static [DVec3], Hang) -> Build<'static> = Build::new;
const _: fn(&Build<'static>) -> Result<Vec<Catenary>> = Build::curves;
const _: fn(&Build<'static>) -> Result<Vec<Block>> = Build::blocks;
const _: fn(&Build<'static>) -> Result<Vec<f64>> = Build::greatest_sags;
const _: fn(Style) -> Bridge = Bridge::new;
const _: fn(Bridge, &[Catenary]) -> usize = Bridge::tower_height_for;
const _: &[Part] = Part::ALL;
const _: fn(Part) -> &'static str = Part::name;
