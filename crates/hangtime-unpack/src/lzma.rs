//! LZMA's packets, for lc = 3, lp = 0 and pb = 2: each is a literal byte, or a copy of earlier ones.

use crate::bits::{Bits, Chance, EVEN};

const HEADER: usize = 13;
/// A state sums up the last few packets. Below this one, the last was a literal.
const AFTER_COPY: usize = 7;

#[derive(Clone, Copy)]
struct Lengths {
    is_longer: [Chance; 2],
    /// For the two shorter classes, by the position's last two bits.
    short: [[[Chance; 8]; 4]; 2],
    long: [Chance; 256],
}

struct Decoder<'a> {
    bits: Bits<'a>,
    at: usize,
    state: usize,
    /// The last four distances copied from, newest first.
    recent: [usize; 4],
    is_copy: [[Chance; 4]; 12],
    is_older: [[Chance; 4]; 12],
    is_long_repeat: [[Chance; 4]; 12],
    literals: [[Chance; 768]; 8],
    lengths: [Lengths; 2],
    slots: [[Chance; 64]; 4],
    low_bits: [[Chance; 32]; 15],
}

pub(crate) fn unpack(packed: &[u8], output: &mut [u8]) {
    let mut decoder = Decoder {
        bits: Bits::new(&packed[HEADER..]),
        at: 0,
        state: 0,
        recent: [1; 4],
        is_copy: [[EVEN; 4]; 12],
        is_older: [[EVEN; 4]; 12],
        is_long_repeat: [[EVEN; 4]; 12],
        literals: [[EVEN; 768]; 8],
        lengths: [Lengths { is_longer: [EVEN; 2], short: [[[EVEN; 8]; 4]; 2], long: [EVEN; 256] }; 2],
        slots: [[EVEN; 64]; 4],
        low_bits: [[EVEN; 32]; 15],
    };
    while decoder.at < output.len() {
        decoder.packet(output);
    }
}

impl Decoder<'_> {
    /// A call of its own, since an engine can move to its optimised code only between calls.
    #[inline(never)]
    fn packet(&mut self, output: &mut [u8]) {
        let (mut bits, at, state, phase) = (self.bits.clone(), self.at, self.state, self.at & 3);
        if !bits.bit(&mut self.is_copy[state][phase]) {
            let previous = output.get(at.wrapping_sub(1)).map_or(0, |byte| byte >> 5);
            let hint = (state >= AFTER_COPY).then(|| output[at - self.recent[0]]);
            output[at] = literal(&mut bits, &mut self.literals[usize::from(previous)], hint);
            (self.bits, self.at, self.state) =
                (bits, at + 1, state.saturating_sub(if state < 10 { 3 } else { 6 }));
            return;
        }
        // 0 is a new distance, and 1 to 4 repeat a recent one.
        let age = bits.ones(&mut self.is_older[state]);
        let is_repeat = usize::from(age > 0);
        let is_one_byte = age == 1 && !bits.bit(&mut self.is_long_repeat[state][phase]);
        let length = if is_one_byte { 1 } else { length(&mut bits, &mut self.lengths[is_repeat], phase) };
        let distance = match age {
            0 => distance(&mut bits, &mut self.slots[(length - 2).min(3)], &mut self.low_bits),
            _ => self.recent[age - 1],
        };
        let newer = self.recent.iter_mut().take(if age == 0 { 4 } else { age });
        newer.fold(distance, |distance, slot| core::mem::replace(slot, distance));
        for at in at..at + length {
            output[at] = output[at - distance];
        }
        let state = is_repeat + if state < AFTER_COPY { AFTER_COPY + usize::from(is_one_byte) } else { 10 };
        (self.bits, self.at, self.state) = (bits, at + length, state);
    }
}

/// Just after a copy, the byte that would have continued it is a hint for as long as it agrees.
#[inline(always)]
fn literal(bits: &mut Bits, chances: &mut [Chance; 768], hint: Option<u8>) -> u8 {
    let (mut node, mut hints, mut agrees) =
        (1, usize::from(hint.unwrap_or(0)), usize::from(hint.is_some()) << 8);
    while node < 256 {
        hints <<= 1;
        let bit = usize::from(bits.bit(&mut chances[node + agrees + (hints & agrees)]));
        agrees &= !(hints ^ bit << 8);
        node = node << 1 | bit;
    }
    node as u8
}

#[inline(always)]
fn length(bits: &mut Bits, lengths: &mut Lengths, phase: usize) -> usize {
    let class = bits.ones(&mut lengths.is_longer);
    let (chances, count) = match lengths.short.get_mut(class) {
        Some(short) => (&mut short[phase][..], 3),
        None => (&mut lengths.long[..], 8),
    };
    2 + 8 * class + bits.tree(chances, count)
}

/// A slot gives the top two bits and the number of the rest. Only the lowest few of those have chances.
#[inline(always)]
fn distance(bits: &mut Bits, slots: &mut [Chance; 64], low_bits: &mut [[Chance; 32]; 15]) -> usize {
    let slot = bits.tree(slots, 6);
    if slot < 4 {
        return slot + 1;
    }
    let count = slot / 2 - 1;
    let low = if slot < 14 { count } else { 4 };
    ((2 | slot & 1) << count)
        + (bits.even(count - low) << low)
        + bits.reversed_tree(&mut low_bits[slot.min(14)], low)
        + 1
}
