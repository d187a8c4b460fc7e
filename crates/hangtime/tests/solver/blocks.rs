use std::collections::HashSet;

use hangtime::catenary::{Axis, Build, Connect, Fill, Hang};
use hangtime::glam::{DVec3, IVec3, dvec3, ivec3};
use proptest::prelude::*;

use crate::seeded::{for_all, maybe, scale};

fn lay(from: IVec3, to: IVec3, hang: Hang, connect: Connect) -> Vec<IVec3> {
    let posts = [from.as_dvec3(), to.as_dvec3()];
    let mut build = Build::new(&posts, hang);
    build.connect = connect;
    build.blocks().unwrap().iter().map(|block| block.position).collect()
}

fn touch(a: IVec3, b: IVec3, connect: Connect) -> bool {
    if connect == Connect::Face { (a - b).abs().element_sum() == 1 } else { (a - b).abs().max_element() == 1 }
}

fn spans() -> impl Strategy<Value = (IVec3, Hang, Connect)> {
    let reach = || prop_oneof![Just(0), -3..=3, -40..=40, -40..=40];
    let connect = prop::sample::select(vec![Connect::Corner, Connect::Face]);
    (
        [reach(), reach(), reach()].prop_map(IVec3::from),
        maybe(scale(1e-3, 3.0)).prop_map(Hang::Slack),
        connect,
    )
}

#[test]
fn blocks_follow_the_curve_without_gaps_or_repeats() {
    for_all(1500, spans(), |(to, hang, connect)| {
        let blocks = lay(IVec3::ZERO, to, hang, connect);
        prop_assert_eq!(blocks.iter().collect::<HashSet<_>>().len(), blocks.len());
        prop_assert!(blocks[0] == IVec3::ZERO && blocks.contains(&to));
        let mut joined = vec![blocks[0]];
        for index in 0.. {
            let Some(&block) = joined.get(index) else { break };
            let new: Vec<_> = blocks
                .iter()
                .filter(|&&other| touch(block, other, connect) && !joined.contains(&other))
                .collect();
            joined.extend(new);
        }
        prop_assert_eq!(joined.len(), blocks.len());

        let curve = Build::new(&[DVec3::ZERO, to.as_dvec3()], hang).curves()?[0];
        let points: Vec<_> = curve.points(2 + 8 * curve.length() as usize)?.collect();
        for block in &blocks {
            prop_assert!(
                points.iter().any(|point| point.distance(block.as_dvec3()) <= 1.0),
                "{block} is off the curve"
            );
        }
        for point in &points {
            prop_assert!(
                blocks.iter().any(|block| (*point - block.as_dvec3()).abs().max_element() <= 1.5),
                "{point} is bare"
            );
        }
        // Where the curve is wide enough not to touch itself, it is a simple line, and thin if it may be.
        if curve.a().map_or(curve.sag() == 0.0, |a| a > 1.5) {
            prop_assert!(
                blocks.last() == Some(&to) && blocks.windows(2).all(|pair| touch(pair[0], pair[1], connect))
            );
            prop_assert!(
                blocks.windows(3).all(|three| !touch(three[0], three[2], connect)),
                "a clump in {blocks:?}"
            );
        }
        Ok(())
    });
}

#[test]
fn the_shape_depends_on_neither_order_nor_place() {
    let shift = prop_oneof![
        [-50..50, -50..50, -50..50],
        [-30_000_000..30_000_000, -64..320, -30_000_000..30_000_000]
    ];
    for_all(2000, (spans(), shift.prop_map(IVec3::from)), |((to, hang, connect), shift)| {
        let shape: HashSet<_> = lay(IVec3::ZERO, to, hang, connect).into_iter().collect();
        prop_assert_eq!(
            &shape,
            &lay(to + shift, shift, hang, connect).into_iter().map(|block| block - shift).collect()
        );
        let level = if to.x % 2 == 0 { to * IVec3::Z } else { to * IVec3::X };
        let shape: HashSet<_> = lay(IVec3::ZERO, level, hang, connect).into_iter().collect();
        prop_assert_eq!(&shape, &shape.iter().map(|block| (level - *block).with_y(block.y)).collect());
        Ok(())
    });
}

#[test]
fn positions_are_floored() {
    let blocks =
        Build::new(&[dvec3(-0.3, 70.9, 0.5), dvec3(9.7, 70.0, 0.0)], Hang::Slack(0.0)).blocks().unwrap();
    assert_eq!((blocks[0].position, blocks.len()), (ivec3(-1, 70, 0), 11));
}

#[test]
fn decks_slabs_arches_and_posts() {
    let posts = [DVec3::ZERO, DVec3::X * 30.0, dvec3(30.0, 0.0, 20.0)];
    let mut build = Build::new(&posts[..2], Hang::Sag(3.0));
    let line = build.blocks().unwrap();

    build.arch = true;
    assert!(
        build
            .blocks()
            .unwrap()
            .iter()
            .zip(&line)
            .all(|(up, down)| up.position == down.position * ivec3(1, -1, 1))
    );

    (build.arch, build.slabs, build.deck_width) = (false, true, 3);
    let deck = build.blocks().unwrap();
    assert_eq!(deck.iter().map(|block| block.position.z).collect::<HashSet<_>>(), [-1, 0, 1].into());
    let surface =
        |block: &hangtime::catenary::Block| 2 * block.position.y - i32::from(block.fill == Fill::Bottom);
    let walk: Vec<_> = deck.iter().filter(|block| block.position.z == 0).map(surface).collect();
    assert!(
        walk.len() == 31
            && walk[0] == 0
            && walk[15] == -6
            && walk.windows(2).all(|pair| (pair[0] - pair[1]).abs() <= 1)
    );

    let fence = Build::new(&posts, Hang::Sag(3.0)).blocks().unwrap();
    assert_eq!((fence.len(), fence[15].axis, fence[40].axis), (51, Axis::X, Axis::Z));
    assert_eq!(Build::new(&posts[..2], Hang::Slack(1.0)).blocks().unwrap()[1].axis, Axis::Y);
}
