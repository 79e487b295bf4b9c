//! Techniques that assume something and follow its consequences.
//!
//! `supposition` looks for the contradiction that is shortest to read, and `trial` nests suppositions where one is not
//! enough, which in a variant is the work of `prover` on a `trial_board`. Both are told by replaying a `script`, and
//! `narrate` adds the result to a step. The chains that ratings measure are in `classic`.
//!
//! The chains that players know by name are not rated, and are told link by link. `alternating` finds them among the
//! `junctions` of cells, groups and almost locked sets, and `linked` tells them.

pub(super) mod alternating;
pub(super) mod blossom;
pub(super) mod classic;
mod inner;
mod junctions;
mod linked;
pub(super) mod narrate;
mod prover;
pub(super) mod script;
mod shortlist;
pub(super) mod supposer;
pub(super) mod supposition;
pub(super) mod trial;
mod trial_board;
