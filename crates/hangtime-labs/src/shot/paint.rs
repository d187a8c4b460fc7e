//! A heatmap tile as pixels.

use std::ops::Range;

use hangtime::Result;
use hangtime::fractal::{Heatmap, OFF_TABLE};
use hangtime::score::ChanceMap;
use hangtime::shot::Launcher;

use super::palette::{Palette, Pixel, chance_ramp};

const NEVER_CONVERGES: Pixel = [12, 8, 16, 255];
const SEVERAL_ROOTS: Pixel = [236, 64, 200, 255];
/// Cells with no shot are see-through, so that they sit back in a light theme and a dark one alike.
const NO_SHOT: Pixel = [128, 136, 150, 46];
const NO_SHOT_MARK: Pixel = [128, 136, 150, 170];
/// A pattern's period, in widths of its line.
const LINES_IN_A_PERIOD: usize = 7;

/// Computes and colours some rows. Patterns repeat every `pitch` cells, and a pitch of 0 leaves them out.
pub fn paint(heatmap: &Heatmap, rows: Range<usize>, pitch: usize) -> Result<Vec<Pixel>> {
    let cells = heatmap.tile(rows.clone())?;
    let palette = Palette::of(heatmap.mode);
    let patterns = Patterns::new(pitch);
    let has_table = matches!(heatmap.shot.launcher, Launcher::Table(_));

    let mut pixels = Vec::with_capacity(cells.len());
    for (row, cells) in rows.zip(cells.chunks(heatmap.width)) {
        pixels.extend(cells.iter().enumerate().map(|(column, &cell)| {
            if cell.is_nan() {
                no_shot(patterns.is_dot(column, row))
            } else if cell == OFF_TABLE {
                no_shot(patterns.is_hatch(column, row))
            // Counting roots is slow, so only the cells under a speck are asked.
            } else if has_table && patterns.is_speck(column, row) && heatmap.has_several_roots(column, row) {
                SEVERAL_ROOTS
            } else if cell == f32::INFINITY {
                NEVER_CONVERGES
            } else {
                palette.colour(cell)
            }
        }));
    }
    Ok(pixels)
}

/// The same for a map of chances, whose colours break at `hold_chance`.
pub fn paint_chances(
    mut map: ChanceMap,
    rows: Range<usize>,
    hold_chance: f64,
    pitch: usize,
) -> Result<Vec<Pixel>> {
    map.leaves_gaps = true;
    let (colours, patterns) = (chance_ramp(hold_chance, 201), Patterns::new(pitch));
    let pixel = |(index, chance): (usize, f32)| {
        if chance.is_nan() {
            no_shot(patterns.is_hatch(index % map.width, rows.start + index / map.width))
        } else {
            colours[(chance * 200.0).round() as usize]
        }
    };
    Ok(map.tile(rows.clone())?.into_iter().enumerate().map(pixel).collect())
}

fn no_shot(is_marked: bool) -> Pixel {
    if is_marked { NO_SHOT_MARK } else { NO_SHOT }
}

/// Marks that tell regions apart without colour. Both sizes are in cells.
struct Patterns {
    period: usize,
    line: usize,
}

impl Patterns {
    fn new(pitch: usize) -> Self {
        Self { period: pitch.max(1), line: pitch.div_ceil(LINES_IN_A_PERIOD) }
    }

    fn is_dot(&self, column: usize, row: usize) -> bool {
        row % self.period < self.line && column % self.period < self.line
    }

    /// A dot of twice the size.
    fn is_speck(&self, column: usize, row: usize) -> bool {
        row % self.period < 2 * self.line && column % self.period < 2 * self.line
    }

    fn is_hatch(&self, column: usize, row: usize) -> bool {
        (column + row) % self.period < self.line
    }
}
