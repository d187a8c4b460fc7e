//! Bridges that a player can walk.
//!
//! Seen from above, each span is a [`strip`] of columns. The [`walkway`] gives each of those a level, in half blocks,
//! and finds the edge round them. All else is [`fittings`], which stand on that edge, so nothing takes up headroom.

mod fittings;
mod mending;
mod span;
mod strip;
mod walkway;

use fittings::Fittings;
use span::Span;
use walkway::Walkway;

use super::{Block, Build, Catenary, Hang};
use crate::{Error, Result, check, limits};

/// By default, a cable's lowest block is this far above the player's feet: clear of a rail and its light.
const CABLE_CLEARANCE: usize = 3;

/// What hangs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// The deck itself.
    Rope,
    /// Two cables, from towers, over a deck that runs evenly from post to post.
    Suspension,
}

/// A deck of slabs that starts and ends under a player's feet. Where half-block steps do not suffice, it has stairs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bridge {
    /// What hangs.
    pub style: Style,
    /// The walkable width, square to the line of the bridge. An even width has its extra lane on the right.
    pub width: usize,
    /// Whether rails enclose the deck.
    pub rails: bool,
    /// The level distance between a suspension bridge's hangers.
    pub hanger_every: usize,
    /// From the block of a player's feet up to a tower's top block. By default, enough for the sag.
    pub tower_height: Option<usize>,
    /// The level distance between lights, on each side.
    pub light_every: Option<usize>,
}

impl Bridge {
    /// Three blocks wide, with rails and no lights.
    pub fn new(style: Style) -> Self {
        Self { style, width: 3, rails: true, hanger_every: 3, tower_height: None, light_every: None }
    }

    pub(super) fn lay(self, build: &Build, curves: &[Catenary]) -> Result<Vec<Block>> {
        let tower_height = self.tower_height_for(curves);
        self.check_size(build, curves, tower_height)?;
        let spans = Span::all(self, build, curves)?;
        self.check_sags(build, &spans)?;
        let walkway = Walkway::new(&spans)?;
        Ok(Fittings::lay(self, &walkway, &spans, tower_height as i32))
    }

    pub(super) fn greatest_sags(self, build: &Build, curves: &[Catenary]) -> Result<Vec<f64>> {
        Ok(Span::all(self, build, curves)?.iter().map(|span| self.greatest_sag(span)).collect())
    }

    /// How far above the feet of a player at its post the top of each tower is.
    pub fn tower_height_for(self, curves: &[Catenary]) -> usize {
        let sag = curves.iter().map(Catenary::sag).fold(0.0, f64::max);
        self.tower_height.unwrap_or(match self.style {
            Style::Rope => 1,
            Style::Suspension => (sag.round() as usize).saturating_add(CABLE_CLEARANCE),
        })
    }

    fn greatest_sag(self, span: &Span) -> f64 {
        match self.style {
            Style::Rope => span.greatest_walkable_sag(),
            // The cable must stay above the rail.
            Style::Suspension => self.tower_height.map_or(f64::INFINITY, |height| height as f64 - 1.0),
        }
    }

    fn check_sags(self, build: &Build, spans: &[Span]) -> Result<()> {
        let sags_too_far = |span: &Span| match self.style {
            Style::Rope => !span.is_walkable(),
            Style::Suspension => span.curve.sag() > self.greatest_sag(span) + span::ROUNDING,
        };
        let Some(index) = spans.iter().position(sags_too_far) else { return Ok(()) };
        let trouble = match self.style {
            Style::Rope => "makes the deck too steep to walk, even on stairs",
            Style::Suspension => "hangs the cables below the rails, with this `bridge.tower_height`",
        };
        if build.sags.is_some() {
            let greatest = self.greatest_sag(&spans[index]);
            let message = format!(
                "One of the `sags` {trouble}. The greatest that works in span {} is {greatest}.",
                index + 1
            );
            return Err(Error::invalid("sags", message));
        }
        let greatest = spans.iter().map(|span| self.greatest_sag(span)).fold(f64::INFINITY, f64::min);
        let field = build.hang.field();
        Err(Error::invalid(
            field,
            format!("That `{field}` {trouble}. The greatest sag that works is {greatest}."),
        ))
    }

    pub(super) fn check(self, build: &Build) -> Result<()> {
        check::whole("bridge.width", self.width, 1, limits::DECK_WIDTH)?;
        check::whole("bridge.hanger_every", self.hanger_every, 1, limits::BLOCKS)?;
        check::whole("bridge.tower_height", self.tower_height.unwrap_or(1), 1, limits::TOWER_HEIGHT)?;
        check::whole("bridge.light_every", self.light_every.unwrap_or(1), 1, limits::BLOCKS)?;
        let is_suspension = self.style == Style::Suspension;
        let has_lowest_height = matches!(build.hang_of(0), Hang::LowestHeight(_));
        let clashes = [
            ("deck_width", build.deck_width > 1, "give `bridge.width`"),
            ("thickness", build.thickness > 1, "its deck is of slabs"),
            ("light_every", build.light_every.is_some(), "give `bridge.light_every`"),
            ("arch", is_suspension && build.arch, "a suspension bridge's cables hang"),
            ("lowest_height", is_suspension && has_lowest_height, "give the cables' `sag`"),
        ];
        match clashes.into_iter().find(|&(_, is_present, _)| is_present) {
            Some((field, _, reason)) => Err(Error::unsupported(field, "bridge", reason)),
            None => Ok(()),
        }
    }

    /// Refuses a bridge that could have too many blocks, before any is laid.
    fn check_size(self, build: &Build, curves: &[Catenary], tower_height: usize) -> Result<()> {
        // On a diagonal, a block's length of each side has √2 columns, each with a kerb, two rails and a cable.
        const BESIDE_THE_DECK: f64 = 12.0;
        let width = self.width as f64;
        let height = tower_height as f64;
        let hangers =
            if self.style == Style::Suspension { 2.0 * height / self.hanger_every as f64 } else { 0.0 };
        let blocks_of = |curve: &Catenary| {
            let length = curve.chain.from.distance(curve.chain.to);
            let landing_and_towers = width * width + 8.0 * (height + width);
            length * (width + BESIDE_THE_DECK + hangers) + landing_and_towers
        };
        if curves.iter().map(blocks_of).sum::<f64>() <= limits::BLOCKS as f64 {
            return Ok(());
        }
        let message =
            "This `bridge` could take more than 1,000,000 blocks; make it shorter, narrower or less slack.";
        Err(Error::limit(build.far_end_field(), message))
    }
}
