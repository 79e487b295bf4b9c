//! The four hot routines, which are generic over [`Vector`] and compiled once for each back end.
//!
//! Everything that they call must be `#[inline(always)]` and no closure, or it is compiled without the back end's
//! instructions.

use super::lanes::{Board, Orders, Readout, Report};
use super::single::{Node, State};
use super::vector::Vector;

/// The hot routines, compiled for one back end.
pub struct Kernels {
    pub settle: fn(&mut Node) -> State,
    pub pass: fn(&mut Board, &mut Report),
    pub rewind: fn(&mut Board, &Orders),
    pub read: fn(&Board, &mut Readout),
}

impl Kernels {
    /// The routines of a vector type that needs no more than the target always has.
    pub const fn baseline<V: Vector>() -> Self {
        Self { settle: Node::settle::<V>, pass: Board::pass::<V>, rewind: Board::rewind::<V>, read: Board::read::<V> }
    }
}
