//! The chain lab: instructions for building by hand.

use hangtime::glam::IVec3;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::api::blocks::BlocksRequest;
use crate::js::{self, Answer};

/// Blocks laid in a straight line, and the step that leads on from them.
#[derive(Serialize, Tsify)]
pub struct Run {
    from: [i32; 3],
    to: [i32; 3],
    count: usize,
    /// From this run's last block to the next run's first. Zero after the last run.
    step: [i32; 3],
    #[tsify(type = r#""whole" | "bottom" | "top""#)]
    fill: &'static str,
}

/// The runs of a build's centre line.
#[derive(Serialize, Tsify)]
pub struct Plan {
    runs: Vec<Run>,
}

/// Cuts a build's centre line into straight runs.
#[wasm_bindgen]
pub fn build_plan(request: Ts<BlocksRequest>) -> Answer<Ts<Plan>> {
    js::answer(&request, |request, _| {
        let blocks = request.with(|build| {
            let mut line = *build;
            line.deck_width = 1;
            Ok(line.blocks()?)
        })?;
        let (mut runs, mut rest) = (Vec::new(), &blocks[..]);
        while let Some(first) = rest.first() {
            let heading = rest.get(1).map_or(IVec3::ZERO, |next| next.position - first.position);
            let in_line = |(index, block): &(usize, &hangtime::catenary::Block)| {
                block.position == first.position + heading * *index as i32 && block.fill == first.fill
            };
            // Only a line along an axis can be laid without looking.
            let count = if heading.abs().element_sum() == 1 {
                rest.iter().enumerate().take_while(in_line).count()
            } else {
                1
            };
            let last = rest[count - 1].position;
            let step = rest.get(count).map_or(IVec3::ZERO, |next| next.position - last);
            let fill = ["whole", "bottom", "top"][first.fill as usize];
            runs.push(Run {
                from: first.position.to_array(),
                to: last.to_array(),
                count,
                step: step.to_array(),
                fill,
            });
            rest = &rest[count..];
        }
        Ok(Plan { runs })
    })
}
