//! The general engine on the sets in `../shared/variants`.

#[path = "../../tests/rules/sets.rs"]
mod sets;

use std::error::Error;
use std::time::Instant;

use sudoku_calc::rules::iss;
use sudoku_calc::solver::{Deadline, solve_under};

pub fn run() -> Result<(), Box<dyn Error>> {
    println!("\nVariants in ms on one thread, best of 3: reading the line, setting up, and counting to two\n");
    println!("| set | puzzles | total | median | slowest | its name | guesses |\n|---|--:|--:|--:|--:|---|--:|");
    for set in sets::NAMES {
        let (mut times, mut guesses) = (Vec::new(), 0);
        for row in sets::rows(set) {
            let mut best = f64::INFINITY;
            for run in 0..3 {
                let start = Instant::now();
                let (rules, clues) = iss::read(&row.line)?;
                let outcome = solve_under(&rules, &clues, 2, &Deadline::default());
                best = best.min(start.elapsed().as_secs_f64() * 1e3);
                let is_their_solution = outcome.solution.is_some_and(|solution| solution.to_string() == row.solution);
                if outcome.count != row.count
                    || (row.count < 2 && !outcome.complete)
                    || (row.count == 1 && !is_their_solution)
                {
                    return Err(format!("{} got the wrong answer: {outcome:?}", row.name).into());
                }
                guesses += if run == 0 { outcome.guesses } else { 0 };
            }
            times.push((best, row.name));
        }
        times.sort_by(|a, b| a.0.total_cmp(&b.0));
        let (count, total) = (times.len(), times.iter().map(|time| time.0).sum::<f64>());
        let (median, (slowest, name)) = (times[count / 2].0, &times[count - 1]);
        println!("| {set} | {count} | {total:.1} | {median:.3} | {slowest:.2} | {name} | {guesses} |");
    }
    Ok(())
}
