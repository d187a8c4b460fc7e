use hangtime::catenary::{Chain, Hang, Shape, level_span};
use hangtime::glam::{DVec3, dvec3};
use proptest::prelude::*;

use crate::seeded::{for_all, scale, vector};

fn close(actual: f64, published: f64) {
    assert!((actual / published - 1.0).abs() < 5e-9, "{actual} for {published}");
}

fn level(span: f64, hang: Hang, weight: f64) -> hangtime::catenary::Catenary {
    let mut chain = Chain::new(DVec3::ZERO, DVec3::X * span, hang);
    chain.weight = weight;
    chain.solve().unwrap()
}

#[test]
fn published_problems() {
    close(level_span(80.0, 30.0).unwrap(), 45.404_570_14);
    close(level(level_span(80.0, 30.0).unwrap(), Hang::Length(80.0), 1.0).a().unwrap(), 35.0 / 3.0);
    assert_eq!(level_span(80.0, 40.0), Ok(0.0));

    let cable = level(120.0, Hang::Length(140.0), 3.0 * 9.81);
    close(cable.a().unwrap(), 61.445_730_45);
    close(cable.sag(), 31.697_051_29);
    assert!((cable.end_tensions().unwrap()[0] - 2741.192).abs() < 5e-4);

    close(level(100.0, Hang::Sag(10.0), 1.0).a().unwrap(), 126.632_436);
    close(level(100.0, Hang::Sag(10.0), 1.0).length(), 102.618_686_8);

    close(level_span(625.0, 25.0).unwrap(), 622.329_910_6);
    let heavy = level(level_span(625.0, 25.0).unwrap(), Hang::Sag(25.0), 2.0);
    close(heavy.a().unwrap(), 1940.625);
    close(heavy.end_tensions().unwrap()[1], 3931.25);
}

#[test]
fn a_planted_cosh_is_recovered_from_each_of_its_measures() {
    for_all(
        5000,
        (scale(1e-3, 1e4), -6.0..4.0_f64, scale(0.01, 12.0), vector(1.0), vector(1.0)),
        |(a, start, width, up, side)| {
            let (up, end) = (up.normalize(), start + width);
            let across = up.cross(side).normalize();
            let at = |u: f64| (across * u + up * u.cosh()) * a;
            let length = a * (end.sinh() - start.sinh());
            let chord_slope = (end.cosh() - start.cosh()) / width;
            let sag =
                a * (start.cosh() + chord_slope * (chord_slope.asinh() - start) - chord_slope.hypot(1.0));
            let slack = length / at(start).distance(at(end)) - 1.0;
            let mut hangs = vec![Hang::Sag(sag), Hang::Tension(a)];
            // Nearer taut than this, rounding in the planted length outweighs the tolerance.
            hangs.extend([Hang::Length(length), Hang::Slack(slack)].into_iter().filter(|_| slack > 1e-7));
            hangs.extend((start < -1e-3 && end > 1e-3).then_some(Hang::LowestHeight(a)));
            for hang in hangs {
                let mut chain = Chain::new(at(start), at(end), hang);
                chain.up = up;
                let curve = chain.solve()?;
                prop_assert!((curve.a().unwrap() / a - 1.0).abs() < 1e-6, "{hang:?}: {curve:?}");
                prop_assert!(
                    (curve.sag() - sag).abs() < 1e-9 * length && (curve.length() / length - 1.0).abs() < 1e-9,
                    "{hang:?}"
                );
                for (index, point) in curve.points(7)?.enumerate() {
                    let planted = at((start.sinh() + length / a * index as f64 / 6.0).asinh());
                    prop_assert!(point.distance(planted) < 1e-9 * length, "{hang:?}: {point} for {planted}");
                }
                prop_assert!((curve.end_angles()[1] - end.sinh().atan()).abs() < 1e-6);
            }
            Ok(())
        },
    );
}

#[test]
fn the_curve_is_continuous_through_taut_and_through_vertical() {
    let gap = |a: Chain, b: Chain| {
        let (a, b) = (a.solve().unwrap(), b.solve().unwrap());
        assert!(a.shape() == Shape::Hanging && b.shape() != Shape::Hanging);
        a.points(33).unwrap().zip(b.points(33).unwrap()).map(|(a, b)| a.distance(b)).fold(0.0, f64::max)
    };
    let chain = |x, y, hang| Chain::new(DVec3::ZERO, dvec3(x, y, 0.0), hang);
    assert!(gap(chain(80.0, 60.0, Hang::Slack(1e-13)), chain(80.0, 60.0, Hang::Slack(0.0))) < 1e-4);
    for hang in [Hang::Length(14.0), Hang::Slack(0.4), Hang::LowestHeight(-12.0)] {
        for rise in [10.0, -10.0] {
            assert!(gap(chain(1e-9, rise, hang), chain(0.0, rise, hang)) < 1e-8, "{hang:?}");
        }
    }
}
