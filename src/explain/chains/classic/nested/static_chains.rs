//! The shortest chain against every candidate at once, from the links that a board shows.
//!
//! Each candidate that could be assumed is one bit. For each end of a strong link, a set of those bits says which
//! assumptions make it true, and one round over the links takes all assumptions a hop further.

use std::ops::{BitAnd, BitOr, Range};

use super::measure::InnerChain;
use crate::explain::board::Board;
use crate::explain::constraint::{Constraint, Key, bits, count};

/// Some assumptions, by their places in a list.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Assumptions([u64; 4]);

impl Assumptions {
    const MOST: usize = 256;
    const ALL: Self = Self([u64::MAX; _]);

    #[inline]
    fn contains(&self, place: usize) -> bool {
        self.0[place / 64 % 4] >> (place % 64) & 1 != 0
    }

    #[inline]
    fn toggle(&mut self, place: usize) {
        self.0[place / 64 % 4] ^= 1 << (place % 64);
    }

    fn iter(self) -> impl Iterator<Item = usize> {
        self.0
            .into_iter()
            .zip((0..).step_by(64))
            .flat_map(|(word, first): (u64, usize)| bits(word).map(move |bit| first + bit))
    }
}

impl BitOr for Assumptions {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl BitAnd for Assumptions {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

/// A candidate that has a strong link.
#[derive(Clone)]
struct End {
    key: Key,
    /// The ends that it shares a constraint with, as a range of [`StaticChains::rivals`].
    rivals: Range<usize>,
}

/// The working state, kept from one board to the next for its room.
pub struct StaticChains {
    ends: Vec<End>,
    /// For each candidate that is an end, its place among those.
    end_of: [u16; Key::COUNT],
    /// For each constraint, the answers that are ends.
    linked: [u16; Constraint::COUNT],
    rivals: Vec<u16>,
    /// The two ends of each strong link.
    links: Vec<[u16; 2]>,
    /// For each candidate, the assumptions that rule it out at once.
    excluded_by: Vec<Assumptions>,
    /// For one hop, two hops and so on, and for each end, the assumptions that make it true in at most so many.
    layers: Vec<Assumptions>,
    /// For each end, the assumptions that make it false so far.
    off: Vec<Assumptions>,
}

impl Default for StaticChains {
    fn default() -> Self {
        Self {
            ends: Vec::new(),
            end_of: [0; _],
            linked: [0; _],
            rivals: Vec::new(),
            links: Vec::new(),
            excluded_by: vec![Assumptions::default(); Key::COUNT],
            layers: Vec::new(),
            off: Vec::new(),
        }
    }
}

impl StaticChains {
    /// The single chains of `board`. If there is none and they `may_branch`, its cell and region chains.
    pub fn find(&mut self, board: &Board, may_branch: bool) -> Vec<InnerChain> {
        let mut keys = Vec::with_capacity(Assumptions::MOST);
        for cell in board.blanks().iter().filter(|&cell| board.options(cell).single().is_none()) {
            keys.extend(board.answers(Constraint::of_cell(cell)));
        }
        self.link(board);
        let (mut single, mut branching) = (Vec::new(), Vec::new());
        for assumed in keys.chunks(Assumptions::MOST) {
            self.spread(&keys, assumed);
            self.single_chains(assumed, board, &mut single);
            if may_branch && single.is_empty() {
                self.branching_chains(assumed, board, &mut branching);
            }
        }
        if single.is_empty() { branching } else { single }
    }

    /// Lists the strong links of `board`, and the weak ones between their ends.
    fn link(&mut self, board: &Board) {
        self.linked = [0; _];
        self.ends.clear();
        self.links.clear();
        self.rivals.clear();
        for constraint in Constraint::all() {
            let open = board.open()[constraint.index()];
            if count(open) == 2 {
                let link = [open, open & (open - 1)].map(|mask| self.add_end(constraint.first_answer(mask)));
                self.links.push(link);
            }
        }
        for end in &mut self.ends {
            let first = self.rivals.len();
            for &(constraint, bit) in end.key.constraints() {
                for rival in constraint.answers(self.linked[constraint.index()] & !bit) {
                    self.rivals.push(self.end_of[rival.index()]);
                }
            }
            end.rivals = first..self.rivals.len();
        }
    }

    /// The place of `key` among the ends, which it joins if it is new.
    #[inline]
    fn add_end(&mut self, key: Key) -> u16 {
        let (cell, bit) = key.constraints()[0];
        if self.linked[cell.index()] & bit == 0 {
            key.constraints().iter().for_each(|(constraint, bit)| self.linked[constraint.index()] |= bit);
            self.end_of[key.index()] = self.ends.len() as u16;
            self.ends.push(End { key, rivals: 0..0 });
        }
        self.end_of[key.index()]
    }

    /// Follows each of `assumed`, which are among the open `keys`, until nothing more follows from any.
    fn spread(&mut self, keys: &[Key], assumed: &[Key]) {
        let mut answers = [Assumptions::default(); Constraint::COUNT];
        for (place, key) in assumed.iter().enumerate() {
            key.constraints().iter().for_each(|(constraint, _)| answers[constraint.index()].toggle(place));
        }
        for key in keys {
            let [cell, block, row, column] = key.constraints().map(|(constraint, _)| answers[constraint.index()]);
            self.excluded_by[key.index()] = cell | block | row | column;
        }
        assumed.iter().enumerate().for_each(|(place, key)| self.excluded_by[key.index()].toggle(place));

        let count = self.ends.len();
        self.off.clear();
        self.off.extend(self.ends.iter().map(|end| self.excluded_by[end.key.index()]));
        self.layers.clear();
        loop {
            let first = self.layers.len();
            self.layers.resize(first + count, Assumptions::default());
            let (earlier, on) = self.layers.split_at_mut(first);
            for [a, b] in self.links.iter().map(|link| link.map(usize::from)) {
                on[a] = on[a] | self.off[b];
                on[b] = on[b] | self.off[a];
            }
            if earlier.ends_with(on) {
                return;
            }
            for (off, end) in self.off.iter_mut().zip(&self.ends) {
                *off = self.rivals[end.rivals.clone()].iter().fold(*off, |off, &rival| off | on[usize::from(rival)]);
            }
        }
    }

    /// For each end, the assumptions that make it true at all.
    fn last_layer(&self) -> &[Assumptions] {
        &self.layers[self.layers.len() - self.ends.len()..]
    }

    /// Adds a chain for each assumption that makes one of its own rivals true.
    fn single_chains(&self, assumed: &[Key], board: &Board, found: &mut Vec<InnerChain>) {
        let defeated = self.ends.iter().zip(self.last_layer()).map(|(end, &on)| on & self.excluded_by[end.key.index()]);
        for place in defeated.fold(Assumptions::default(), BitOr::bitor).iter() {
            let (victim, mut constraints) = (assumed[place], Vec::with_capacity(8));
            self.trace(place, self.nearest_against(victim, place), board, &mut constraints);
            found.push(InnerChain { victim, nodes: 2 * constraints.len() + 2, constraints });
        }
    }

    /// Adds the shortest chains for each assumption that leaves some constraint no answer.
    fn branching_chains(&self, assumed: &[Key], board: &Board, found: &mut Vec<InnerChain>) {
        let (on, mut shortest) = (self.last_layer(), [None::<(usize, Constraint)>; Assumptions::MOST]);
        let off = |key: Key| self.rivals_of(key).fold(self.excluded_by[key.index()], |off, rival| off | on[rival]);
        for constraint in Constraint::all().filter(|constraint| count(board.open()[constraint.index()]) > 2) {
            let emptying = board.answers(constraint).try_fold(Assumptions::ALL, |all, answer| {
                Some(all & off(answer)).filter(|&all| all != Assumptions::default())
            });
            for place in emptying.unwrap_or_default().iter() {
                let hops = |answer: Key| self.nearest_unless_direct(answer, place).map_or(0, |(layer, _)| layer + 1);
                let nodes = board.answers(constraint).map(|answer| 2 * hops(answer) + 2).sum();
                if shortest[place].is_none_or(|(fewest, _)| nodes < fewest) {
                    shortest[place] = Some((nodes, constraint));
                }
            }
        }
        for (place, &victim) in assumed.iter().enumerate() {
            let Some((nodes, emptied)) = shortest[place] else { continue };
            let mut constraints = vec![emptied];
            for answer in board.answers(emptied) {
                self.trace(place, self.nearest_unless_direct(answer, place), board, &mut constraints);
            }
            found.push(InnerChain { victim, nodes, constraints });
        }
    }

    /// The ends that rule out `key`.
    #[inline]
    fn rivals_of(&self, key: Key) -> impl Iterator<Item = usize> {
        let linked = key
            .constraints()
            .iter()
            .flat_map(|&(constraint, bit)| constraint.answers(self.linked[constraint.index()] & !bit));
        linked.map(|rival| usize::from(self.end_of[rival.index()]))
    }

    /// The first layer in which the assumption at `place` makes a rival of `key` true, and that rival.
    fn nearest_against(&self, key: Key, place: usize) -> Option<(usize, usize)> {
        let reached = self.rivals_of(key).filter(|&end| self.last_layer()[end].contains(place));
        let first_layer =
            |end: usize| self.layers[end..].iter().step_by(self.ends.len()).position(|on| on.contains(place));
        reached.filter_map(|end| Some((first_layer(end)?, end))).min()
    }

    /// The same, unless the assumption rules out `key` by itself.
    fn nearest_unless_direct(&self, key: Key, place: usize) -> Option<(usize, usize)> {
        if self.excluded_by[key.index()].contains(place) { None } else { self.nearest_against(key, place) }
    }

    /// Adds the strong links by which the assumption at `place` makes an end true in a layer, last first.
    fn trace(&self, place: usize, mut reached: Option<(usize, usize)>, board: &Board, links: &mut Vec<Constraint>) {
        while let Some((layer, end)) = reached {
            let link = self.ends[end].key.constraints().iter().find_map(|&(constraint, bit)| {
                let rest = board.open()[constraint.index()] & !bit;
                let other = rest.is_power_of_two().then(|| constraint.first_answer(rest))?;
                let Some(before) = layer.checked_sub(1) else {
                    return self.excluded_by[other.index()].contains(place).then_some((constraint, None));
                };
                let on = &self.layers[before * self.ends.len()..];
                Some((constraint, Some((before, self.rivals_of(other).find(|&rival| on[rival].contains(place))?))))
            });
            links.extend(link.map(|(constraint, _)| constraint));
            reached = link.and_then(|(_, before)| before);
        }
    }
}
