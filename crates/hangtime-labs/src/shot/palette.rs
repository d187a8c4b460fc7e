//! The heatmap's colour scales. Lightness changes evenly along each, so they read without colour vision.

use std::sync::LazyLock;

use glam::{DVec2, DVec3, dvec2, dvec3};
use hangtime::fractal::Mode;

use crate::sampling::shares;

/// Red, green, blue and alpha.
pub type Pixel = [u8; 4];

const SHADES: usize = 256;
/// The count of steps at the slow end of its scale, which is logarithmic.
const SLOWEST: usize = 1000;

/// Evenly spaced stops in Oklch: lightness, chroma, and hue in degrees.
type Stops = [DVec3; 5];

const FAST_TO_SLOW: Stops = [
    dvec3(0.91, 0.12, 155.0),
    dvec3(0.78, 0.17, 135.0),
    dvec3(0.65, 0.14, 72.0),
    dvec3(0.52, 0.18, 33.0),
    dvec3(0.39, 0.15, 22.0),
];
const STABLE_TO_FRAGILE: Stops = [
    dvec3(0.24, 0.04, 225.0),
    dvec3(0.42, 0.07, 205.0),
    dvec3(0.60, 0.09, 175.0),
    dvec3(0.78, 0.10, 135.0),
    dvec3(0.96, 0.09, 100.0),
];

const UNLIKELY_TO_CERTAIN: Stops = [
    dvec3(0.36, 0.10, -10.0),
    dvec3(0.52, 0.16, 25.0),
    dvec3(0.68, 0.15, 60.0),
    dvec3(0.72, 0.14, 140.0),
    dvec3(0.90, 0.09, 160.0),
];

/// A colour for each value that a cell can hold.
pub(super) struct Palette {
    colours: Vec<Pixel>,
    colours_per_unit: f32,
}

static BY_STEPS: LazyLock<Palette> = LazyLock::new(|| {
    let shades = ramp(Mode::Iterations);
    let share = |steps: usize| (steps.max(1) as f64).ln() / (SLOWEST as f64).ln();
    let colours = (0..=SLOWEST).map(|steps| shades[(share(steps) * (SHADES - 1) as f64) as usize]).collect();
    Palette { colours, colours_per_unit: 1.0 }
});
static BY_STABILITY: LazyLock<Palette> =
    LazyLock::new(|| Palette { colours: ramp(Mode::Stability), colours_per_unit: (SHADES - 1) as f32 });

impl Palette {
    pub(super) fn of(mode: Mode) -> &'static Self {
        if mode == Mode::Stability { &BY_STABILITY } else { &BY_STEPS }
    }

    /// A value past the end of the scale has the last colour.
    #[inline]
    pub(super) fn colour(&self, cell: f32) -> Pixel {
        let index = (cell * self.colours_per_unit) as usize;
        self.colours[index.min(self.colours.len() - 1)]
    }
}

/// A legend's colours, from one end to the other.
pub fn ramp(mode: Mode) -> Vec<Pixel> {
    let stops = if mode == Mode::Stability { STABLE_TO_FRAGILE } else { FAST_TO_SLOW };
    shares(SHADES).map(|share| shade(&stops, share)).collect()
}

/// The colours of `count` chances from 0 to 1. The scale skips a stretch at `hold_chance`, so that its edge shows.
pub fn chance_ramp(hold_chance: f64, count: usize) -> Vec<Pixel> {
    let share = |chance: f64| {
        if chance < hold_chance {
            0.5 * chance / hold_chance
        } else {
            1.0 - 0.25 * (1.0 - chance) / (1.0 - hold_chance).max(1e-9)
        }
    };
    shares(count).map(|chance| shade(&UNLIKELY_TO_CERTAIN, share(chance))).collect()
}

fn shade(stops: &Stops, share: f64) -> Pixel {
    let stretches = stops.len() - 1;
    let along = share * stretches as f64;
    let stretch = (along as usize).min(stretches - 1);
    srgb(stops[stretch].lerp(stops[stretch + 1], along - stretch as f64))
}

/// From Oklch to sRGB, by Björn Ottosson's matrices: <https://bottosson.github.io/posts/oklab/>.
fn srgb(oklch: DVec3) -> Pixel {
    let [lightness, chroma, hue] = oklch.to_array();
    let ab = chroma * DVec2::from_angle(hue.to_radians());
    // The responses of the eye's long, medium and short cones.
    let cone = |weights: DVec2| (lightness + weights.dot(ab)).powi(3);
    let lms = dvec3(
        cone(dvec2(0.396_338, 0.215_804)),
        cone(dvec2(-0.105_561, -0.063_854)),
        cone(dvec2(-0.089_484, -1.291_486)),
    );
    let red = lms.dot(dvec3(4.076_742, -3.307_712, 0.230_970));
    let green = lms.dot(dvec3(-1.268_438, 2.609_757, -0.341_319));
    let blue = lms.dot(dvec3(-0.004_196, -0.703_419, 1.707_615));
    [gamma_encoded(red), gamma_encoded(green), gamma_encoded(blue), u8::MAX]
}

/// The sRGB transfer function.
fn gamma_encoded(linear: f64) -> u8 {
    let linear = linear.clamp(0.0, 1.0);
    let encoded = if linear < 0.003_130_8 { 12.92 * linear } else { 1.055 * linear.powf(1.0 / 2.4) - 0.055 };
    (255.0 * encoded).round() as u8
}
