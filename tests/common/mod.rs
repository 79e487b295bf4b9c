//! What the tests and benchmarks share: well-known puzzles and the way to the reference data.

// Each test program uses its own part of this.
#![allow(dead_code)]

use std::fs;
use std::path::{Path, PathBuf};

use sudoku_calc::grid::Grid;

/// Arto Inkala's puzzle of 2012.
pub const INKALA: &str = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
pub const INKALA_SOLVED: &str = "812753649943682175675491283154237896369845721287169534521974368438526917796318452";
/// By jpf, rated 11.6. It has an SK loop.
pub const EASTER_MONSTER: &str = "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";
/// Rated 11.9. It has a tridagon.
pub const LOKI: &str = "57....9..........8.1.........168..4......28.9..2.9416.....2.....6.9.82.4...41.6..";
/// Peter Norvig's "hard1", which has many solutions.
pub const HARD1: &str = ".....6....59.....82....8....45........3........6..3.54...325..6..................";
pub const HARD1_SOLUTIONS: u128 = 148_357_268;
/// The example in Wikipedia's article on sudoku: easy, and symmetric under a half turn.
pub const EASY: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
pub const EASY_SOLVED: &str = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

pub fn grid(line: &str) -> Grid {
    line.parse().unwrap_or_else(|error| panic!("{line:?}: {error}"))
}

/// The folder of reference data beside the checkout, if it is there.
pub fn shared_folder() -> Option<PathBuf> {
    Some(Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared")).filter(|folder| folder.is_dir())
}

/// A path inside the reference data. Panics if the data is missing.
pub fn shared(path: &str) -> PathBuf {
    shared_folder().expect("this needs the folder ../shared").join(path)
}

pub fn shared_text(path: &str) -> String {
    fs::read_to_string(shared(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
}

/// The puzzles of a file that has one at the start of each line.
pub fn shared_puzzles(path: &str) -> Vec<Grid> {
    let puzzles: Vec<Grid> = shared_text(path).lines().filter_map(|line| line.get(..81)?.parse().ok()).collect();
    assert!(!puzzles.is_empty(), "no puzzles in {path}");
    puzzles
}

/// The rows of a tab-separated file, without its header and comments.
pub fn shared_table(path: &str) -> Vec<Vec<String>> {
    let text = shared_text(path);
    let rows = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).skip(1);
    rows.map(|row| row.split('\t').map(str::to_owned).collect()).collect()
}
