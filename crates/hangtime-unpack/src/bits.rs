//! LZMA's range coder.

/// The chance that a bit is 0, out of 2,048. It adapts to the bits seen.
pub(crate) type Chance = u16;
pub(crate) const EVEN: Chance = 1024;

#[derive(Clone)]
pub(crate) struct Bits<'a> {
    input: core::slice::Iter<'a, u8>,
    range: u32,
    code: u32,
}

impl<'a> Bits<'a> {
    pub(crate) fn new(input: &'a [u8]) -> Self {
        let code = input[..5].iter().fold(0, |code, &byte| code << 8 | u32::from(byte));
        Self { input: input[5..].iter(), range: u32::MAX, code }
    }

    #[inline(always)]
    pub(crate) fn bit(&mut self, chance: &mut Chance) -> bool {
        let bound = (self.range >> 11) * u32::from(*chance);
        let bit = self.code >= bound;
        if bit {
            (self.range, self.code, *chance) =
                (self.range - bound, self.code - bound, *chance - (*chance >> 5));
        } else {
            (self.range, *chance) = (bound, *chance + ((2048 - *chance) >> 5));
        }
        self.refill();
        bit
    }

    /// How many ones come before a zero, up to one for each chance.
    #[inline(always)]
    pub(crate) fn ones(&mut self, chances: &mut [Chance]) -> usize {
        let mut count = 0;
        while count < chances.len() && self.bit(&mut chances[count]) {
            count += 1;
        }
        count
    }

    /// `count` bits that are as likely 0 as 1, highest first.
    #[inline(always)]
    pub(crate) fn even(&mut self, count: usize) -> usize {
        (0..count).fold(0, |value, _| {
            self.range >>= 1;
            let bit = self.code >= self.range;
            self.code -= u32::from(bit) * self.range;
            self.refill();
            value << 1 | usize::from(bit)
        })
    }

    /// `count` bits, highest first, each with a chance that depends on those before it.
    #[inline(always)]
    pub(crate) fn tree(&mut self, chances: &mut [Chance], count: usize) -> usize {
        let mut node = 1;
        while node >> count == 0 {
            node = node << 1 | usize::from(self.bit(&mut chances[node]));
        }
        node - (1 << count)
    }

    #[inline(always)]
    pub(crate) fn reversed_tree(&mut self, chances: &mut [Chance], count: usize) -> usize {
        self.tree(chances, count).reverse_bits() >> (usize::BITS as usize - count)
    }

    #[inline(always)]
    fn refill(&mut self) {
        if self.range >> 24 == 0 {
            self.range <<= 8;
            self.code = self.code << 8 | self.input.next().map_or(0, |&byte| byte.into());
        }
    }
}
