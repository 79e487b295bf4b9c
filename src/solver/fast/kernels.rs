//! The hot routines, which are generic over [`Vector`] and compiled once for each back end.
//!
//! Everything that they call must be `#[inline(always)]` and no closure, or it is compiled without the back end's
//! instructions.

use super::bulk::{InnerLayouts, Summation, Tabulation};
use super::lanes::{LaneKernels, Lanes, Limits};
use super::single::{Branch, Node, State};
use super::vector::Vector;
use crate::grid::ClassicGrid;
use crate::solver::general::lanes::{Board, Circuit};

/// The hot routines, compiled for one back end.
pub struct Kernels {
    pub settle: fn(&mut Node) -> State,
    pub descend: fn(&mut Branch) -> State,
    /// Starts the search of some grids in the lanes.
    pub lanes: fn(&[ClassicGrid], Limits) -> Box<dyn Lanes + '_>,
    pub tabulate: fn(&mut Tabulation),
    pub sum: fn(&mut Summation, &InnerLayouts) -> u64,
    /// The general engine's only one.
    pub sweep: fn(&mut Board, &Circuit),
}

impl Kernels {
    /// The routines of a vector type that needs no more than the target always has.
    pub const fn baseline<V: Vector>() -> Self {
        Self {
            settle: Node::settle::<V>,
            descend: Branch::descend::<V>,
            lanes: |grids, limits| LaneKernels::baseline::<V>().start(grids, limits),
            tabulate: |tabulation| tabulation.tabulate::<V>(),
            sum: |summation, inner| summation.sum::<V>(inner),
            sweep: |board, circuit| board.sweep::<V>(circuit),
        }
    }
}
