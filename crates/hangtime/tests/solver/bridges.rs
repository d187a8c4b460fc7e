//! Bridges, judged by a player who knows only the game's rules: half a block up, two of headroom, and no corners.
//! Stairs are half a block lower at their foot.

use std::collections::{HashMap, HashSet};

use hangtime::Result;
use hangtime::catenary::{Block, Bridge, Build, FACES, Fill, Hang, Part, Style};
use hangtime::glam::{DVec3, IVec2, IVec3, Vec3Swizzles, ivec2, ivec3};
use proptest::prelude::*;

use crate::seeded::for_all;

const SIDES: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];

struct World(HashMap<IVec3, Block>);

fn at(column: IVec2, y: i32) -> IVec3 {
    ivec3(column.x, y, column.y)
}

fn lay(posts: &[IVec3], sag: f64, bridge: Bridge) -> Result<World> {
    let posts: Vec<DVec3> = posts.iter().map(|post| post.as_dvec3()).collect();
    let mut build = Build::new(&posts, Hang::Sag(sag));
    build.bridge = Some(bridge);
    let blocks = build.blocks()?;
    let world = World(blocks.iter().map(|block| (block.position, *block)).collect());
    assert_eq!(world.0.len(), blocks.len());
    follow(&build.order(&blocks), &blocks, posts[0].as_ivec3());
    Ok(world)
}

/// Every block is placed once, against a face of an earlier one that is not a light.
fn follow(order: &[usize], blocks: &[Block], feet: IVec3) {
    assert_eq!(order.len(), blocks.len());
    assert_eq!(blocks[order[0]].position, feet - IVec3::Y);
    let mut placed = HashMap::new();
    for &Block { position, part, .. } in order.iter().map(|&index| &blocks[index]) {
        let holds = |face: &IVec3| placed.get(&(position + face)).is_some_and(|&other| other != Part::Light);
        assert!(placed.is_empty() || FACES.iter().any(holds), "the {part:?} at {position} touches nothing");
        assert!(placed.insert(position, part).is_none());
    }
}

fn greatest_in(message: &str) -> f64 {
    message.trim_end_matches('.').rsplit(' ').next().unwrap().parse().unwrap()
}

impl World {
    fn part(&self, position: IVec3) -> Option<Part> {
        self.0.get(&position).map(|block| block.part)
    }

    fn all(&self, part: Part) -> impl Iterator<Item = IVec3> {
        self.0.values().filter(move |block| block.part == part).map(|block| block.position)
    }

    /// Whether a player fits on a surface at this height, in half blocks.
    fn can_stand(&self, column: IVec2, level: i32) -> bool {
        let floor = (level - 1).div_euclid(2);
        let is_floor =
            |block: &Block| block.part == Part::Deck && (block.fill == Fill::Bottom) == (level % 2 != 0);
        self.0.get(&at(column, floor)).is_some_and(is_floor)
            && (1..=3).all(|up| self.part(at(column, floor + up)).is_none())
    }

    /// Whether a player who goes a `way` into a column at some `level` starts on the foot of stairs.
    fn is_foot(&self, column: IVec2, level: i32, way: IVec2) -> bool {
        let stairs = self.0.get(&at(column, level / 2 - 1)).and_then(|block| block.stairs);
        level % 2 == 0 && stairs.is_some_and(|facing| facing.step().xz() == way)
    }

    /// Every place that can be walked to and back from, with its level.
    fn walk(&self, feet: IVec3) -> HashMap<IVec2, i32> {
        let mut reached = HashMap::new();
        let mut waiting = vec![(feet.xz(), 2 * feet.y)];
        while let Some((column, level)) = waiting.pop() {
            if !self.can_stand(column, level) || reached.insert(column, level).is_some() {
                continue;
            }
            for (way, next) in
                SIDES.into_iter().flat_map(|way| (level - 2..=level + 2).map(move |next| (way, next)))
            {
                let leaving = level - i32::from(self.is_foot(column, level, -way));
                let entering = next - i32::from(self.is_foot(column + way, next, way));
                if (entering - leaving).abs() <= 1 {
                    waiting.push((column + way, next));
                }
            }
        }
        reached
    }

    /// Whether there is something at a player's knees, with no gap under it.
    fn bars(&self, column: IVec2, level: i32) -> bool {
        let knees = (level + 1).div_euclid(2);
        matches!(self.part(at(column, knees)), Some(Part::Rail | Part::Tower))
            && self.part(at(column, knees - 1)).is_some()
    }

    /// The number of groups of these parts whose blocks join face to face.
    fn pieces(&self, parts: &[Part]) -> usize {
        let mut left: HashSet<IVec3> = parts.iter().flat_map(|&part| self.all(part)).collect();
        let mut pieces = 0;
        while let Some(&first) = left.iter().next() {
            pieces += 1;
            let mut waiting = vec![first];
            while let Some(position) = waiting.pop() {
                if left.remove(&position) {
                    waiting.extend(IVec3::AXES.iter().flat_map(|&axis| [position + axis, position - axis]));
                }
            }
        }
        pieces
    }
}

fn bridges() -> impl Strategy<Value = Bridge> {
    let style = prop::sample::select(vec![Style::Rope, Style::Suspension]);
    (style, 1..=7_usize, any::<bool>(), 1..=6_usize, prop::option::of(1..=12_usize)).prop_map(
        |(style, width, rails, hanger_every, light_every)| {
            let mut bridge = Bridge::new(style);
            (bridge.width, bridge.rails) = (width, rails);
            (bridge.hanger_every, bridge.light_every) = (hanger_every, light_every);
            bridge
        },
    )
}

/// Each post turns by up to 110° from the span before, and climbs by up to a `grade` of its length.
fn routes(most_spans: usize, grade: f64) -> impl Strategy<Value = Vec<IVec3>> {
    let heading =
        prop_oneof![-3.2..3.2, (0..8).prop_map(|eighth| f64::from(eighth) * std::f64::consts::FRAC_PI_4)];
    let leg = (24.0..70.0_f64, -1.9..1.9_f64, -grade..grade);
    (heading, prop::collection::vec(leg, 1..=most_spans)).prop_map(|(mut heading, legs): (f64, _)| {
        let mut posts = vec![ivec3(-7, 64, 2001)];
        for (length, turn, grade) in legs {
            let direction =
                DVec3::new(heading.cos(), grade * if posts.len() > 1 { 0.5 } else { 1.0 }, heading.sin());
            posts.push(posts[posts.len() - 1] + (length * direction).round().as_ivec3());
            heading += turn;
        }
        posts
    })
}

/// With this sag, or else with the greatest that is said to work.
fn lay_within_reason(posts: &[IVec3], sag: f64, bridge: Bridge) -> Result<World> {
    lay(posts, sag, bridge).or_else(|error| match error.field {
        "sag" => {
            let greatest = greatest_in(&error.message);
            assert!(greatest < sag && lay(posts, greatest + 0.011, bridge).is_err());
            Ok(lay(posts, greatest, bridge).unwrap())
        }
        _ => Err(error),
    })
}

fn assert_is_safe(world: &World, posts: &[IVec3], bridge: Bridge) {
    let walked = world.walk(posts[0]);
    for post in posts {
        assert_eq!(walked.get(&post.xz()), Some(&(2 * post.y)), "the post at {post}");
    }
    let last = posts.len() - 1;
    let is_past = |column: IVec2, end: IVec3, from: IVec3| {
        (column - end.xz()).dot((end - from).xz()) > 0
            && column.chebyshev_distance(end.xz()) <= bridge.width as u32 + 1
    };
    for (&column, &level) in walked.iter().filter(|_| bridge.rails) {
        for next in SIDES.map(|side| column + side) {
            let is_land = is_past(next, posts[0], posts[1]) || is_past(next, posts[last], posts[last - 1]);
            let is_a_step = (level - 2..=level + 2).any(|other| world.can_stand(next, other));
            assert!(is_a_step || is_land || world.bars(next, level), "a fall from {column} to {next}");
        }
    }
    for light in world.all(Part::Light) {
        assert!(world.part(light - IVec3::Y).is_some());
    }
    for hanger in world.all(Part::Hanger) {
        assert!(matches!(world.part(hanger + IVec3::Y), Some(Part::Hanger | Part::Cable | Part::Tower)));
        assert!(world.part(hanger - IVec3::Y).is_some());
    }
}

#[test]
fn a_player_walks_from_end_to_end_and_cannot_fall_off() {
    for_all(600, (routes(1, 0.33), 0.0..14.0, bridges()), |(posts, sag, bridge)| {
        let world = lay_within_reason(&posts, sag, bridge)?;
        assert_is_safe(&world, &posts, bridge);

        let run = (posts[1] - posts[0]).xz().as_dvec2();
        let thinnest = run.abs().element_sum() / run.length();
        // Without rails, a slab that joins a light's kerb to the deck could be stood on too.
        let mut railed = bridge;
        railed.rails = true;
        let width =
            lay_within_reason(&posts, sag, railed)?.walk(posts[0]).len() as f64 / (run.length() + 0.5);
        // Columns come in whole rows, which along a diagonal are 1/√2 apart.
        prop_assert!((width - thinnest.max(bridge.width as f64)).abs() < 0.75, "{width}");

        let has_beams = world.all(Part::Tower).any(|block| block.xz() == posts[0].xz());
        if bridge.rails && bridge.style == Style::Rope {
            prop_assert!(!has_beams && world.pieces(&[Part::Rail, Part::Tower]) == 2);
        } else if bridge.style == Style::Suspension && bridge.light_every.is_none() {
            prop_assert!(world.pieces(&[Part::Cable, Part::Tower]) <= 2);
            prop_assert!(world.all(Part::Hanger).count() > 0);
        }
        Ok(())
    });
}

#[test]
fn a_bridge_over_several_posts_is_as_safe() {
    let refused = std::cell::Cell::new(0);
    for_all(400, (routes(4, 0.5), 0.0..9.0, bridges()), |(posts, sag, bridge)| {
        match lay_within_reason(&posts, sag, bridge) {
            Ok(world) => assert_is_safe(&world, &posts, bridge),
            Err(error) => {
                prop_assert_eq!(error.field, "posts");
                refused.set(refused.get() + 1);
            }
        }
        Ok(())
    });
    assert!(refused.get() < 40, "{}", refused.get());
}

#[test]
fn a_deck_that_climbs_a_block_for_each_block_is_walked_on_stairs() {
    for_all(400, (routes(1, 0.97), 0.0..20.0, bridges()), |(posts, sag, bridge)| {
        assert_is_safe(&lay_within_reason(&posts, sag, bridge)?, &posts, bridge);
        Ok(())
    });
    let has_stairs = |rise| {
        let world = lay(&[IVec3::ZERO, ivec3(20, rise, 0)], 0.0, Bridge::new(Style::Rope)).unwrap();
        world.0.values().any(|block| block.stairs.is_some())
    };
    assert_eq!([10, 11].map(has_stairs), [false, true]);
}

#[test]
fn a_loose_slab_is_joined_on() {
    let mut bridge = Bridge::new(Style::Rope);
    (bridge.width, bridge.light_every) = (5, Some(6));
    let world = lay(&[ivec3(0, 70, 0), ivec3(14, 69, -6)], 1.2, bridge).unwrap();
    assert_eq!((world.part(ivec3(8, 67, -5)), world.pieces(Part::ALL)), (Some(Part::Deck), 1));
}

#[test]
fn the_shortest_bridges_are_safe_too() {
    for_all(
        600,
        ([-4..=4, -1..=1, -4..=4].prop_map(IVec3::from), 0.0..3.0, bridges()),
        |(to, sag, bridge)| {
            match lay_within_reason(&[IVec3::ZERO, to], sag, bridge) {
                Ok(world) => assert_is_safe(&world, &[IVec3::ZERO, to], bridge),
                Err(error) => prop_assert_eq!(error.field, "to"),
            }
            Ok(())
        },
    );
}

#[test]
fn the_deck_and_the_cables_are_catenaries() {
    // With a = 200, a span of 80 sags by a·(cosh 0.2 − 1).
    let drop = |x: i32| 200.0 * (0.2_f64.cosh() - (f64::from(x - 40) / 200.0).cosh());
    let posts = [IVec3::ZERO, ivec3(80, 0, 0)];
    let walked = lay(&posts, drop(40), Bridge::new(Style::Rope)).unwrap().walk(IVec3::ZERO);
    assert_eq!(walked.len(), 81 * 3);
    assert!((0..=80).all(|x| walked[&ivec2(x, 1)] == (-2.0 * drop(x)).round() as i32));

    let mut bridge = Bridge::new(Style::Suspension);
    bridge.tower_height = Some(12);
    let world = lay(&posts, drop(40), bridge).unwrap();
    assert!(world.walk(IVec3::ZERO).values().all(|&level| level == 0));
    assert!(
        world
            .all(Part::Cable)
            .all(|IVec3 { x, y, z }| z.abs() == 2 && (f64::from(12 - y) - drop(x)).abs() < 0.6)
    );
    assert_eq!(world.all(Part::Tower).map(|block| block.y).max(), Some(12));
    assert_eq!(greatest_in(&lay(&posts, 11.5, bridge).err().unwrap().message), 11.0);
}

#[test]
fn ends_that_no_sag_can_join_are_refused_with_the_rise_that_would_do() {
    let bridge = Bridge::new(Style::Rope);
    let error = lay(&[IVec3::ZERO, ivec3(20, 21, 0)], 0.0, bridge).err().unwrap();
    assert_eq!((error.field, greatest_in(&error.message)), ("to", 20.0));
    let posts = [IVec3::ZERO, ivec3(20, 20, 0)];
    assert_is_safe(&lay(&posts, 0.0, bridge).unwrap(), &posts, bridge);
}

#[test]
fn a_plain_line_has_its_thickness_and_its_lights() {
    let posts = [DVec3::ZERO, DVec3::new(40.0, 0.0, 0.0)];
    let mut build = Build::new(&posts, Hang::Sag(3.0));
    build.light_every = Some(8);
    for thickness in 1..=5 {
        build.thickness = thickness;
        let world = World(build.blocks().unwrap().into_iter().map(|block| (block.position, block)).collect());
        assert_eq!(world.all(Part::Cable).filter(|block| block.x == 20).count(), thickness);
        let mut lights: Vec<IVec3> = world.all(Part::Light).collect();
        lights.sort_by_key(|light| light.x);
        assert_eq!(lights.iter().map(|light| light.x).collect::<Vec<_>>(), [8, 16, 24, 32]);
        assert!(lights.iter().all(|light| world.part(light + 2 * IVec3::Y) == Some(Part::Cable)));
    }
}
