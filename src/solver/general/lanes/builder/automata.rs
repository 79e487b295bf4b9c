//! The gate of an automaton.

use super::Builder;
use crate::grid::Cell;
use crate::rules::{State, Transition};
use crate::solver::general::lanes::gate::{Gate, Layer};

/// An automaton with more moves than this is too large for the lanes.
const MOST_MOVES: usize = 200_000;

impl Builder<'_> {
    /// Lists the moves that lie on some way from the start to the end. `None` if there are too many.
    pub(super) fn add_automaton(&mut self, cells: &[Cell], transition: &Transition<'_>) -> Option<()> {
        let (mut states, mut first, mut count, mut layers) = (vec![State::default()], 1, 0, Vec::new());
        for (at, &cell) in cells.iter().enumerate() {
            let mut moves = Vec::new();
            for (from, &state) in (first..).zip(&states) {
                for digit in self.domains.get(cell) {
                    // All the ways end in one state.
                    let next = transition(state, at, digit.get().into())
                        .map(|next| Some(next).filter(|_| at + 1 < cells.len()));
                    moves.extend(next.map(|next| (next.unwrap_or_default(), from, digit)));
                }
            }
            count += moves.len();
            (count <= MOST_MOVES).then_some(())?;
            moves.sort_unstable();
            first += states.len() as u32;
            states.clear();
            let mut layer = Layer { cell: self.position(cell), moves: vec![Vec::new(); self.circuit.size.side()] };
            for (to, arriving) in (first..).zip(moves.chunk_by(|a, b| a.0 == b.0)) {
                states.push(arriving[0].0);
                arriving.iter().for_each(|&(_, from, digit)| layer.moves[digit.index()].push([from, to]));
            }
            layers.push(layer);
        }
        let states = first as usize;
        let mut leads_on = Vec::from_iter((0..=states).map(|state| state == states));
        for moves in layers.iter_mut().rev().flat_map(|layer| &mut layer.moves) {
            moves.retain(|&[_, to]| leads_on[to as usize]);
            moves.iter().for_each(|&[from, _]| leads_on[from as usize] = true);
        }
        // The moves that were dropped count too, so that building stays quick.
        self.cost += 20 * count;
        self.circuit.table_length = self.circuit.table_length.max(2 * (states + 1));
        self.add(Gate::Automaton { layers, states }, cells.iter().copied().collect());
        Some(())
    }
}
