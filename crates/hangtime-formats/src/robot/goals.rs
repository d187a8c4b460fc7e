//! Writing what each table shoots at: its goal's radius, and its chances of scoring.

use hangtime::Result;
use hangtime::score::{ChanceGrid, Scoring};

use super::settings::{Lengths, literal};
use super::{Language, NamedTable, RobotCode};

/// In metres, for a table with no `goal_radius`. It is tight for most goals, so the robot errs on the side of waiting.
const GOAL_RADIUS: f64 = 0.2;
/// The least and the greatest speed that a grid of chances may run to, in four steps.
const FASTEST: [f64; 2] = [2.0, 8.0];

const ABOUT_RADII: &str = "For each table, how far from the target a ball may land and still score.";
const ABOUT_CHANCES: [&str; 3] = [
    "For each table, its chances of scoring in percent, as it was exported. A row is a distance, and then nine",
    "groups for the velocity towards the virtual target, from -4 to 4 steps. Each group has five entries, for",
    "the speed across, from 0 to 4 steps.",
];

impl RobotCode<'_> {
    /// The grid covers every speed at which the robot would fire.
    pub(super) fn chance_step(&self) -> f64 {
        self.thresholds.hold_speed.clamp(FASTEST[0], FASTEST[1]) / 4.0
    }

    fn grid(&self, named: &NamedTable) -> Result<Option<ChanceGrid>> {
        let grid = |scoring: &Scoring| {
            scoring.grid(&named.table, self.linear_drag, self.latency, self.chance_step())
        };
        named.scoring.as_ref().map(grid).transpose()
    }
}

/// The room for the ball's centre.
fn radius(named: &NamedTable) -> f64 {
    let scored = named.scoring.as_ref().map(|scoring| scoring.range.goal_radius - scoring.range.ball_radius);
    scored.or(named.goal_radius).unwrap_or(GOAL_RADIUS)
}

/// A grid's rows, each over three lines.
fn rows(grid: &ChanceGrid, lengths: Lengths, indent: usize, [open, close]: [char; 2]) -> Vec<String> {
    let group = |chances: &[f64; 5]| chances.map(|chance| format!("{:3.0},", 100.0 * chance)).join("");
    let mut lines = Vec::new();
    for (distance, groups) in grid.distances.iter().zip(&grid.chances) {
        lines.push(format!("{:indent$}{open}{},", "", literal(lengths.of(*distance))));
        let line = |three: &[[f64; 5]]| {
            format!("{:indent$}  {}", "", three.iter().map(group).collect::<Vec<_>>().join("  "))
        };
        lines.extend(groups.chunks(3).map(line));
        lines.push(format!("{:indent$}{close},", ""));
    }
    lines
}

pub(super) fn written(code: &RobotCode, lengths: Lengths) -> Result<Vec<String>> {
    let grids = code.tables.iter().map(|named| code.grid(named)).collect::<Result<Vec<_>>>()?;
    let radii: Vec<String> = code.tables.iter().map(|named| literal(lengths.of(radius(named)))).collect();
    let (radii, count) = (radii.join(", "), grids.len());
    let (mark, radii) = match code.language {
        Language::Java => ("  //", format!("  private static final double[] GOAL_RADII = {{{radii}}};")),
        Language::Cpp => {
            ("//", format!("inline constexpr std::array<double, {count}> kGoalRadii = {{{radii}}};"))
        }
        Language::Python => ("#", format!("GOAL_RADII: Sequence[float] = ({radii},)")),
    };
    let mut lines = vec![format!("\n{mark} {ABOUT_RADII}"), radii];
    lines.extend(ABOUT_CHANCES.map(|line| format!("{mark} {line}")));
    let listed = |indent: usize, [open, close]: [char; 2]| {
        let one = |grid: &Option<ChanceGrid>| match grid {
            None => format!("{:indent$}{open}{close},", ""),
            Some(grid) => format!(
                "{0:indent$}{open}\n{1}\n{0:indent$}{close},",
                "",
                rows(grid, lengths, indent + 2, [open, close]).join("\n")
            ),
        };
        grids.iter().map(one).collect::<Vec<_>>().join("\n")
    };
    match code.language {
        Language::Java => lines.push(format!(
            "  private static final double[][][] CHANCES = {{\n{}\n  }};",
            listed(4, ['{', '}'])
        )),
        Language::Python => lines
            .push(format!("CHANCES: Sequence[Sequence[Sequence[float]]] = (\n{}\n)", listed(4, ['(', ')']))),
        Language::Cpp => lines.extend(cpp(&grids, lengths)),
    }
    Ok(lines)
}

/// An array may not be empty, so each table's has a name, and a view of it is listed.
fn cpp(grids: &[Option<ChanceGrid>], lengths: Lengths) -> Vec<String> {
    let (mut lines, mut views) = (Vec::new(), Vec::new());
    for (index, grid) in grids.iter().enumerate() {
        let Some(grid) = grid else {
            views.push("{nullptr, 0}".into());
            continue;
        };
        let rows = rows(grid, lengths, 4, ['{', '}']).join("\n");
        lines.push(format!("inline constexpr ChanceRow kChances{index}[] = {{\n{rows}\n}};"));
        views.push(format!("{{kChances{index}, std::size(kChances{index})}}"));
    }
    lines.push(format!(
        "inline constexpr std::array<Chances, {}> kChancesByTable = {{{{{}}}}};",
        grids.len(),
        views.join(", ")
    ));
    lines
}
