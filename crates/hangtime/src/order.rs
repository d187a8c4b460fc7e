//! Sorting by a number.

/// A stable sort, ascending by `number`, which is worked out once for each item. Sorts of every type share its code.
pub(crate) fn sort_by_number<T>(items: &mut [T], number: impl Fn(&T) -> f64) {
    items.sort_by_cached_key(|item| rank(number(item)));
}

/// Whole numbers in the order of [`f64::total_cmp`]. A negative float's bits fall as it rises, so they are flipped.
fn rank(number: f64) -> u64 {
    if number.is_sign_negative() { !number.to_bits() } else { number.to_bits() | 1 << 63 }
}

#[cfg(test)]
mod tests {
    use super::sort_by_number;

    #[test]
    fn it_sorts_as_total_cmp_does_and_keeps_ties_in_order() {
        let numbers = [2.5, -0.0, f64::INFINITY, -3.0, 0.0, 2.5, -1e-300, f64::NEG_INFINITY, -3.0];
        let mut ours: Vec<usize> = (0..numbers.len()).collect();
        let mut expected = ours.clone();
        sort_by_number(&mut ours, |&index| numbers[index]);
        expected.sort_by(|&a, &b| numbers[a].total_cmp(&numbers[b]));
        assert_eq!(ours, expected);
    }
}
