//! Text as people type and paste it, and the rows of spreadsheets. This is the only part of the reader that guesses.

mod cages;
mod cells;
mod damage;
mod data_set;
mod frame;
mod grids;
mod label_rows;
mod lanes;
mod lines;
pub(super) mod list;
mod pending;
mod reader;
mod row;
mod square;
mod square_row;
mod step_marks;
mod table;
pub(super) mod triples;

pub(super) use lines::start_of_data;
pub(super) use reader::{TextReader, found_in, records_in};
pub(super) use row::{NEARLY_WHOLE, Row};
pub(super) use square_row::SquareRow;
