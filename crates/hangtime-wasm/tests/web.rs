//! The exports, called in a real browser with real JavaScript values.

#![cfg(target_arch = "wasm32")]

use hangtime_wasm::api::{aim::aim, catenary::catenary_points, heatmap::fractal_tile, shot::iterate_shot};
use hangtime_wasm::labs::shot::paint_tile;
use js_sys::{Float64Array, JSON, Reflect};
use tsify::{Ts, Tsify};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

const MODEL: &str = r#""target": [0, 7], "projectile_speed": 3.5"#;
const VIEW: &str = r#""view": {"min": [-4.5, -4], "max": [4.5, 6]}, "width": 36, "height": 20"#;

fn request<T: Tsify>(json: &str) -> Ts<T> {
    Ts::new_unchecked(JSON::parse(json).unwrap())
}

fn get(value: impl Into<JsValue>, path: &str) -> JsValue {
    path.split('.').fold(value.into(), |value, key| Reflect::get(&value, &key.into()).unwrap())
}

#[wasm_bindgen_test]
fn aim_gives_the_textbook_angle() {
    let pitch =
        get(aim(request(r#"{"to": [100, 10], "speed": 40, "gravity": 9.8}"#)).unwrap(), "shots.0.pitch");
    assert!((pitch.as_f64().unwrap().to_degrees() - 25.431).abs() < 5e-4);
}

#[wasm_bindgen_test]
fn a_misspelt_field_is_an_error() {
    let error = aim(request(r#"{"to": [1, 1], "sped": 40}"#)).unwrap_err();
    assert_eq!((get(&error, "code"), get(&error, "field")), ("unknown_field".into(), "sped".into()));
}

#[wasm_bindgen_test]
fn points_are_a_typed_array() {
    let chain =
        catenary_points(request(r#"{"from": [0, 0], "to": [0, 0], "length": 10, "count": 3}"#)).unwrap();
    assert_eq!(
        get(chain, "points").dyn_into::<Float64Array>().unwrap().to_vec(),
        [0.0, 0.0, 0.0, -5.0, 0.0, 0.0]
    );
}

#[wasm_bindgen_test]
fn the_simd_kernel_counts_as_the_scalar_recursion_does() {
    for (index, cell) in
        fractal_tile(request(&format!("{{{MODEL}, {VIEW}}}"))).unwrap().into_iter().enumerate()
    {
        let (x, y) = (-4.375 + 0.25 * (index % 36) as f64, 5.75 - 0.5 * (index / 36) as f64);
        let shot: JsValue =
            iterate_shot(request(&format!(r#"{{{MODEL}, "robot_velocity": [{x}, {y}]}}"#))).unwrap().into();
        assert_eq!(cell.is_nan(), get(&shot, "solution").is_null());
        if !cell.is_nan() {
            let steps = get(&shot, "steps.length").as_f64().filter(|_| get(&shot, "converged") == true);
            assert_eq!(f64::from(cell), steps.unwrap_or(f64::INFINITY));
        }
    }
}

#[wasm_bindgen_test]
fn a_tile_becomes_an_image() {
    let image = paint_tile(request(&format!(r#"{{{MODEL}, {VIEW}, "row": 4, "rows": 3}}"#)), 7).unwrap();
    assert_eq!((image.width(), image.height()), (36, 3));
    let opaque = image.data().chunks(4).filter(|pixel| pixel[3] == 255).count();
    assert_eq!(opaque, 3 * 28, "only |vx| < 3.5 can be reached");
}
