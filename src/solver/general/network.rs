//! All the propagators of a puzzle, run until none has more to say.

use super::domains::{Domains, Propagator, Slots};
use super::propagators::EveryDigit;
use super::sum;
use crate::grid::{Cell, CellSet};
use crate::rules::Constraints;

const SLOTS: usize = Slots::BITS as usize;

/// A propagator, with what the network asks of it often.
struct Entry {
    propagator: Box<dyn Propagator>,
    cells: CellSet,
    settles_at_once: bool,
}

/// The propagators, and each cell's peers as a list.
///
/// Propagator `n` is filed in slot `n % SLOTS`, so that waking all those of a cell is one operation.
pub struct Network {
    entries: Vec<Entry>,
    /// By [`Cell::index`].
    peers: Vec<Vec<Cell>>,
}

impl Network {
    pub fn new(constraints: &Constraints, domains: &mut Domains) -> Self {
        let peers = (0..constraints.size.index_bound()).map(|index| Vec::from_iter(domains.peers(Cell::at(index))));
        let mut network = Self { entries: Vec::new(), peers: peers.collect() };
        for pair in &constraints.pairs {
            network.add(Box::new(*pair), domains);
        }
        for sum in &constraints.sums {
            network.add(sum::propagator(sum, domains), domains);
        }
        for house in &constraints.houses {
            network.add(Box::new(EveryDigit(Vec::from_iter(house.cells))), domains);
        }
        for condition in &constraints.conditions {
            network.add(Box::new(condition.clone()), domains);
        }
        network
    }

    /// Adds a propagator, which is due at once.
    pub fn add(&mut self, propagator: Box<dyn Propagator>, domains: &mut Domains) {
        let (slot, cells) = (1 << (self.entries.len() % SLOTS), propagator.cells());
        for cell in cells {
            domains.watchers[cell.index()] |= slot;
        }
        domains.due |= slot;
        self.entries.push(Entry { cells, settles_at_once: propagator.settles_at_once(), propagator });
    }

    /// Follows up every change. The error is the cells that met a dead end.
    pub fn settle(&self, domains: &mut Domains) -> Result<(), CellSet> {
        // Going round the slots lets changes gather, so that each propagator runs less often.
        let mut ahead = Slots::MAX;
        loop {
            self.clear_peers(domains)?;
            if domains.due == 0 {
                return Ok(());
            }
            let next = if domains.due & ahead == 0 { domains.due } else { domains.due & ahead };
            let slot = next.trailing_zeros() as usize;
            domains.due &= !(1 << slot);
            ahead = Slots::MAX << slot << 1;
            let (mut index, is_alone) = (slot, slot + SLOTS >= self.entries.len());
            while let Some(entry) = self.entries.get(index) {
                self.clear_peers(domains)?;
                if entry.propagator.narrow(domains).is_err() {
                    return Err(entry.cells);
                }
                if is_alone && entry.settles_at_once {
                    domains.due &= !(1 << slot);
                }
                index += SLOTS;
            }
        }
    }

    /// Takes each newly placed digit from the peers of its cell.
    #[inline(always)]
    fn clear_peers(&self, domains: &mut Domains) -> Result<(), CellSet> {
        while let Some(cell) = domains.placed.pop() {
            let digit = domains.get(cell);
            for &peer in self.peers[cell.index()].as_slice() {
                if domains.remove(peer, digit).is_err() {
                    return Err(CellSet::only(cell) | CellSet::only(peer));
                }
            }
        }
        Ok(())
    }
}
