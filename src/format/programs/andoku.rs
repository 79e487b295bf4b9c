//! Andoku's lines, `clues|regions|flag`. The regions are 81 digits or nothing, and the flag is a letter or nothing.
//!
//! A line without a flag is read as any other line with a map in it.

use super::game::{self, Game};
use crate::format::variant::{self, Variant};
use crate::puzzle::Puzzle;

pub(super) fn read_line(line: &str) -> Option<Game> {
    let (clues, rest) = line.trim().split_once('|').filter(|(clues, _)| clues.len() == 81)?;
    let (regions, flag) = rest.split_once('|')?;
    let flag = flag.split('|').next()?;
    let extra = match flag {
        "X" | "x" => Variant::diagonals(),
        "H" | "h" => Variant::called("windoku"),
        "P" => Variant::called("percent"),
        "C" => Variant::called("colour"),
        _ => return None,
    };
    let drawn = if regions.is_empty() { Vec::new() } else { variant::drawn_by(regions.as_bytes(), |_| true)? };
    Some(game::with_rules(game::grid(clues).map(Puzzle::from), drawn.into_iter().chain(extra)))
}
