//! The four classic engines, written to be read.

mod backtrack;
mod cell_links;
mod dlx;
mod mesh;

pub use backtrack::{Move, watch};
pub(super) use backtrack::{Order, solve as backtrack};
pub(super) use cell_links::solve as cell_links;
pub(super) use dlx::solve as dlx;
