//! Techniques that assume something and follow its consequences.
//!
//! `simple` finds single chains and cycles in a `graph` of links. `forcing` and `trial` `propagate` an assumption into
//! a `net` of facts. These end in a `proof`, whose length is the one that ratings count. `supposition` looks for what
//! is shortest to read instead. All of them are told by replaying a `script`, and `narrate` adds the result to a step.

mod fact;
pub(super) mod forcing;
mod graph;
mod inner;
mod narrate;
mod net;
mod proof;
mod propagate;
pub(super) mod script;
mod shortlist;
pub(super) mod simple;
pub(super) mod supposition;
pub(super) mod trial;

pub(super) use net::Net;
