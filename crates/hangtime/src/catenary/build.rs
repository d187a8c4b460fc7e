//! A request for blocks, and its checks.

use glam::{DVec3, IVec3};

use super::{Block, Bridge, Catenary, Chain, Connect, Hang};
use crate::{Error, Result, check, limits};

/// A request to lay chains in blocks, with y up.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Build<'a> {
    /// Two or more points to hang between. Each is floored to its block, and the chain hangs from that block's centre.
    /// For a bridge, they are where a player's feet are.
    pub posts: &'a [DVec3],
    /// How far each span hangs.
    pub hang: Hang,
    /// A sag for each span, in place of `hang`.
    pub sags: Option<&'a [f64]>,
    /// The weight of a unit of length, for [`Hang::Tension`].
    pub weight: f64,
    /// How each block of a plain line touches the next.
    pub connect: Connect,
    /// Blocks side by side in a plain line, along whichever of x and z lies more nearly across the span.
    pub deck_width: usize,
    /// Blocks through a plain line, in the plane of its curve.
    pub thickness: usize,
    /// Whether a plain line steps by half blocks.
    pub slabs: bool,
    /// The level distance between lights that hang under a plain line.
    pub light_every: Option<usize>,
    /// Whether to turn the curve upside down.
    pub arch: bool,
    /// Makes it a bridge that can be walked, and not a plain line.
    pub bridge: Option<Bridge>,
}

impl<'a> Build<'a> {
    /// A thin line of whole blocks.
    pub fn new(posts: &'a [DVec3], hang: Hang) -> Self {
        Self {
            posts,
            hang,
            sags: None,
            weight: 1.0,
            connect: Connect::Corner,
            deck_width: 1,
            thickness: 1,
            slabs: false,
            light_every: None,
            arch: false,
            bridge: None,
        }
    }

    /// The smooth curve of each span, between the centres of its end blocks.
    pub fn curves(&self) -> Result<Vec<Catenary>> {
        self.check()?;
        let up = if self.arch { DVec3::NEG_Y } else { DVec3::Y };
        let chain = |(span, ends): (usize, &[DVec3])| Chain {
            up,
            weight: self.weight,
            ..Chain::new(ends[0].floor(), ends[1].floor(), self.hang_of(span))
        };
        self.posts.windows(2).enumerate().map(|span| chain(span).solve()).collect()
    }

    /// The blocks, each once. A span that is too short is laid straight.
    ///
    /// A plain line's are in order from the first post. Each touches the one before, except where the line is widened,
    /// or a chain folds back within one column.
    pub fn blocks(&self) -> Result<Vec<Block>> {
        let curves = self.curves()?;
        match self.bridge {
            Some(bridge) => bridge.lay(self, &curves),
            None => self.lay_line(&curves),
        }
    }

    /// For each span, the greatest sag at which it can be built, to a hundredth of a block. It may be infinite.
    pub fn greatest_sags(&self) -> Result<Vec<f64>> {
        let curves = self.curves()?;
        match self.bridge {
            Some(bridge) => bridge.greatest_sags(self, &curves),
            None => Ok(vec![f64::INFINITY; curves.len()]),
        }
    }

    pub(super) fn hang_of(&self, span: usize) -> Hang {
        self.sags.map_or(self.hang, |sags| Hang::Sag(sags[span]))
    }

    pub(super) fn ends_of(&self, span: usize) -> [IVec3; 2] {
        [span, span + 1].map(|post| self.posts[post].floor().as_ivec3())
    }

    /// The field that holds the last post.
    pub(super) fn far_end_field(&self) -> &'static str {
        if self.posts.len() > 2 { "posts" } else { "to" }
    }

    fn check(&self) -> Result<()> {
        self.check_posts()?;
        check::whole("deck_width", self.deck_width, 1, limits::DECK_WIDTH)?;
        check::whole("thickness", self.thickness, 1, limits::THICKNESS)?;
        check::whole("light_every", self.light_every.unwrap_or(1), 1, limits::BLOCKS)?;
        if let Some(sags) = self.sags {
            self.check_sags(sags)?;
        }
        if self.arch && matches!(self.hang, Hang::LowestHeight(_)) {
            return Err(Error::invalid(
                "arch",
                "`arch` does not combine with `lowest_height`; give its height as `sag`.",
            ));
        }
        match self.bridge {
            Some(bridge) => bridge.check(self),
            None if self.slabs && self.thickness > 1 => {
                Err(Error::unsupported("thickness", "slabs", "a line of slabs is half a block thick"))
            }
            None => Ok(()),
        }
    }

    fn check_posts(&self) -> Result<()> {
        check::count("posts", self.posts.len(), 2, limits::POSTS)?;
        for (index, &post) in self.posts.iter().enumerate() {
            let field = if self.posts.len() > 2 { "posts" } else { ["from", "to"][index] };
            check::vector(field, post)?;
            if post.abs().max_element() > limits::BLOCK_COORDINATE {
                return Err(Error::limit(
                    field,
                    format!("Block coordinates in `{field}` must be within ±100,000,000."),
                ));
            }
        }
        Ok(())
    }

    fn check_sags(&self, sags: &[f64]) -> Result<()> {
        let spans = self.posts.len() - 1;
        if sags.len() != spans {
            let message = format!("`sags` must have one number for each span: {spans}, not {}.", sags.len());
            return Err(Error::invalid("sags", message));
        }
        sags.iter().try_for_each(|&sag| check::non_negative("sags", sag))
    }
}
