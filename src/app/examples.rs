//! The puzzles of File > Examples.

use crate::grid::Grid;
use crate::text::{Message, message};

/// One puzzle a line, with its source, in the order of the titles below.
const PUZZLES: &str = include_str!("../../assets/examples.txt");

pub(crate) fn all() -> impl Iterator<Item = (Message, Grid)> {
    let titles = [
        message!("example-easy"),
        message!("example-inkala"),
        message!("example-escargot"),
        message!("example-seventeen"),
        message!("example-typo"),
    ];
    titles.into_iter().zip(PUZZLES.lines().filter_map(|line| line.split(' ').next()?.parse().ok()))
}
