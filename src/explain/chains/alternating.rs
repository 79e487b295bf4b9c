//! Chains that players know by name: XY-chains, grouped chains and loops, ALS-XY-wings and ALS chains.
//!
//! Each is a row of strong links, in which the true end of one makes the near end of the next false. The search starts
//! from a candidate, and goes breadth first until it comes to a group that rules that candidate out.

use super::junctions::{Junction, Links, Network};
use super::linked;
use super::shortlist::length_bonus;
use crate::explain::board::Board;
use crate::explain::collector::{Flow, Goal, StepCollector};
use crate::explain::constraint::Key;
use crate::explain::group::StrongLink;
use crate::explain::patterns::almost_locked::ANY_SIZE;
use crate::explain::technique::Effort;
use crate::explain::{Candidate, Technique};

/// What makes a chain one of a technique.
#[derive(Clone, Copy)]
pub struct Kind {
    technique: Technique,
    links: Links,
    most_links: usize,
    /// Whether a chain is not of some simpler kind.
    qualifies: fn(&[StrongLink], &Board) -> bool,
    /// Whether a chain whose ends clash is told as a loop.
    closes: bool,
}

/// Three cells would be an XY-wing, unless a dot or a line joins two of them.
pub const XY_CHAIN: Kind = Kind {
    technique: Technique::XyChain,
    links: Links { most_cells: 1, are_mixed: false },
    most_links: usize::MAX,
    qualifies: |chain, _| chain.len() >= 4 || chain.windows(2).any(|pair| pair[0].on.digit != pair[1].off.digit),
    closes: false,
};
pub const GROUPED_CHAIN: Kind = Kind {
    technique: Technique::GroupedChain,
    links: Links { most_cells: 1, are_mixed: true },
    qualifies: |chain, _| has_a_group(chain),
    ..XY_CHAIN
};
pub const GROUPED_LOOP: Kind = Kind {
    technique: Technique::GroupedLoop,
    qualifies: |chain, board| has_a_group(chain) && linked::ends_clash(chain, board),
    closes: true,
    ..GROUPED_CHAIN
};
pub const ALS_XY_WING: Kind = Kind {
    technique: Technique::AlsXyWing,
    links: Links { most_cells: ANY_SIZE, are_mixed: false },
    most_links: 3,
    qualifies: |chain, _| chain.len() == 3 && has_a_set(chain),
    closes: false,
};
pub const ALS_CHAIN: Kind = Kind {
    technique: Technique::AlsChain,
    links: Links { most_cells: ANY_SIZE, are_mixed: true },
    most_links: usize::MAX,
    qualifies: |chain, _| has_a_set(chain),
    closes: true,
};

fn has_a_group(chain: &[StrongLink]) -> bool {
    chain.len() >= 2 && chain.iter().any(|link| link.off.single().is_none() || link.on.single().is_none())
}

fn has_a_set(chain: &[StrongLink]) -> bool {
    chain.len() >= 2 && chain.iter().any(|link| link.set().is_some())
}

/// Offers the shortest chain against each candidate that has one.
pub fn find(kind: Kind, board: &Board, collector: &mut StepCollector<'_>) -> Flow {
    let network = Network::new(kind.links, board);
    let mut search = AlternatingSearch::new(kind, &network);
    let mut found = Vec::new();
    for victim in board.keys().map(Key::candidate).filter(|&victim| collector.truth(victim) != Some(true)) {
        let Some((chain, effort)) = search.against(victim) else { continue };
        if collector.goal == Goal::Hint {
            search.kind.most_links = chain.len();
        }
        let is_loop = kind.closes && linked::ends_clash(&chain, board);
        let deduction = linked::deduction(kind.technique, &chain, is_loop, board);
        // As a chain of the rating scale, each link has two nodes, and so has the victim.
        found.push((deduction.harder_by(length_bonus(2 * chain.len() + 2)).dearer_by(effort), (chain, is_loop)));
    }
    collector.offer_easiest_first(found, |found, (chain, is_loop)| linked::describe(found, chain, *is_loop, board))
}

/// How the search came to a node.
#[derive(Clone, Copy, Default)]
struct Arrival {
    /// The number of the layer, counted through all searches.
    layer: usize,
    effort: Effort,
    /// The node before. A false node of the first layer has none.
    from: Option<usize>,
    /// For a true node, the junction that it came through.
    junction: usize,
}

/// The nodes that have been found false, or those found true.
struct Side {
    arrivals: Vec<Arrival>,
    /// Those of the latest layer.
    newest: Vec<usize>,
}

impl Side {
    /// Notes the first or an easier way to `node`, unless a layer since `first_layer` has reached it.
    #[inline]
    fn reach(&mut self, node: usize, arrival: Arrival, first_layer: usize) {
        let known = &mut self.arrivals[node];
        if known.layer < first_layer {
            *known = arrival;
            self.newest.push(node);
        } else if known.layer == arrival.layer && arrival.effort < known.effort {
            *known = arrival;
        }
    }
}

struct AlternatingSearch<'a> {
    kind: Kind,
    network: &'a Network<'a>,
    off: Side,
    on: Side,
    layer: usize,
}

impl<'a> AlternatingSearch<'a> {
    fn new(kind: Kind, network: &'a Network<'a>) -> Self {
        let side = || Side { arrivals: vec![Arrival::default(); network.nodes.len()], newest: Vec::new() };
        Self { kind, network, off: side(), on: side(), layer: 0 }
    }

    /// The easiest of the shortest chains whose ends both rule out `victim`, and the effort of its links.
    fn against(&mut self, victim: Candidate) -> Option<(Vec<StrongLink>, Effort)> {
        self.layer += 1;
        let (first_layer, ends) = (self.layer, Vec::from_iter(self.network.excluded_by(victim)));
        self.off.newest.clear();
        ends.iter()
            .for_each(|&node| self.off.reach(node, Arrival { layer: first_layer, ..Arrival::default() }, first_layer));
        while !self.off.newest.is_empty() {
            self.follow_strong_links(first_layer);
            let reached = ends.iter().filter(|&&end| self.on.arrivals[end].layer == self.layer);
            let chains = reached.map(|&end| (self.chain_to(end), self.on.arrivals[end].effort));
            let best = chains
                .filter(|(chain, _)| (self.kind.qualifies)(chain, self.network.board))
                .min_by_key(|&(_, effort)| effort);
            if best.is_some() || self.layer - first_layer + 1 == self.kind.most_links {
                return best;
            }
            self.layer += 1;
            self.follow_weak_links(first_layer);
        }
        None
    }

    fn follow_strong_links(&mut self, first_layer: usize) {
        self.on.newest.clear();
        for &from in &self.off.newest {
            for &junction in &self.network.nodes[from].junctions {
                let Junction { ref nodes, effort, .. } = self.network.junctions[junction];
                let effort = self.off.arrivals[from].effort + effort;
                for &node in nodes.iter().filter(|&&node| node != from) {
                    self.on.reach(node, Arrival { layer: self.layer, effort, from: Some(from), junction }, first_layer);
                }
            }
        }
    }

    fn follow_weak_links(&mut self, first_layer: usize) {
        self.off.newest.clear();
        for &from in &self.on.newest {
            let arrival = Arrival { layer: self.layer, from: Some(from), ..self.on.arrivals[from] };
            self.network.nodes[from].excludes.iter().for_each(|&node| self.off.reach(node, arrival, first_layer));
        }
    }

    /// The links by which `end` was found true.
    fn chain_to(&self, end: usize) -> Vec<StrongLink> {
        let (mut chain, mut next) = (Vec::new(), Some(end));
        while let Some(on) = next
            && let Arrival { from: Some(off), junction, .. } = self.on.arrivals[on]
        {
            let [off_group, on_group] = [off, on].map(|node| self.network.nodes[node].group);
            chain.push(StrongLink { off: off_group, on: on_group, ground: self.network.junctions[junction].ground });
            next = self.off.arrivals[off].from;
        }
        chain.reverse();
        chain
    }
}
