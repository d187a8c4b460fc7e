use hangtime::glam::{DVec3, dvec3};
use hangtime::motion::{Known, Reason};
use proptest::prelude::*;

use crate::seeded::{for_all, maybe, scale, vector};

#[test]
fn any_three_of_a_planted_motion_give_it_back() {
    for_all(
        5000,
        (maybe(vector(50.0)), vector(10.0), scale(0.01, 100.0), any::<bool>(), 0..5_usize, 1..5_usize),
        |(u, a, t, line, first, apart)| {
            let axes = if line { DVec3::X } else { DVec3::ONE };
            let (u, a) = (u * axes, a * axes);
            let (v, s) = (u + a * t, u * t + a * t * t / 2.0);
            let given = |index: usize| index != first && index != (first + apart) % 5;
            let mut known = Known::default();
            [known.displacement, known.initial_velocity, known.final_velocity, known.acceleration] =
                std::array::from_fn(|index| given(index).then_some([s, u, v, a][index]));
            known.time = given(4).then_some(t);
            let solutions = known.solve()?.solutions;
            let size = u.length() + v.length();
            let matches = solutions.iter().filter(|motion| {
                (motion.time / t - 1.0).abs() < 1e-6
                    && motion.initial_velocity.distance(u)
                        + motion.final_velocity.distance(v)
                        + motion.displacement.distance(s) / t
                        < 1e-6 * size
            });
            prop_assert_eq!(matches.count(), 1, "{:?}", solutions);
            Ok(())
        },
    );
}

#[test]
fn two_answers_no_answer_and_no_one_answer() {
    let solve = |s, u, a| {
        let mut known = Known::default();
        (known.displacement, known.initial_velocity, known.acceleration) = (Some(s), Some(u), Some(a));
        known.solve()
    };
    let thrown = solve(DVec3::X * 15.0, DVec3::X * 20.0, DVec3::X * -10.0).unwrap();
    assert_eq!(thrown.solutions.iter().map(|motion| motion.time).collect::<Vec<_>>(), [1.0, 3.0]);
    assert_eq!(
        solve(DVec3::X * 25.0, DVec3::X * 20.0, DVec3::X * -10.0).unwrap().reason,
        Some(Reason::NeverHappens)
    );
    assert_eq!(
        solve(dvec3(1.0, 2.0, 0.0), dvec3(1.0, 1.0, 0.0), DVec3::ZERO).unwrap().reason,
        Some(Reason::AxesDisagree)
    );
    assert_eq!(solve(DVec3::ZERO, DVec3::ZERO, DVec3::ZERO).unwrap_err().field, "time");
}
