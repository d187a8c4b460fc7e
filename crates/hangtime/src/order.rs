//! Sorting by a number.

/// A stable sort, ascending. With one type of key, every use shares one copy of the sorting code, where `sort_by`
/// would add 4 kB of WebAssembly for each.
pub(crate) fn sort_by_number<T>(items: &mut [T], number: impl Fn(&T) -> f64) {
    items.sort_by_cached_key(|item| {
        // This is the order of `f64::total_cmp`: a negative number's other bits are reversed.
        let bits = number(item).to_bits() as i64;
        if bits < 0 { bits ^ i64::MAX } else { bits }
    });
}
