//! Remembering what a demand made of some digits. Suppositions and trials come to the same ones again and again.

use crate::grid::DigitSet;

/// There is room for two to the power of this many answers. A new one takes the place of an older one.
const ROOM_BITS: u32 = 9;

#[derive(Debug, Default)]
pub struct Memory {
    /// For each answer, the digits before and the digits after. It is empty until it is first asked.
    digits: Vec<DigitSet>,
    /// For each answer, whether the demand could be met.
    verdicts: Vec<Option<bool>>,
}

impl Memory {
    /// Does what `narrow` does, which must be the same function on lists of the same length each time.
    pub fn narrow(&mut self, digits: &mut [DigitSet], narrow: impl FnOnce(&mut [DigitSet]) -> bool) -> bool {
        let count = digits.len();
        self.digits.resize((2 * count) << ROOM_BITS, DigitSet::EMPTY);
        self.verdicts.resize(1 << ROOM_BITS, None);
        let mix = |hash: u64, digits: &DigitSet| (hash ^ u64::from(digits.bits())).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let place = (digits.iter().fold(0, mix) >> (u64::BITS - ROOM_BITS)) as usize;
        let (before, after) = self.digits[2 * count * place..][..2 * count].split_at_mut(count);
        let verdict = &mut self.verdicts[place];
        if verdict.is_none() || before != digits {
            before.copy_from_slice(digits);
            after.copy_from_slice(digits);
            *verdict = Some(narrow(after));
        }
        digits.copy_from_slice(after);
        *verdict == Some(true)
    }
}
