//! All that the chain lab shows for a set-up.

use glam::{DVec3, IVec3};
use hangtime::catenary::{Block, Build, Catenary, Chain, Hang, Part};
use hangtime::flight::Allowance;
use hangtime::{Error, Result};
use hangtime_formats::minecraft::usual_block;
use serde::Serialize;
use tsify::Tsify;

use super::suiting::next_post;
use super::{Measures, Study};

/// The most posts that the lab takes.
pub const MOST_POSTS: usize = 200;
/// Over all the spans.
const MOST_POINTS: usize = 25_600;
/// About how many blocks a bridge has besides its deck, for each one of its length.
const BESIDE_THE_DECK: usize = 15;

/// All that the chain lab is given.
#[derive(Clone, Copy, Debug)]
pub struct Setup<'a> {
    /// Its posts and how far it hangs, and what is to be built.
    pub build: Build<'a>,
    /// The way that the chain does not hang. For an arch it points down.
    pub up: DVec3,
    /// Whether blocks are on show. Then the posts are floored to them.
    pub shows_blocks: bool,
    /// The points wanted along each span.
    pub count: usize,
    /// Where the reader starts Newton's method, as a multiple of the true a.
    pub newton_start: f64,
}

/// The curves, and any blocks.
#[derive(Debug)]
pub struct Model {
    /// As they are drawn.
    pub posts: Vec<DVec3>,
    /// Between each pair of those.
    pub spans: Vec<Catenary>,
    /// The points to draw along each.
    pub count: usize,
    /// Of the first span.
    pub study: Study,
    /// Each way of saying how far it hangs.
    pub measures: Measures,
    /// Where one more post would stand.
    pub next_post: DVec3,
    /// If they are on show.
    pub blocks: Option<Vec<Block>>,
    /// Of a bridge that is on show.
    pub clearances: Option<Clearances>,
    /// What each part is made of by default, in the order of [`Part::ALL`].
    pub usual_blocks: Vec<&'static str>,
}

/// How far a bridge's spans may sag, and the towers that it has for the sag that was asked.
#[derive(Debug, Serialize, Tsify)]
pub struct Clearances {
    greatest_sags: Vec<f64>,
    /// 0 for a plain line.
    tower_height: usize,
}

impl Clearances {
    /// It answers for a sag that is too great to build.
    pub fn new(build: &Build) -> Result<Self> {
        let curves = build.curves()?;
        let tower_height = build.bridge.map_or(0, |bridge| bridge.tower_height_for(&curves));
        Ok(Self { greatest_sags: build.greatest_sags()?, tower_height })
    }
}

impl Model {
    /// `None` if the `allowance` is not enough. A block costs about as much as one of the integrator's steps.
    pub fn new(
        Setup { build, up, shows_blocks, count, newton_start }: Setup,
        allowance: &Allowance,
    ) -> Result<Option<Self>> {
        if !(2..=MOST_POSTS).contains(&build.posts.len()) {
            let message = format!(
                "`posts` must be from 2 to {MOST_POSTS} positions, such as 0 70 0; 30 70 0; 50 74 20."
            );
            return Err(Error::invalid("posts", message));
        }
        let has_bridge = shows_blocks && build.bridge.is_some();
        // This also checks that the sags suit the posts.
        let clearances = (has_bridge || build.sags.is_some()).then(|| Clearances::new(&build)).transpose()?;
        let posts: Vec<DVec3> =
            build.posts.iter().map(|post| if shows_blocks { post.floor() } else { *post }).collect();
        let chain = |index: usize| {
            let hang = build.sags.map_or(build.hang, |sags| Hang::Sag(sags[index]));
            let mut chain = Chain::new(posts[index], posts[index + 1], hang);
            (chain.up, chain.weight) = (up, build.weight);
            chain
        };
        let spans: Vec<Catenary> =
            (0..posts.len() - 1).map(|index| chain(index).solve()).collect::<Result<_>>()?;

        let section =
            build.bridge.map_or(build.deck_width * build.thickness, |bridge| bridge.width + BESIDE_THE_DECK);
        let size = spans.iter().map(Catenary::length).sum::<f64>() * section as f64;
        if shows_blocks && !allowance.spend(size as usize) {
            return Ok(None);
        }
        let study = Study::new(&chain(0), newton_start)?;
        Ok(Some(Self {
            count: count.min(MOST_POINTS / posts.len()),
            measures: Measures::new(&build, &spans, &study),
            next_post: next_post(posts[posts.len() - 2], posts[posts.len() - 1], up),
            study,
            blocks: shows_blocks.then(|| build.blocks()).transpose()?,
            clearances: clearances.filter(|_| has_bridge),
            usual_blocks: Part::ALL.iter().map(|&part| usual_block(part, &build)).collect(),
            posts,
            spans,
        }))
    }

    /// The corners of the box that holds the blocks and the first post.
    pub fn corners(&self) -> [IVec3; 2] {
        let anchor = self.posts[0].floor().as_ivec3();
        let positions = self.blocks.iter().flatten().map(|block| block.position);
        positions.fold([anchor; 2], |[least, most], at| [least.min(at), most.max(at)])
    }
}
