//! The guide, followed by a player who knows the game's rules.

use std::collections::HashMap;

use glam::{DVec3, IVec3, Vec3Swizzles, dvec3};
use hangtime::catenary::{Block, Bridge, Build, Connect, FACES, Fill, Hang, Part, Style};
use hangtime_formats::minecraft::{Choices, File, Format, Guide};
use hangtime_labs::chain::{Plan, Supplies};

const FROM: DVec3 = dvec3(120.0, 71.0, -341.0);

/// Whether some face that can be clicked puts a block in the half that it needs.
fn can_place(world: &HashMap<IVec3, Fill>, position: IVec3, half: Fill, is_slab: bool) -> bool {
    FACES.into_iter().any(|face| {
        let Some(&fill) = world.get(&(position + face)) else { return false };
        match face.y {
            0 => half == Fill::Whole || fill == Fill::Whole || fill == half,
            -1 => !(is_slab && fill == Fill::Bottom) && half != Fill::Top,
            _ => !(is_slab && fill == Fill::Top) && half != Fill::Bottom,
        }
    })
}

fn guide(build: &Build) -> Guide {
    Guide::new(build, File { format: Format::Schem, version: None, name: None, choices: Choices::default() })
        .unwrap()
}

fn follow(build: &Build) -> Plan {
    let blocks = build.blocks().unwrap();
    let plan = Plan::new(build, &blocks, &guide(build)).unwrap();
    let bank = plan.steps[0].stance.feet;
    assert!(bank.as_dvec3().distance(FROM) < 3.0 && plan.steps[0].stance.pillar.is_none());
    let mut world = HashMap::new();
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
        let lot = plan.order[step.first..][..step.count].iter().map(|&index| blocks[index]);
        for (Block { position, fill, stairs, part, axis, .. }, props) in lot.zip(&step.props) {
            for &prop in props {
                assert!(FACES.iter().any(|face| world.contains_key(&(prop + face))));
                assert!(world.insert(prop, Fill::Whole).is_none());
            }
            let is_slab = part == Part::Deck && stairs.is_none() || part == Part::Cable && build.slabs;
            let half = if stairs.is_some() { Fill::Bottom } else { fill };
            assert!(
                world.is_empty() || can_place(&world, position, half, is_slab),
                "{position} of {build:?}"
            );
            let is_chain =
                part == Part::Cable && build.bridge.is_none() && !build.slabs && build.deck_width == 1;
            let along = IVec3::AXES[axis as usize];
            let has_end_held = [along, -along].iter().any(|end| world.contains_key(&(position + end)));
            assert!(
                world.is_empty() || !is_chain || has_end_held,
                "the chain at {position} would point the wrong way"
            );
            let eyes = [1.27, 1.62].map(|height| feet.as_dvec3() + dvec3(0.5, height, 0.5));
            assert!(
                eyes.iter().any(|eyes| eyes.distance(position.as_dvec3() + 0.5) <= 4.0 + 1e-9),
                "{position} from {feet}"
            );
            assert!(world.insert(position, fill).is_none());
        }
        assert!((base.unwrap_or(feet.y)..feet.y + 2).all(|y| !world.contains_key(&feet.with_y(y))));
        for prop in step.props.iter().flatten() {
            world.remove(prop);
        }
    }
    assert!(world.len() == blocks.len() && blocks.iter().all(|block| world.contains_key(&block.position)));
    plan
}

/// Ends all round the compass, some of them steeply up or down.
fn far_ends() -> impl Iterator<Item = (usize, [DVec3; 2])> {
    (0..360).map(|index| {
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
        assert_eq!(plan.steps.iter().any(|step| step.stance.pillar.is_some()), style == Style::Suspension);
    }
}

#[test]
fn a_line_that_joins_at_corners_is_propped() {
    for (index, posts) in far_ends() {
        let mut build = Build::new(&posts, Hang::Sag([3.0, 25.0][index / 180]));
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
