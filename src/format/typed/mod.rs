//! Text as people type and paste it. This is the only part of the reader that guesses.

mod cells;
mod columns;
mod damage;
mod found;
mod grid_rows;
mod grids;
pub(super) mod lines;
pub(super) mod list;
mod literal;
mod pending;
mod row;
mod step_marks;

pub(super) use cells::Shape;
pub(super) use found::Found;
pub(super) use lines::start_of_data;
pub(super) use list::{List, has_run, is_name};
pub(super) use literal::Literal;
pub(super) use pending::PendingRows;
pub(super) use row::Row;
