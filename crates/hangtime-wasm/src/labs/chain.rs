//! The chain lab: the catenary beside its look-alikes, and two ways to solve for it.

use hangtime::glam::DVec3;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::shares;
use crate::api::catenary::ChainRequest;
use crate::js::{self, Answer, Flat, request};

const POINTS: usize = 65;

request! {
    /// A chain, and where the reader starts Newton's method, as a multiple of the true a.
    StudyRequest extends chain: ChainRequest {
        start: f64,
    } optional {}
}

/// A function, and the points that Newton's method visits on it.
#[derive(Serialize, Tsify)]
pub struct NewtonRun {
    curve: Vec<[f64; 2]>,
    iterates: Vec<[f64; 2]>,
    root: f64,
    #[tsify(type = r#""converged" | "shot_off" | "crawling""#)]
    outcome: &'static str,
}

/// What there is to say about a hanging chain.
#[derive(Serialize, Tsify)]
pub struct Hanging {
    /// y = a·cosh((x − c)/a) + b, with x measured level from `from`.
    c: f64,
    b: f64,
    /// The parabola with the same ends and sag, and its greatest distance above or below the chain.
    parabola: Flat,
    parabola_gap: f64,
    /// The cubic Bézier curve with its handles straight below the ends, pulled down to the same sag.
    bezier: Flat,
    /// 2a·sinh(span/2a) − √(length² − rise²), against a.
    on_a: NewtonRun,
    /// ln(sinh(z)/z) − ln(r), against z.
    on_z: NewtonRun,
}

/// The chain's own plane, and more if it is hanging.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Study {
    span: f64,
    rise: f64,
    chord: f64,
    /// The chain as those fields of a request would give it.
    slack: f64,
    lowest_height: f64,
    hanging: Option<Hanging>,
}

fn newton(f: &dyn Fn(f64) -> (f64, f64), start: f64, root: f64, plotted: [f64; 2]) -> NewtonRun {
    let (mut iterates, mut x, mut outcome) = (Vec::new(), start, "crawling");
    for _ in 0..=20 {
        let (value, slope) = f(x);
        iterates.push([x, value]);
        if x <= 0.0 || !x.is_finite() || (x / root - 1.0).abs() < 1e-7 {
            outcome = if x > 0.0 && x.is_finite() { "converged" } else { "shot_off" };
            break;
        }
        x -= value / slope;
    }
    let curve = shares(2 * POINTS)
        .map(|share| plotted[0] + share * (plotted[1] - plotted[0]))
        .map(|x| [x, f(x).0])
        .collect();
    NewtonRun { curve, iterates, root, outcome }
}

/// Studies a chain.
#[wasm_bindgen]
pub fn study_chain(request: Ts<StudyRequest>) -> Answer<Ts<Study>> {
    js::answer(&request, |request, _| {
        let curve = request.chain.solve()?;
        let (from, to) = (request.chain.from.0, request.chain.to.0);
        let up = request.chain.hang.up.map_or(DVec3::Y, |up| up.0.normalize());
        let (chord, sag) = (to - from, curve.sag());
        let (rise, level) = (chord.dot(up), chord.reject_from_normalized(up));
        let span = level.length();
        let hanging = curve.a().zip(curve.vertex()).map(|(a, vertex)| {
            let (c, b) = ((vertex - from).dot(level) / span, vertex.dot(up) - a);
            let parabola = |share: f64| from + chord * share - up * (4.0 * sag * share * (1.0 - share));
            let gap = |share: f64| (parabola(share).dot(up) - a * ((share * span - c) / a).cosh() - b).abs();
            let bezier = |t: f64| from + chord * (t * t * (3.0 - 2.0 * t)) - up * (4.0 * sag * t * (1.0 - t));

            let z = 0.5 * span / a;
            let ratio = z.sinh() / z;
            let on_a = |a: f64| {
                let z = 0.5 * span / a;
                (2.0 * a * z.sinh() - ratio * span, 2.0 * (z.sinh() - z * z.cosh()))
            };
            let on_z = |z: f64| ((z.sinh() / z / ratio).ln(), z.tanh().recip() - z.recip());
            let first_z = (6.0 * (ratio - 1.0)).sqrt().min(2.0 * ratio.ln() + 2.0);
            Hanging {
                c,
                b,
                parabola: Flat::of(shares(POINTS).map(parabola), 3),
                parabola_gap: shares(POINTS).map(gap).fold(0.0, f64::max),
                bezier: Flat::of(shares(POINTS).map(bezier), 3),
                on_a: newton(&on_a, request.start * a, a, [0.05 * a, 3.0 * a]),
                on_z: newton(&on_z, first_z, z, [0.01 * z, 2.2 * z]),
            }
        });
        let chord = chord.length();
        let slack = if chord > 0.0 { (curve.length() / chord - 1.0).max(0.0) } else { 0.0 };
        Ok(Study { span, rise, chord, slack, lowest_height: curve.lowest().dot(up), hanging })
    })
}
