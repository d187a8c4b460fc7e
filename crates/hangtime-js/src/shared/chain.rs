use hangtime::catenary::{Build, Connect, Hang};
use hangtime::glam::DVec3;
use hangtime::limits::{LARGEST, SMALLEST};

use crate::{Count, Error, Result, Vector, choice, exactly_one, request};

request! {
    /// Give one of `length`, `slack`, `sag`, `lowest_height` and `tension`.
    HangFields {} optional {
        length: f64,
        /// 0.1 is 10% longer than the chord.
        slack: f64,
        /// The greatest drop below the chord.
        sag: f64,
        /// The height of the lowest point, along `up`.
        lowest_height: f64,
        /// The horizontal part of the tension.
        tension: f64,
        /// The weight of a unit of length. Default 1.
        weight: f64,
        /// Default +y.
        up: Vector,
        /// Points to return. Default 64.
        count: Count,
    }
}

choice! {
    /// How each block touches the next.
    Connection -> Connect {
        Corner = "corner" => Connect::Corner,
        Face = "face" => Connect::Face,
    }
}

request! {
    /// Give `from` and `to`, or `posts`. Each is floored to its block.
    BlocksRequest extends hang: HangFields {} optional {
        from: Vector,
        to: Vector,
        /// Points to hang a span between each pair of.
        posts: Vec<Vector>,
        /// Default "corner".
        connect: Connection,
        /// Blocks side by side. Default 1.
        deck_width: Count,
        /// Step by half blocks.
        slabs: bool,
        /// Turn the curve upside down.
        arch: bool,
    }
}

impl HangFields {
    /// The one measure that was given.
    pub fn build(&self) -> Result<Hang> {
        exactly_one([
            ("length", self.length.map(Hang::Length)),
            ("slack", self.slack.map(Hang::Slack)),
            ("sag", self.sag.map(Hang::Sag)),
            ("lowest_height", self.lowest_height.map(Hang::LowestHeight)),
            ("tension", self.tension.map(Hang::Tension)),
        ])
    }
}

impl BlocksRequest {
    /// Lends `use_build` the request in the solver's terms.
    pub fn with<T>(&self, use_build: impl FnOnce(&Build) -> Result<T>) -> Result<T> {
        let listed = self.posts.as_ref().map(|posts| posts.iter().map(|post| post.0).collect::<Vec<_>>());
        let mut posts = exactly_one([("from", self.from.map(|from| vec![from.0])), ("posts", listed)])?;
        posts.extend(exactly_one([
            ("to", self.to.map(|to| Some(to.0))),
            ("posts", self.posts.as_ref().map(|_| None)),
        ])?);
        let up = self.hang.up.map_or(DVec3::Y, |up| up.0);
        if up.x != 0.0 || up.z != 0.0 || !(SMALLEST..=LARGEST).contains(&up.y.abs()) {
            return Err(Error::invalid("up", "Among blocks, `up` is along y; leave it out, or set `arch`."));
        }
        let mut build = Build::new(&posts, self.hang.build()?);
        build.weight = self.hang.weight.unwrap_or(build.weight);
        build.connect = self.connect.unwrap_or_default().value();
        build.deck_width = self.deck_width.map_or(1, |width| width.0);
        build.slabs = self.slabs == Some(true);
        // A chain that hangs upwards is an arch, and an arch that does is a chain.
        build.arch = (self.arch == Some(true)) != (up.y < 0.0);
        use_build(&build)
    }
}
