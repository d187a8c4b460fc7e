use hangtime::catenary::{self, Build, Connect, Hang, Style};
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

choice! {
    /// What hangs: the deck itself, or two cables over an even deck.
    BridgeStyle -> Style {
        Rope = "rope" => Style::Rope,
        Suspension = "suspension" => Style::Suspension,
    }
}

request! {
    /// A bridge that a player can walk.
    Bridge {} optional {
        /// Default "rope".
        style: BridgeStyle,
        /// Walkable blocks, square to the line of the bridge. Default 3.
        width: Count,
        /// Default true.
        rails: bool,
        /// Blocks between a suspension bridge's hangers. Default 3.
        hanger_every: Count,
        /// From a player's feet to a tower's top block. By default, enough for the sag.
        tower_height: Count,
        /// Blocks between lights. By default, or at 0, there are none.
        light_every: Count,
    }
}

request! {
    /// A block for each part, with states if wanted: `lantern[hanging=true]`.
    Materials {} optional {
        /// A slab, or a block that has one.
        deck: String,
        rail: String,
        cable: String,
        hanger: String,
        tower: String,
        light: String,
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
        /// A sag for each span, in place of one measure for them all.
        sags: Vec<f64>,
        /// Blocks through a plain line. Default 1.
        thickness: Count,
        /// Blocks between the lights under a plain line. By default, or at 0, there are none.
        light_every: Count,
        /// With this, the ends are where a player's feet are.
        bridge: Bridge,
        /// They change only a file.
        materials: Materials,
    }
}

impl HangFields {
    /// The one measure that was given.
    pub fn build(&self) -> Result<Hang> {
        exactly_one(self.measures())
    }

    fn measures(&self) -> [(&'static str, Option<Hang>); 5] {
        [
            ("length", self.length.map(Hang::Length)),
            ("slack", self.slack.map(Hang::Slack)),
            ("sag", self.sag.map(Hang::Sag)),
            ("lowest_height", self.lowest_height.map(Hang::LowestHeight)),
            ("tension", self.tension.map(Hang::Tension)),
        ]
    }
}

impl Bridge {
    fn build(&self) -> catenary::Bridge {
        let mut bridge = catenary::Bridge::new(self.style.unwrap_or_default().value());
        bridge.width = self.width.map_or(bridge.width, |width| width.0);
        bridge.rails = self.rails.unwrap_or(bridge.rails);
        bridge.hanger_every = self.hanger_every.map_or(bridge.hanger_every, |every| every.0);
        bridge.tower_height = self.tower_height.map(|height| height.0);
        bridge.light_every = unless_zero(self.light_every);
        bridge
    }
}

fn unless_zero(count: Option<Count>) -> Option<usize> {
    count.map(|count| count.0).filter(|&count| count > 0)
}

impl BlocksRequest {
    /// Lends `use_build` the request in the solver's terms.
    pub fn with<T>(&self, use_build: impl FnOnce(&Build) -> Result<T>) -> Result<T> {
        self.check_up()?;
        self.with_any_up(use_build)
    }

    /// Refuses an `up` that blocks cannot have.
    pub fn check_up(&self) -> Result<()> {
        let up = self.hang.up.map_or(DVec3::Y, |up| up.0);
        if up.x != 0.0 || up.z != 0.0 || !(SMALLEST..=LARGEST).contains(&up.y.abs()) {
            return Err(Error::invalid("up", "Among blocks, `up` is along y; leave it out, or set `arch`."));
        }
        Ok(())
    }

    /// As [`with`](Self::with), for a caller that may want only the curves.
    pub fn with_any_up<T>(&self, use_build: impl FnOnce(&Build) -> Result<T>) -> Result<T> {
        let listed = self.posts.as_ref().map(|posts| posts.iter().map(|post| post.0).collect::<Vec<_>>());
        let mut posts = exactly_one([("from", self.from.map(|from| vec![from.0])), ("posts", listed)])?;
        posts.extend(exactly_one([
            ("to", self.to.map(|to| Some(to.0))),
            ("posts", self.posts.as_ref().map(|_| None)),
        ])?);
        let mut build = Build::new(&posts, self.measure()?);
        build.sags = self.sags.as_deref();
        build.thickness = self.thickness.map_or(1, |thickness| thickness.0);
        build.light_every = unless_zero(self.light_every);
        build.bridge = self.bridge.as_ref().map(Bridge::build);
        build.weight = self.hang.weight.unwrap_or(build.weight);
        build.connect = self.connect.unwrap_or_default().value();
        build.deck_width = self.deck_width.map_or(1, |width| width.0);
        build.slabs = self.slabs == Some(true);
        // A chain that hangs upwards is an arch, and an arch that does is a chain.
        build.arch = (self.arch == Some(true)) != self.hang.up.is_some_and(|up| up.0.y < 0.0);
        use_build(&build)
    }

    /// With `sags`, it is not used.
    fn measure(&self) -> Result<Hang> {
        match (&self.sags, self.hang.measures().into_iter().find(|(_, hang)| hang.is_some())) {
            (None, _) => self.hang.build(),
            (Some(_), None) => Ok(Hang::Sag(0.0)),
            (Some(_), Some((field, _))) => Err(Error::clash("sags", field)),
        }
    }
}
