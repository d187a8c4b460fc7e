//! What the robots' page shows of all this, beyond the public calls.

use hangtime::score::Launcher;
use hangtime_formats::table::Points;
use hangtime_js::shared::{FiringTable, ThresholdFields};
use hangtime_js::{self as js, Answer, request};
use hangtime_labs::catalogue::Seasons;
use hangtime_labs::shot::{self, Controls, Proposal, Proposing, ShotOutlook, TableStudy};
use js_sys::Uint8ClampedArray;
use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

use super::chance::{ChanceRequest, ChanceTileRequest};
use super::design::Limits;
use super::fields::ScoringFields;
use super::fit::{FittedLauncher, LoggedShot};

request! {
    /// A table, and what the reader has said of its controls.
    ControlsSetup {
        table: FiringTable,
    } optional {
        flywheel: String,
        /// A name that is no control's means that there is no hood.
        hood: String,
        shots: Vec<LoggedShot>,
    }
}

/// Which of a table's controls are its flywheel and its hood.
#[wasm_bindgen]
pub fn launcher_controls(setup: Ts<ControlsSetup>) -> Answer<Ts<Controls>> {
    js::answer(&setup, |setup, _| {
        let logged = |name: &String| {
            let settings = setup.shots.iter().flatten().flat_map(|shot| &shot.controls.0);
            settings.filter(|(own, _)| own == name).map(|(_, value)| *value).collect::<Vec<_>>()
        };
        let settings = |(name, rows): (String, Points)| {
            let all = rows.iter().map(|row| row[1]).chain(logged(&name)).collect();
            (name, all)
        };
        let controls: Vec<_> = setup.table.curves().controls.into_iter().map(settings).collect();
        Ok(Controls::among(&controls, setup.flywheel.as_deref(), setup.hood.as_deref()))
    })
}

/// A guess at a launcher that is not yet built.
#[wasm_bindgen]
pub fn wheel_launcher(diameter: f64) -> Answer<Ts<FittedLauncher>> {
    js::result(&Launcher::with_wheel(diameter).map_err(js::Error::from)?.into())
}

request! {
    /// A table, which need have no times yet, and its launcher.
    TableSetup extends scoring: ScoringFields {
        table: FiringTable,
    } optional {}
}

/// Each row's arc and chance.
#[wasm_bindgen]
pub fn table_study(setup: Ts<TableSetup>) -> Answer<Ts<TableStudy>> {
    js::answer(&setup, |setup, _| Ok(TableStudy::new(&setup.scoring.build()?, setup.table.controls()?)?))
}

request! {
    /// What is not given is taken from the team's own table.
    ProposalSetup extends scoring: ScoringFields {} optional {
        own: FiringTable,
        span: Limits,
        hood_limits: Limits,
        flywheel_limits: Limits,
    }
}

/// A better table, beside the team's own.
#[wasm_bindgen]
pub fn proposal(setup: Ts<ProposalSetup>) -> Answer<Ts<Proposal>> {
    js::answer(&setup, |setup, _| {
        let proposing = Proposing {
            scoring: &setup.scoring.build()?,
            own: setup.own.as_ref().map(FiringTable::controls).transpose()?,
            span: setup.span.map(|limits| limits.0),
            hood_limits: setup.hood_limits.map(|limits| limits.0),
            flywheel_limits: setup.flywheel_limits.map(|limits| limits.0),
        };
        Ok(proposing.run()?)
    })
}

request! {
    /// A shot, and when to hold one.
    OutlookSetup extends request: ChanceRequest {
        thresholds: ThresholdFields,
    } optional {}
}

/// One shot with its scatter, and whether the robot would take it.
#[wasm_bindgen]
pub fn shot_outlook(setup: Ts<OutlookSetup>) -> Answer<Ts<ShotOutlook>> {
    js::answer(&setup, |setup, dimension| {
        let thresholds = setup.thresholds.build()?;
        setup.request.with(dimension, |scoring, shot| Ok(ShotOutlook::new(scoring, &shot, &thresholds)?))
    })
}

request! {
    /// A tile, and the chance at which its colours break.
    ChancePicture extends tile: ChanceTileRequest {
        hold_chance: f64,
    } optional {}
}

/// Computes and colours a tile. Patterns repeat every `pitch` cells, and a pitch of 0 leaves them out.
#[wasm_bindgen]
pub fn paint_chances(picture: Ts<ChancePicture>, pitch: usize) -> Answer<ImageData> {
    let (pixels, width) = js::call(&picture, |picture, dimension| {
        picture.tile.with(dimension, |map, rows| {
            Ok((shot::paint_chances(map, rows, picture.hold_chance, pitch)?, map.width))
        })
    })?;
    // A copy outside this module's memory, which a worker can hand over without copying again.
    ImageData::new_with_js_u8_clamped_array(&Uint8ClampedArray::from(pixels.as_flattened()), width as u32)
}

/// The colours of chances from 0 to 100%, as red, green, blue and alpha.
#[wasm_bindgen]
pub fn chance_ramp(hold_chance: f64) -> Vec<u8> {
    shot::chance_ramp(hold_chance, 101).into_flattened()
}

/// The games that have presets.
#[wasm_bindgen]
pub fn seasons() -> Answer<Ts<Seasons>> {
    js::result(&Seasons::default())
}
