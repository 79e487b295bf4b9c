//! The search behind subsets and fish: so many masks that have only so many bits between them.

use crate::explain::collector::{CONTINUE, Flow};
use crate::explain::spots::Spots;

/// Visits each choice of `size` masks whose union has `size` bits, with the choice and the union.
/// Masks with fewer than two bits are singles or already solved, and take no part.
#[inline]
pub(super) fn tight_sets(masks: &[Spots], size: usize, mut visit: impl FnMut(Spots, Spots) -> Flow) -> Flow {
    let usable: Spots = (0..masks.len()).filter(|&index| (2..=size).contains(&masks[index].len())).collect();
    if usable.len() < size {
        return CONTINUE;
    }
    choices(masks, usable, size, size, &mut |chosen, union| {
        if union.len() == size { visit(chosen, union) } else { CONTINUE }
    })
}

/// Visits each choice of `size` of the `usable` masks whose union has at most `room` bits.
pub(super) fn choices(
    masks: &[Spots],
    usable: Spots,
    size: usize,
    room: usize,
    visit: &mut dyn FnMut(Spots, Spots) -> Flow,
) -> Flow {
    fn extend(
        masks: &[Spots],
        usable: Spots,
        (missing, room): (usize, usize),
        (chosen, union): (Spots, Spots),
        visit: &mut dyn FnMut(Spots, Spots) -> Flow,
    ) -> Flow {
        if missing == 0 {
            return visit(chosen, union);
        }
        for index in usable.iter().skip(missing - 1) {
            let (bit, union) = (Spots::only(index), union | masks[index]);
            if union.len() <= room {
                extend(masks, usable & Spots::before(index), (missing - 1, room), (chosen | bit, union), visit)?;
            }
        }
        CONTINUE
    }
    extend(masks, usable, (size, room), (Spots::NONE, Spots::NONE), visit)
}
