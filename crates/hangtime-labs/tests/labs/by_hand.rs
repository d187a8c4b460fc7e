//! The guide, followed by a player who knows the game's rules.

use std::collections::HashMap;

use glam::{DVec3, IVec3, Vec3Swizzles, dvec3};
use hangtime::catenary::{Block, Bridge, Build, Connect, FACES, Facing, Fill, Hang, Part, Style};
use hangtime_formats::minecraft::{Choices, File, Format, Guide};
use hangtime_labs::chain::{Plan, Supplies};

const FROM: DVec3 = dvec3(120.0, 71.0, -341.0);

/// The faces that can be clicked to put a block in the half that it needs.
fn holds(world: &HashMap<IVec3, Fill>, position: IVec3, half: Fill, is_slab: bool) -> Vec<IVec3> {
    let suits = |face: &IVec3| {
        let Some(&fill) = world.get(&(position + face)) else { return false };
        match face.y {
            0 => half == Fill::Whole || fill == Fill::Whole || fill == half,
            -1 => !(is_slab && fill == Fill::Bottom) && half != Fill::Top,
            _ => !(is_slab && fill == Fill::Top) && half != Fill::Bottom,
        }
    };
    FACES.into_iter().filter(suits).collect()
}

/// Whether a point is inside one of some `solids`.
fn is_inside(solids: &HashMap<IVec3, Fill>, point: DVec3) -> bool {
    let is_high = point.y - point.y.floor() > 0.5;
    let empty_half = if is_high { Fill::Bottom } else { Fill::Top };
    solids.get(&point.floor().as_ivec3()).is_some_and(|&fill| fill != empty_half)
}

/// Whether a player on a `floor` can click across one `face` of a `position`, while `looking` as stairs need.
///
/// It feels along each ray in small steps, and knows nothing of how the guide looks.
fn is_in_sight(
    solids: &HashMap<IVec3, Fill>,
    floor: DVec3,
    position: IVec3,
    face: IVec3,
    looking: Option<Facing>,
) -> bool {
    // Sneaking, they can stand 0.29 past an edge. A jump is 1.25 high.
    let leans = [0.0, 0.79, -0.79, 0.19, -0.19];
    let leaning = leans.iter().flat_map(|&x| leans.map(|z| dvec3(x, 1.27, z)));
    let mut eyes = [1.62, 2.62].map(|y| y * DVec3::Y).into_iter().chain(leaning).map(|offset| floor + offset);
    let shares = [0.5, 0.15, 0.85, 0.25, 0.75, 0.075, 0.425, 0.575, 0.925];
    let (normal, support) = (face.as_dvec3(), position + face);
    let is_recessed = solids.get(&support) == Some(&if face.y < 0 { Fill::Bottom } else { Fill::Top });
    let depth = if face.y != 0 && is_recessed { 1.0 } else { 0.5 };
    let middle = position.as_dvec3() + 0.5 + depth * normal;
    let (across, up) = if face.y == 0 { (normal.zyx(), DVec3::Y) } else { (DVec3::X, DVec3::Z) };
    let aims: Vec<DVec3> =
        shares.iter().flat_map(|a| shares.map(|b| middle + (a - 0.5) * across + (b - 0.5) * up)).collect();
    let can_click = |eyes: DVec3, aim: DVec3| {
        let ray = aim - eyes;
        let leads = |way: Facing| ray.dot(way.step().as_dvec3()) >= ray.xz().abs().max_element() - 1e-9;
        ray.dot(normal) > 0.0
            && ray.length() <= 4.5 + 1e-9
            && looking.is_none_or(leads)
            && (0..100).all(|step| !is_inside(solids, eyes + ray * (f64::from(step) + 0.37) / 100.0))
    };
    eyes.any(|eyes| aims.iter().any(|&aim| can_click(eyes, aim)))
}

fn guide(build: &Build) -> Guide {
    Guide::new(build, File { format: Format::Schem, version: None, name: None, choices: Choices::default() })
        .unwrap()
}

fn follow(build: &Build) -> Plan {
    let blocks = build.blocks().unwrap();
    let guide = guide(build);
    let plan = Plan::new(build, &blocks, &guide).unwrap();
    let bank = plan.steps[0].stance.feet;
    assert!(bank.as_dvec3().distance(FROM) < 3.0 && plan.steps[0].stance.pillar.is_none());
    let mut world = HashMap::new();
    // Those of its blocks that cannot be seen past.
    let mut solids = HashMap::new();
    for step in &plan.steps {
        let feet = step.stance.feet;
        let base = step.stance.pillar.map_or(Some(feet.y), |pillar| pillar.base);
        if let Some(base) = base {
            assert!(
                feet.xz() == bank.xz() || world.contains_key(&feet.with_y(base - 1)),
                "nothing under {feet}"
            );
        }
        assert!(
            base.is_some() || build.bridge.is_none(),
            "a bridge needs a pillar from the ground at {feet}: {build:?}"
        );
        let is_on_half = step.stance.pillar.is_none() && world.get(&(feet - IVec3::Y)) == Some(&Fill::Bottom);
        let floor = feet.as_dvec3() + dvec3(0.5, if is_on_half { -0.5 } else { 0.0 }, 0.5);
        for (&index, placing) in plan.order[step.first..].iter().zip(&step.placings) {
            let Block { position, fill, stairs, part, axis, .. } = blocks[index];
            for &prop in &placing.props {
                let can_click =
                    |face: &IVec3| placing.is_from_below || is_in_sight(&solids, floor, prop, *face, None);
                assert!(holds(&world, prop, Fill::Whole, false).iter().any(can_click), "{prop} from {feet}");
                assert!(world.insert(prop, Fill::Whole).is_none());
                solids.insert(prop, Fill::Whole);
            }
            let is_slab = part == Part::Deck && stairs.is_none() || part == Part::Cable && build.slabs;
            let is_chain =
                part == Part::Cable && build.bridge.is_none() && !build.slabs && build.deck_width == 1;
            let faces = holds(&world, position, if stairs.is_some() { Fill::Bottom } else { fill }, is_slab);
            let will_do = |face: IVec3| {
                faces.contains(&face)
                    && (!is_chain || face[axis as usize] != 0)
                    && (placing.is_from_below || is_in_sight(&solids, floor, position, face, stairs))
            };
            assert!(world.is_empty() || placing.against.is_some_and(will_do), "{position} of {build:?}");
            let distances =
                [1.27, 1.62].map(|eyes| (floor + eyes * DVec3::Y).distance(position.as_dvec3() + 0.5));
            assert!(distances.iter().any(|&distance| distance <= 4.0 + 1e-9), "{position} from {feet}");
            assert!(world.insert(position, fill).is_none());
            let is_thin =
                ["chain", "fence", "lantern"].iter().any(|kind| guide.blocks[part as usize].ends_with(kind));
            solids.extend((!is_thin).then_some((position, fill)));
        }
        assert!((base.unwrap_or(feet.y)..feet.y + 2).all(|y| !world.contains_key(&feet.with_y(y))));
        for prop in step.placings.iter().flat_map(|placing| &placing.props) {
            world.remove(prop);
            solids.remove(prop);
        }
    }
    assert!(world.len() == blocks.len() && blocks.iter().all(|block| world.contains_key(&block.position)));
    plan
}

/// Ends all round the compass, some of them steeply up or down.
fn far_ends() -> impl Iterator<Item = (usize, [DVec3; 2])> {
    (0..240).map(|index| {
        let (turn, length) = (f64::from(index) * 2.4, f64::from(16 + index % 31));
        let reach = length * dvec3(turn.cos(), f64::from(index % 7 - 3) / 5.0, turn.sin());
        (index as usize, [FROM, FROM + reach.round()])
    })
}

#[test]
fn a_player_builds_each_style_of_bridge_from_its_own_deck() {
    for (index, posts) in far_ends() {
        let style = [Style::Rope, Style::Suspension][index % 2];
        let mut bridge = Bridge::new(style);
        (bridge.width, bridge.rails, bridge.light_every) = (1 + index % 9, index % 5 > 0, Some(8));
        let mut build = Build::new(&posts, Hang::Sag(if style == Style::Rope { 1.2 } else { 9.0 }));
        build.bridge = Some(bridge);
        let plan = follow(&build);
        assert!(style == Style::Rope || plan.steps.iter().any(|step| step.stance.pillar.is_some()));
    }
}

#[test]
fn only_a_deck_that_steps_down_is_built_from_below() {
    let swims = |rise: f64| {
        let posts = [FROM, FROM + dvec3(36.0, rise, 0.0)];
        let mut build = Build::new(&posts, Hang::Sag(6.0));
        build.bridge = Some(Bridge::new(Style::Suspension));
        let steps = follow(&build).steps;
        steps.iter().filter(|step| step.placings.iter().any(|placing| placing.is_from_below)).count()
    };
    assert_eq!([4.0, 0.0, -4.0].map(swims), [0, 0, 4]);
}

#[test]
fn a_line_that_joins_at_corners_is_propped() {
    for (index, posts) in far_ends() {
        let mut build = Build::new(&posts, Hang::Sag([3.0, 25.0][index / 120]));
        (build.slabs, build.arch, build.deck_width) = (index % 4 == 1, index % 4 == 2, 1 + index % 3);
        build.light_every = (index % 5 == 0).then_some(6);
        assert!(follow(&build).scaffold > 0);
        (build.slabs, build.connect) = (false, Connect::Face);
        follow(&build);
    }
}

#[test]
fn what_to_bring_is_worked_back_to_logs_and_iron() {
    let posts = [FROM, FROM + dvec3(11.0, 0.0, 0.0)];
    let mut bridge = Bridge::new(Style::Rope);
    bridge.light_every = Some(11);
    let mut build = Build::new(&posts, Hang::Sag(0.0));
    build.bridge = Some(bridge);
    let supplies = Supplies::new(&build.blocks().unwrap(), &guide(&build));
    let named = |pairs: &[(&str, usize)]| {
        pairs.iter().map(|&(name, count)| (name.into(), count)).collect::<Vec<(String, _)>>()
    };
    assert_eq!(
        supplies.items,
        named(&[("spruce_slab", 56), ("spruce_log", 12), ("spruce_fence", 20), ("lantern", 4)])
    );
    // The slabs take 30 planks and the fences 40, which is 18 logs. The lanterns take 32 nuggets.
    assert_eq!(supplies.raw, named(&[("spruce_log", 30), ("torch", 4), ("iron_ingot", 4)]));
}
