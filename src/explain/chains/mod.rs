//! Techniques that assume something and follow its consequences.
//!
//! `simple` finds single chains and cycles in a `graph` of links. `forcing` and `trial` `propagate` an assumption into
//! a `net` of facts. All of them end in a `proof`, which `narrate` turns into lines and arrows.

mod fact;
pub(super) mod forcing;
mod graph;
mod narrate;
mod net;
mod proof;
mod propagate;
mod shortlist;
pub(super) mod simple;
pub(super) mod trial;

pub(super) use net::Net;
