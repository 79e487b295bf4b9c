//! The general engine on the sets in `../shared/variants`, beside an outside solver.

#[path = "../../tests/rules/sets.rs"]
mod sets;

use std::error::Error;
use std::io::Write;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use sudoku_calc::rules::iss;
use sudoku_calc::solver::{Deadline, solve_under};
use tempfile::NamedTempFile;

use self::sets::Row;
use crate::process::{parse_command, seconds};

/// Each of our figures is the best of this many runs.
const ROUNDS: usize = 5;

pub fn run(cli: &Path, peer: Option<&str>) -> Result<(), Box<dyn Error>> {
    println!(
        "\nVariants in ms, counting to two on one thread, best of {ROUNDS}. A set is one whole process of ours.\n"
    );
    println!(
        "| set | puzzles | ours | guesses | slowest | peer | peer ÷ ours | worst against the peer: ours, theirs |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|---|");
    for set in sets::NAMES {
        let (rows, mut file) = (sets::rows(set), NamedTempFile::with_suffix(".txt")?);
        // A line that is only a dot would not be taken for a puzzle.
        rows.iter().try_for_each(|row| writeln!(file, "{}", if row.line == "." { ".Shape~9x9" } else { &row.line }))?;
        let theirs = peer.and_then(parse_command).map(|peer| peer_times(peer, file.path(), &rows)).transpose()?;
        let mut whole = f64::INFINITY;
        for _ in 0..ROUNDS {
            let mut count = Command::new(cli);
            count.args(["count", "--limit", "2", "--threads", "1"]);
            whole = whole.min(seconds(count, file.path())? * 1e3);
        }
        let each = rows.iter().map(time_one).collect::<Result<Vec<_>, _>>()?;
        let (slowest, guesses) =
            each.iter().fold((0.0, 0), |(slowest, all), &(ms, guesses)| (ms.max(slowest), all + guesses));
        let beside = theirs.map_or("- | - | -".to_owned(), |theirs| {
            let (total, lag) = (theirs.iter().sum::<f64>(), |at: usize| each[at].0 - theirs[at]);
            let worst = (0..rows.len()).max_by(|&a, &b| lag(a).total_cmp(&lag(b))).unwrap_or(0);
            format!(
                "{total:.0} | {:.1} | `{}`: {:.2}, {:.2}",
                total / whole,
                rows[worst].name,
                each[worst].0,
                theirs[worst]
            )
        });
        println!("| `{set}` | {} | {whole:.1} | {guesses} | {slowest:.1} | {beside} |", rows.len());
    }
    Ok(())
}

/// The milliseconds that it takes to read and count one puzzle, and the guesses.
fn time_one(row: &Row) -> Result<(f64, u64), Box<dyn Error>> {
    let (mut best, mut guesses) = (f64::INFINITY, 0);
    for _ in 0..ROUNDS {
        let start = Instant::now();
        let (rules, clues) = iss::read(&row.line)?;
        let outcome = solve_under(&rules, &clues, 2, &Deadline::default());
        (best, guesses) = (best.min(start.elapsed().as_secs_f64() * 1e3), outcome.guesses);
        let is_their_solution = outcome.solution.is_some_and(|solution| solution.to_string() == row.solution);
        if outcome.count != row.count || (row.count < 2 && !outcome.complete) || (row.count == 1 && !is_their_solution)
        {
            return Err(format!("{} got the wrong answer: {outcome:?}", row.name).into());
        }
    }
    Ok((best, guesses))
}

/// The milliseconds that the peer reports for each row.
fn peer_times(mut peer: Command, file: &Path, rows: &[Row]) -> Result<Vec<f64>, Box<dyn Error>> {
    let output = peer.arg(file).output()?;
    let report = String::from_utf8(output.stdout)?;
    let mut lines = report.lines();
    let time = |row: &Row| {
        let mut words = lines.next()?.split_whitespace();
        words.next().filter(|count| *count == row.count.to_string()).and(words.next()?.parse().ok())
    };
    let times: Option<Vec<f64>> = rows.iter().map(time).collect();
    Ok(times
        .ok_or_else(|| format!("the peer missed a count or a time: {}", String::from_utf8_lossy(&output.stderr)))?)
}
