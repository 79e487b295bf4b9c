//! The search behind subsets and fish: so many masks that have only so many bits between them.

use crate::explain::collector::{CONTINUE, Flow};
use crate::explain::constraint::{bits, count};

/// Visits each choice of `size` masks whose union has `size` bits, with the choice and the union.
/// Masks with fewer than two bits are singles or already solved, and take no part.
#[inline]
pub(super) fn tight_sets(masks: &[u16], size: usize, mut visit: impl FnMut(u16, u16) -> Flow) -> Flow {
    let mut usable = 0;
    for (index, &mask) in masks.iter().enumerate() {
        usable |= u16::from((2..=size).contains(&count(mask))) << index;
    }
    if count(usable) < size {
        return CONTINUE;
    }
    choices(masks, usable, size, size, &mut |chosen, union| {
        if count(union) == size { visit(chosen, union) } else { CONTINUE }
    })
}

/// Visits each choice of `size` of the `usable` masks whose union has at most `room` bits.
pub(super) fn choices(
    masks: &[u16],
    usable: u16,
    size: usize,
    room: usize,
    visit: &mut dyn FnMut(u16, u16) -> Flow,
) -> Flow {
    fn extend(
        masks: &[u16],
        usable: u16,
        (missing, room): (usize, usize),
        (chosen, union): (u16, u16),
        visit: &mut dyn FnMut(u16, u16) -> Flow,
    ) -> Flow {
        if missing == 0 {
            return visit(chosen, union);
        }
        for index in bits(usable).skip(missing - 1) {
            let (bit, union) = (1 << index, union | masks[index]);
            if count(union) <= room {
                extend(masks, usable & (bit - 1), (missing - 1, room), (chosen | bit, union), visit)?;
            }
        }
        CONTINUE
    }
    extend(masks, usable, (size, room), (0, 0), visit)
}
