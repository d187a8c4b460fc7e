//! A heatmap tile as pixels.

use hangtime::fractal::{Mode, OFF_TABLE};
use hangtime::shot::Launcher;
use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

use crate::api::heatmap::TileRequest;
use crate::js::{self, Answer};

type Pixel = [u8; 4];

const SHADES: usize = 256;
/// The steps at the slow end of the scale, which is logarithmic.
const SLOWEST: usize = 1000;
const NEVER: Pixel = [12, 8, 16, 255];
const SEVERAL_ROOTS: Pixel = [236, 64, 200, 255];
/// Cells with no shot are see-through, so that they sit back in a light theme and a dark one alike.
const EMPTY: Pixel = [128, 136, 150, 46];
const MARK: Pixel = [128, 136, 150, 170];

/// Stops as Oklch: lightness, chroma, and hue in degrees. Lightness changes evenly, so both read without colour vision.
const FAST_TO_SLOW: [[f32; 3]; 5] =
    [[0.91, 0.12, 155.0], [0.78, 0.17, 135.0], [0.65, 0.14, 72.0], [0.52, 0.18, 33.0], [0.39, 0.15, 22.0]];
const STABLE_TO_FRAGILE: [[f32; 3]; 5] =
    [[0.24, 0.04, 225.0], [0.42, 0.07, 205.0], [0.60, 0.09, 175.0], [0.78, 0.10, 135.0], [0.96, 0.09, 100.0]];

fn ramp(mode: Mode) -> Vec<Pixel> {
    let stops = if mode == Mode::Stability { STABLE_TO_FRAGILE } else { FAST_TO_SLOW };
    let shade = |index: usize| {
        let along = index as f32 / (SHADES - 1) as f32 * 4.0;
        let stop = (along as usize).min(3);
        srgb(std::array::from_fn(|part| {
            stops[stop][part] + (stops[stop + 1][part] - stops[stop][part]) * (along - stop as f32)
        }))
    };
    (0..SHADES).map(shade).collect()
}

/// Björn Ottosson's Oklab, to sRGB.
fn srgb([lightness, chroma, hue]: [f32; 3]) -> Pixel {
    let [lightness, chroma, hue] = [lightness, chroma, hue.to_radians()].map(f64::from);
    let (a, b) = (chroma * hue.cos(), chroma * hue.sin());
    let [l, m, s] = [[0.396_338, 0.215_804], [-0.105_561, -0.063_854], [-0.089_484, -1.291_486]]
        .map(|[x, y]| (lightness + x * a + y * b).powi(3));
    let channel = |[x, y, z]: [f64; 3]| {
        let linear = (x * l + y * m + z * s).clamp(0.0, 1.0);
        (255.0 * if linear < 0.003_130_8 { 12.92 * linear } else { 1.055 * linear.powf(1.0 / 2.4) - 0.055 })
            .round() as u8
    };
    let [red, green, blue] = [
        [4.076_742, -3.307_712, 0.230_970],
        [-1.268_438, 2.609_757, -0.341_319],
        [-0.004_196, -0.703_419, 1.707_615],
    ]
    .map(channel);
    [red, green, blue, 255]
}

thread_local! {
    /// The colour for each count of steps, and for each 255th of stability.
    static PALETTES: [Vec<Pixel>; 2] = {
        let shades = ramp(Mode::Iterations);
        let shade = |steps: usize| shades[((steps.max(1) as f64).ln() / (SLOWEST as f64).ln() * (SHADES - 1) as f64) as usize];
        [(0..=SLOWEST).map(shade).collect(), ramp(Mode::Stability)]
    };
}

/// A legend's colours from one end to the other, as red, green, blue and alpha.
#[wasm_bindgen]
pub fn heatmap_ramp(stability: bool) -> Vec<u8> {
    ramp(if stability { Mode::Stability } else { Mode::Iterations }).into_flattened()
}

/// Computes and colours a tile. Patterns repeat every `pitch` cells, and a pitch of 0 leaves them out.
#[wasm_bindgen]
pub fn paint_tile(request: Ts<TileRequest>, pitch: usize) -> Answer<ImageData> {
    let (pixels, width) = js::call(&request, |request, dimension| {
        request.with(dimension, |heatmap, rows| {
            let cells = heatmap.tile(rows.clone())?;
            let (stability, has_table) =
                (heatmap.mode == Mode::Stability, matches!(heatmap.shot.launcher, Launcher::Table(_)));
            let (period, line) = (pitch.max(1), pitch.div_ceil(7));
            let mut pixels: Vec<Pixel> = Vec::with_capacity(cells.len());
            PALETTES.with(|palettes| {
                let (palette, scale) =
                    if stability { (&palettes[1], (SHADES - 1) as f32) } else { (&palettes[0], 1.0) };
                for (row, cells) in rows.zip(cells.chunks(heatmap.width)) {
                    let dotted_row = row % period < line;
                    let pixel = |(column, &cell): (usize, &f32)| match cell {
                        _ if cell.is_nan() => {
                            [EMPTY, MARK][usize::from(dotted_row && column % period < line)]
                        }
                        OFF_TABLE => [EMPTY, MARK][usize::from((column + row) % period < line)],
                        // Only the cells under the pattern's dots are asked how many roots they have.
                        _ if has_table
                            && row % period < 2 * line
                            && column % period < 2 * line
                            && heatmap.has_several_roots(column, row) =>
                        {
                            SEVERAL_ROOTS
                        }
                        f32::INFINITY => NEVER,
                        _ => palette[((cell * scale) as usize).min(palette.len() - 1)],
                    };
                    pixels.extend(cells.iter().enumerate().map(pixel));
                }
            });
            Ok((pixels, heatmap.width))
        })
    })?;
    // A copy outside this module's memory, which a worker can hand over without copying again.
    ImageData::new_with_js_u8_clamped_array(
        &js_sys::Uint8ClampedArray::from(pixels.as_flattened()),
        width as u32,
    )
}
