//! How long a new puzzle takes on one thread, for every level and symmetry.

use std::time::Instant;

use sudoku_calc::generate::{Generator, LEVELS};
use sudoku_calc::grid::Symmetry;
use sudoku_calc::solver::Deadline;

fn main() {
    println!("level   symmetry       puzzles  clues    mean   worst (ms)");
    for level in LEVELS {
        for &symmetry in Symmetry::ALL {
            let count: u32 = if symmetry == Symmetry::default() { 200 } else { 30 };
            let generator = Generator::new(level, 1).symmetry(symmetry);
            let (mut clues, mut total, mut worst) = (0.0, 0.0, 0.0_f64);
            for number in 0..count {
                let start = Instant::now();
                let puzzle = generator.puzzle(number.into(), &Deadline::never()).expect("there is no deadline");
                let time = start.elapsed().as_secs_f64() * 1e3;
                clues += puzzle.filled().len() as f64;
                total += time;
                worst = worst.max(time);
            }
            let (clues, mean) = (clues / f64::from(count), total / f64::from(count));
            println!("{:7} {:14} {count:7} {clues:6.1} {mean:7.1} {worst:7.1}", level.name(), symmetry.name());
        }
    }
}
