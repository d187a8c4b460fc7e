//! Seeded property tests. `PLANTED=1000000` raises the number of cases in each.

use std::fmt::Debug;

use hangtime::glam::{DVec2, DVec3};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{Config, RngAlgorithm, TestCaseResult, TestRng, TestRunner};

/// Runs every case before failing, so that a long run reports a rate and not just its first miss.
pub(crate) fn for_all<S: Strategy<Value: Debug + Clone>>(
    cases: usize,
    strategy: S,
    check: impl Fn(S::Value) -> TestCaseResult,
) {
    let cases = std::env::var("PLANTED").map_or(cases, |count| count.parse().unwrap());
    // A strategy's filter counts what it turns down over the whole run, so a long run would reach any limit.
    let config = Config { max_local_rejects: u32::MAX, ..Config::default() };
    let mut runner = TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::default()));
    let (mut failures, mut skipped) = (Vec::new(), 0);
    for _ in 0..cases {
        let case = strategy.new_tree(&mut runner).unwrap().current();
        match check(case.clone()) {
            Err(TestCaseError::Fail(reason)) => failures.push(format!("{reason}\n    {case:?}")),
            Err(TestCaseError::Reject(_)) => skipped += 1,
            Ok(()) => {}
        }
    }
    assert!(
        failures.is_empty(),
        "{} of {cases} failed:\n{}",
        failures.len(),
        failures[..failures.len().min(8)].join("\n")
    );
    assert!(skipped < cases / 2, "{skipped} of {cases} cases did not apply");
}

pub(crate) fn vector(size: f64) -> impl Strategy<Value = DVec3> + Clone {
    [-size..size, -size..size, -size..size].prop_map(DVec3::from)
}

pub(crate) fn planar(size: f64) -> impl Strategy<Value = DVec2> + Clone {
    [-size..size, -size..size].prop_map(DVec2::from)
}

/// Half the time the default, which is zero.
pub(crate) fn maybe<T: Default + Debug>(strategy: impl Strategy<Value = T>) -> impl Strategy<Value = T> {
    proptest::option::of(strategy).prop_map(Option::unwrap_or_default)
}

/// Evenly spread over orders of magnitude.
pub(crate) fn scale(least: f64, most: f64) -> impl Strategy<Value = f64> {
    (least.ln()..most.ln()).prop_map(f64::exp)
}
