//! One small sort for the whole crate. Each use of the standard one adds 7 kB to the WebAssembly module.

use std::collections::BinaryHeap;

/// Sorts by ascending `key`, keeping the order of equals.
pub(crate) fn sort_by_number<T: Copy>(items: &mut Vec<T>, key: impl Fn(&T) -> f64) {
    if !items.is_sorted_by(|a, b| key(a) <= key(b)) {
        *items = order(&mut items.iter().map(key)).into_iter().map(|(_, index)| items[index]).collect();
    }
}

#[inline(never)]
fn order(keys: &mut dyn Iterator<Item = f64>) -> Vec<(i64, usize)> {
    let rank = |key: f64| if key < 0.0 { -(key.abs().to_bits() as i64) } else { key.abs().to_bits() as i64 };
    keys.map(rank).zip(0..).collect::<BinaryHeap<_>>().into_sorted_vec()
}
