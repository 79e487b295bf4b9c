//! The puzzles and ratings of version 0.1.0, which must never change, and their routes, which change only on purpose.

use sha2::{Digest, Sha256};
use sudoku_calc::explain::{self, Level, Position};
use sudoku_calc::generate::Generator;
use sudoku_calc::grid::Grid;
use sudoku_calc::solver::Deadline;

/// A level and a seed, with the puzzle that they give, its rating, and the start of the SHA-256 of its route.
#[rustfmt::skip]
const GOLDEN: &[(Level, u64, &str, &str, &str)] = &[
    (Level::Easy, 1, "8..3......9.725.3..76..8.122.58.6..9.8.....5.6..9.73.891.2..76..2.673.4......9..3", "1.2", "1f537190"),
    (Level::Medium, 2, "6.38.1.......3498....2..4....8.....3.1.5.8.2.9.....1....9..7....8534.......9.53.4", "1.5", "aaa1c52b"),
    (Level::Medium, 3, "..2.65..8.6.7.4.2...8.9.......9...3212.....9543...7.......7.9...1.6.9.8.9..45.2..", "1.5", "1e2632e9"),
    (Level::Hard, 4, "....9...7...6.59.2.1...35.8..8....9.5..468..3.4....8..1.52...8.3.49.6...9...7....", "4.5", "7cd53368"),
    (Level::Hard, 5, "..7..31...2.........42...692.3.9...5.7..5..8.8...1.9.759...68.........5...21..6..", "4.2", "ba679be8"),
    (Level::Hard, 6, "2...........5.9.....81.45.3.52.8..6..1.....2..7..5.98.4.12.86.....6.5...........2", "4.2", "4fddf4ce"),
    (Level::Expert, 7, "..5.784......9..3.7....69..5....2.1..7.....6..9.4....3..91....6.5..8......472.1..", "7.1", "5871ac20"),
    (Level::Expert, 8, ".....7651....8.3..1..3...9.7....98..9.......3..34....2.6...5..4..1.2....2356.....", "7.2", "f8ed9a68"),
    (Level::Expert, 9, ".....5..7....4..21.2....548..6.53.....51.28.....97.3..217....6.56..2....3..6.....", "7.1", "74601621"),
    (Level::Expert, 10, "....25.....5...4..72..8.3...5.7...481.......237...1.6...1.6..73..6...8.....15....", "7.1", "6dfe2d5d"),
];

/// What each step does, one a line, such as `r1c2=3 ` or `r1c2-4 r1c3-4 `.
fn route(puzzle: &Grid) -> String {
    let mut text = String::new();
    for step in explain::route(&Position::new(puzzle, &Grid::EMPTY), &Deadline::never()).steps {
        for (sign, candidates) in [('=', &step.placements), ('-', &step.eliminations)] {
            text.extend(candidates.iter().map(|candidate| format!("{}{sign}{} ", candidate.cell, candidate.digit)));
        }
        text.push('\n');
    }
    text
}

#[test]
fn seeds_give_the_same_puzzles_ratings_and_routes() {
    for &(level, seed, line, rating, digest) in GOLDEN {
        let puzzle = Generator::new(level, seed).puzzle(0, &Deadline::never()).unwrap();
        assert_eq!(puzzle.to_string(), line);
        assert_eq!(explain::rate(&puzzle, &Deadline::never()).unwrap().rating.to_string(), rating, "{line}");
        let route = route(&puzzle);
        assert_eq!(
            String::from_iter(Sha256::digest(&route)[..4].iter().map(|byte| format!("{byte:02x}"))),
            digest,
            "{route}"
        );
    }
}
