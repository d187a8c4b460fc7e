//! All that the chain lab shows for a set-up.

use glam::{DVec3, IVec3};
use hangtime::catenary::{Block, Build, Catenary, Chain, Hang, Part, Style};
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

/// Sags that agree this well differ only by rounding.
const ROUNDING: f64 = 1e-9;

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
    /// Between each pair of those; or for a suspension bridge, between the tops of their towers.
    pub spans: Vec<Catenary>,
    /// The points to draw along each.
    pub count: usize,
    /// Of all the spans together.
    pub length: f64,
    /// The lowest point of any span; or of an arch, the highest.
    pub lowest: DVec3,
    /// The sag of each span, if a bridge cannot have all that was asked. All else here is of the bridge with these.
    pub eased_sags: Option<Vec<f64>>,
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
    fn new(build: &Build, curves: &[Catenary]) -> Result<Self> {
        let tower_height = build.bridge.map_or(0, |bridge| bridge.tower_height_for(curves));
        Ok(Self { greatest_sags: build.greatest_sags()?, tower_height })
    }

    /// The sags that can be built, if they are less than those of the `curves`.
    fn eased(&self, curves: &[Catenary]) -> Option<Vec<f64>> {
        let pairs = || curves.iter().map(Catenary::sag).zip(self.greatest_sags.iter().copied());
        let is_too_deep = pairs().any(|(sag, greatest)| sag > greatest + ROUNDING);
        is_too_deep.then(|| pairs().map(|(sag, greatest)| sag.min(greatest)).collect())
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
        let asked = if has_bridge || build.sags.is_some() { build.curves()? } else { Vec::new() };
        let clearances = has_bridge.then(|| Clearances::new(&build, &asked)).transpose()?;
        let eased_sags = clearances.as_ref().and_then(|clearances| clearances.eased(&asked));
        let mut build = build;
        build.sags = eased_sags.as_deref().or(build.sags);
        let is_suspended = build.bridge.is_some_and(|bridge| bridge.style == Style::Suspension);
        let towers = clearances.as_ref().filter(|_| is_suspended).map_or(0, |room| room.tower_height);
        let lift = towers as f64 * DVec3::Y;

        let posts: Vec<DVec3> =
            build.posts.iter().map(|post| if shows_blocks { post.floor() } else { *post }).collect();
        let chain = |index: usize| {
            let hang = build.sags.map_or(build.hang, |sags| Hang::Sag(sags[index]));
            let mut chain = Chain::new(posts[index] + lift, posts[index + 1] + lift, hang);
            (chain.up, chain.weight) = (up, build.weight);
            chain
        };
        let spans: Vec<Catenary> =
            (0..posts.len() - 1).map(|index| chain(index).solve()).collect::<Result<_>>()?;

        let section =
            build.bridge.map_or(build.deck_width * build.thickness, |bridge| bridge.width + BESIDE_THE_DECK);
        let length: f64 = spans.iter().map(Catenary::length).sum();
        if shows_blocks && !allowance.spend((length * section as f64) as usize) {
            return Ok(None);
        }
        let study = Study::new(&chain(0), newton_start)?;
        let lower = |a: DVec3, b: DVec3| if b.dot(up) < a.dot(up) { b } else { a };
        Ok(Some(Self {
            length,
            lowest: spans.iter().map(Catenary::lowest).fold(spans[0].lowest(), lower),
            count: count.min(MOST_POINTS / posts.len()),
            measures: Measures::new(&build, &spans, &study),
            next_post: next_post(posts[posts.len() - 2], posts[posts.len() - 1], up),
            study,
            blocks: shows_blocks.then(|| build.blocks()).transpose()?,
            clearances,
            usual_blocks: Part::ALL.iter().map(|&part| usual_block(part, &build)).collect(),
            eased_sags,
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
