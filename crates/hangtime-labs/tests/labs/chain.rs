use glam::{DVec3, dvec3};
use hangtime::catenary::{Bridge, Build, Chain, Hang, Style};
use hangtime::flight::Allowance;
use hangtime_labs::chain::{Hanging, Laying, Model, NewtonOutcome, Setup, Study, first_sag};

use crate::assert_near;

/// The chain y = 20·cosh((x − 30)/20) − 7, from x = 0 to 50.
fn height(x: f64) -> f64 {
    20.0 * ((x - 30.0) / 20.0).cosh() - 7.0
}

fn study(newton_start: f64) -> Study {
    let chain = Chain::new(dvec3(0.0, height(0.0), 0.0), dvec3(50.0, height(50.0), 0.0), Hang::Tension(20.0));
    Study::new(&chain, newton_start).unwrap()
}

fn hanging(newton_start: f64) -> Hanging {
    study(newton_start).hanging.unwrap()
}

#[test]
fn a_planted_chain_gives_back_its_equation() {
    let study = study(1.0);
    let length = 20.0 * (1.5_f64.sinh() + 1.0_f64.sinh());
    assert_near(study.span, 50.0, 1e-12);
    assert_near(study.rise, height(50.0) - height(0.0), 1e-12);
    assert_near(study.slack, length / study.span.hypot(study.rise) - 1.0, 1e-12);
    assert_near(study.lowest_height, 13.0, 1e-9);
    assert_near(hanging(1.0).c, 30.0, 1e-9);
    assert_near(hanging(1.0).b, -7.0, 1e-9);
}

#[test]
fn the_look_alikes_share_the_ends_and_the_middle() {
    let Hanging { parabola, bezier, parabola_gap, .. } = hanging(1.0);
    for index in [0, 32, 64] {
        assert_near(parabola[index].distance(bezier[index]), 0.0, 1e-12);
    }
    assert_near(parabola[64].distance(dvec3(50.0, height(50.0), 0.0)), 0.0, 1e-12);
    let gaps = parabola.iter().map(|point| (point.y - height(point.x)).abs());
    assert_near(parabola_gap, gaps.fold(0.0, f64::max), 1e-9);
}

#[test]
fn newton_on_a_depends_on_its_start() {
    assert_eq!(hanging(0.8).on_a.outcome, NewtonOutcome::Converged);
    assert_eq!(hanging(3.0).on_a.outcome, NewtonOutcome::ShotOff);
    assert_eq!(hanging(0.02).on_a.outcome, NewtonOutcome::Crawling);
}

#[test]
fn newton_on_z_converges_quickly_at_any_slack() {
    for slack in [1e-4, 0.01, 0.5, 10.0, 1e4] {
        let chain = Chain::new(DVec3::ZERO, DVec3::X, Hang::Slack(slack));
        let run = Study::new(&chain, 1.0).unwrap().hanging.unwrap().on_z;
        assert_eq!(run.outcome, NewtonOutcome::Converged);
        assert!(run.iterates.len() <= 5, "{} guesses at a slack of {slack}", run.iterates.len());
        assert_near(run.root.sinh() / run.root / (1.0 + slack), 1.0, 1e-9);
    }
}

#[test]
fn a_vertical_chain_has_no_equation() {
    let chain = Chain::new(DVec3::ZERO, DVec3::Y, Hang::Length(3.0));
    assert!(Study::new(&chain, 1.0).unwrap().hanging.is_none());
}

#[test]
fn the_model_floors_its_posts_for_blocks_and_leaves_a_huge_build_to_a_worker() {
    use hangtime::catenary::{Build, Hang};
    use hangtime::flight::Allowance;
    use hangtime_labs::chain::{Model, Setup};

    let posts = [glam::dvec3(0.7, 70.2, 0.0), glam::dvec3(40.5, 70.9, 0.0)];
    let model = |shows_blocks, steps| {
        let build = Build::new(&posts, Hang::Sag(4.0));
        let setup = Setup { build, up: glam::DVec3::Y, shows_blocks, count: 16, newton_start: 2.0 };
        Model::new(setup, &Allowance::new(steps)).unwrap()
    };
    assert_eq!(model(false, 0).unwrap().posts, posts);
    assert!(model(true, 10).is_none());
    let built = model(true, 1000).unwrap();
    assert_eq!(built.posts, posts.map(glam::DVec3::floor));
    assert_eq!(built.corners(), [glam::ivec3(0, 66, 0), glam::ivec3(40, 70, 0)]);
}

fn model(build: Build) -> Model {
    let setup = Setup { build, up: DVec3::Y, shows_blocks: false, count: 2, newton_start: 1.0 };
    Model::new(setup, &Allowance::new(usize::MAX)).unwrap().unwrap()
}

#[test]
fn each_measure_gives_the_same_chain_back() {
    let posts = [dvec3(0.0, height(0.0), 0.0), dvec3(50.0, height(50.0), 0.0)];
    let measures = model(Build::new(&posts, Hang::Tension(20.0))).measures;
    assert_eq!((measures.tension, measures.sags), (20.0, None));
    for hang in [
        Hang::Length(measures.length),
        Hang::Slack(measures.slack),
        Hang::Sag(measures.sag),
        Hang::LowestHeight(measures.lowest_height.unwrap()),
    ] {
        // The coarsest of them is rounded to a centimetre.
        assert_near(model(Build::new(&posts, hang)).study.lowest_height, 13.0, 0.0101);
    }
}

#[test]
fn the_next_post_is_level_with_the_last() {
    let posts = [dvec3(0.1, 70.0, 0.0), dvec3(30.2, 76.0, 5.0)];
    assert_eq!(model(Build::new(&posts, Hang::Sag(3.0))).next_post, dvec3(60.3, 76.0, 10.0));
}

#[test]
fn a_new_bridge_can_be_built() {
    let posts = [dvec3(0.0, 70.0, 0.0), dvec3(42.0, 72.0, 0.0)];
    let bridge = |style, sag| {
        let mut build = Build::new(&posts, Hang::Sag(sag));
        build.bridge = Some(Bridge::new(style));
        build
    };
    assert!(bridge(Style::Rope, 30.0).blocks().is_err());
    let eased = first_sag(&bridge(Style::Rope, 0.0), 30.0).unwrap();
    assert!(eased > 1.0 && bridge(Style::Rope, eased).blocks().is_ok());
    assert_eq!(first_sag(&bridge(Style::Rope, 0.0), 1.04).unwrap(), 1.0);
    assert_eq!(first_sag(&bridge(Style::Suspension, 0.0), 30.0).unwrap(), 6.0);
}

#[test]
fn a_block_is_laid_by_its_kind() {
    assert_eq!(Laying::of(" oak_slab [type=top]"), Laying::HalfSteps);
    assert_eq!(Laying::of("some_mod:brass_bars"), Laying::FaceToFace);
    assert_eq!(Laying::of("oak_fence_gate"), Laying::Freely);
    assert_eq!(Laying::of("chain"), Laying::Freely);
}

fn built(posts: &[DVec3], sag: f64, style: Style) -> Model {
    let mut build = Build::new(posts, Hang::Sag(sag));
    build.bridge = Some(Bridge::new(style));
    let setup = Setup { build, up: DVec3::Y, shows_blocks: true, count: 2, newton_start: 1.0 };
    Model::new(setup, &Allowance::new(usize::MAX)).unwrap().unwrap()
}

#[test]
fn only_the_span_that_cannot_have_its_sag_is_eased() {
    let posts = [0.0, 60.0, 72.0].map(|x| dvec3(x, 70.0, 0.0));
    assert_eq!(built(&posts, 2.0, Style::Rope).eased_sags, None);
    let eased = built(&posts, 8.0, Style::Rope).eased_sags.unwrap();
    assert_near(eased[0], 8.0, 1e-9);
    assert!((2.5..3.5).contains(&eased[1]), "{eased:?}");
}

#[test]
fn cables_hang_from_the_towers_and_are_measured_over_every_span() {
    let model = built(
        &[dvec3(0.0, 70.0, 0.0), dvec3(50.0, 60.0, 0.0), dvec3(100.0, 60.0, 0.0)],
        4.0,
        Style::Suspension,
    );
    // The towers are three blocks more than the sag.
    assert!(model.lowest.distance(dvec3(75.0, 60.0 + 7.0 - 4.0, 0.0)) < 1e-9);
    assert_near(model.length, model.spans[0].length() + model.spans[1].length(), 1e-12);
    assert_near(model.spans[0].points(2).unwrap().next().unwrap().y, 77.0, 1e-9);
}
