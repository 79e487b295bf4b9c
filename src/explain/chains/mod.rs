//! Techniques that assume something and follow its consequences.
//!
//! `simple` finds single chains and cycles in a `graph` of links. `forcing` and `trial` `propagate` an assumption into
//! a `net` of facts. These end in a `proof`, whose length is the one that ratings count. `supposition` looks for what
//! is shortest to read instead. All of them are told by replaying a `script`, and `narrate` adds the result to a step.
//! `nested` measures the hardest chains for ratings, and tells none.
//!
//! The chains that players know by name are not rated, and are told link by link. `alternating` finds them among the
//! `junctions` of cells, groups and almost locked sets, and `linked` tells them.

pub(super) mod alternating;
pub(super) mod blossom;
mod fact;
pub(super) mod forcing;
mod graph;
pub(super) mod guardians;
mod inner;
mod junctions;
mod linked;
pub(super) mod narrate;
pub(super) mod nested;
mod net;
mod proof;
mod propagate;
pub(super) mod script;
mod shortlist;
pub(super) mod simple;
pub(super) mod supposition;
pub(super) mod trial;

pub(super) use net::Nets;
