//! Whole runs of the program, from its start to its exit, beside an outside solver.

use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use tempfile::NamedTempFile;

use crate::sets::Set;

/// A set is repeated until our `count` takes this many seconds.
const LEAST_SECONDS: f64 = 0.5;
/// Each figure is the best of this many runs, which take turns.
const ROUNDS: usize = 5;

pub fn run(sets: &[Set], cli: &Path, peer: Option<&str>) -> io::Result<()> {
    println!("\nWhole process, µs a puzzle, best of {ROUNDS}, stopping at two solutions\n");
    println!("| set | puzzles | count | solve | gain of 2 threads | peer | peer ÷ count | peer ÷ solve |");
    println!("|---|---|---|---|---|---|---|---|");
    let ours = |arguments: &str| {
        let mut command = Command::new(cli);
        command.args(arguments.split(' '));
        command
    };
    let count = || ours("count --limit 2 --threads 1");
    for set in sets {
        let mut copies = 1;
        let file = loop {
            let file = write_copies(set, copies)?;
            let taken = seconds(count(), file.path())?.min(seconds(count(), file.path())?);
            if taken >= LEAST_SECONDS {
                break file;
            }
            copies = (copies as f64 * 1.1 * LEAST_SECONDS / taken).ceil() as usize;
        };
        let puzzles = copies * set.grids.len();
        let mut best = [f64::NAN; 4];
        for _ in 0..ROUNDS {
            let commands = [count(), ours("solve --threads 1"), ours("count --limit 2 --threads 2")];
            for (best, command) in best.iter_mut().zip(commands.into_iter().chain(peer.and_then(parse_command))) {
                *best = best.min(seconds(command, file.path())? * 1e6 / puzzles as f64);
            }
        }
        let [count, solve, two_threads, theirs] = best;
        let beside = if peer.is_some() {
            format!("{theirs:.2} | {:.1} | {:.2}", theirs / count, theirs / solve)
        } else {
            "- | - | -".to_owned()
        };
        let (name, gain) = (set.name, count / two_threads);
        println!("| {name} | {puzzles} | {count:.2} | {solve:.2} | {gain:.2} | {beside} |");
    }
    Ok(())
}

pub fn parse_command(line: &str) -> Option<Command> {
    let mut words = line.split_whitespace();
    let mut command = Command::new(words.next()?);
    command.args(words);
    Some(command)
}

fn write_copies(set: &Set, copies: usize) -> io::Result<NamedTempFile> {
    let text: String = set.grids.iter().map(|grid| format!("{grid}\n")).collect();
    let mut file = BufWriter::new(NamedTempFile::with_suffix(".txt")?);
    (0..copies).try_for_each(|_| file.write_all(text.as_bytes()))?;
    Ok(file.into_inner()?)
}

pub fn seconds(mut command: Command, input: &Path) -> io::Result<f64> {
    let start = Instant::now();
    match command.arg(input).stdout(Stdio::null()).output() {
        Ok(output) if output.status.success() => Ok(start.elapsed().as_secs_f64()),
        Ok(output) => Err(io::Error::other(format!("{command:?}: {}", String::from_utf8_lossy(&output.stderr)))),
        Err(error) => Err(io::Error::other(format!("{command:?}: {error}"))),
    }
}
