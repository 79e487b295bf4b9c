//! How fast each layout is read, and that the memory of `sudoku-cli solve` does not grow with its input.

#[path = "../tests/common/mod.rs"]
mod common;

use std::hint::black_box;
use std::io::{self, BufRead, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use sudoku_calc::format::{Layout, Reader, Writer};
use sudoku_calc::grid::{ClassicGrid, Grid};

const RUNS: usize = 5;

/// `count` puzzles with their solutions: a well-known one with its digits renamed and its rows moved.
fn puzzles(count: usize) -> impl Iterator<Item = [Grid; 2]> {
    let mut random = fastrand::Rng::with_seed(1);
    let originals = [common::EASY, common::EASY_SOLVED].map(common::grid);
    (0..count).map(move |_| {
        let mut names: [u8; 10] = std::array::from_fn(|value| value as u8);
        random.shuffle(&mut names[1..]);
        let shift = 27 * random.usize(..3);
        originals.map(|grid| {
            let values = std::array::from_fn(|at| names[usize::from(grid.values()[(at + shift) % 81])]);
            Grid::from_values(values).expect("the names are digits")
        })
    })
}

fn written(count: usize, layout: Layout) -> io::Result<Vec<u8>> {
    let mut writer = Writer::new(Vec::new(), layout);
    puzzles(count).try_for_each(|[puzzle, _]| writer.write(&puzzle.into()))?;
    writer.finish()
}

/// Reads as the command line does: plain lines in bulk, and the rest as records.
fn read_in_bulk(bytes: &[u8]) -> usize {
    let (mut reader, mut grids, mut count) = (Reader::new(bytes), Vec::<ClassicGrid>::new(), 0);
    while let Some(record) = reader.next() {
        grids.extend(record.expect("the input is sound").puzzle.clues.classic());
        reader.take_plain(&mut grids, 2048);
        count += black_box(&grids).len();
        grids.clear();
    }
    count
}

fn read_records(bytes: &[u8]) -> usize {
    Reader::new(bytes).flat_map(black_box).count()
}

/// The peer: the least that a program would do with the standard library.
fn read_with_std(bytes: &[u8]) -> usize {
    bytes.lines().map_while(Result::ok).map(|line| black_box(line.parse::<Grid>())).filter(Result::is_ok).count()
}

/// The best time for one puzzle, in microseconds.
fn time(bytes: &[u8], count: usize, read: fn(&[u8]) -> usize) -> f64 {
    let run = |_| {
        let start = Instant::now();
        assert_eq!(read(black_box(bytes)), count);
        start.elapsed()
    };
    (0..RUNS).map(run).min().unwrap_or(Duration::ZERO).as_secs_f64() * 1e6 / count as f64
}

/// The peak memory of `sudoku-cli solve` on `count` puzzles in kilobytes, where the system tells it.
fn peak_memory(lines: &[u8], count: usize) -> io::Result<Option<u64>> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sudoku-cli"));
    let mut child = command.arg("solve").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let (mut input, output) = child.stdin.take().zip(child.stdout.take()).ok_or(io::ErrorKind::BrokenPipe)?;
    let status = std::thread::scope(|scope| {
        scope.spawn(|| (0..count * 82 / lines.len()).try_for_each(|_| input.write_all(lines)));
        assert_eq!(io::BufReader::new(output).lines().take(count).count(), count);
        // Every answer is out, and the open input keeps the process alive.
        std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default()
    });
    drop(input);
    child.wait()?;
    Ok(status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.trim().strip_suffix(" kB")?.parse().ok()))
}

fn main() -> io::Result<()> {
    let (many, few) = (200_000, 10_000);
    let lines = written(many, Layout::Line)?;
    let with_returns = String::from_utf8_lossy(&lines).replace('\n', "\r\n").into_bytes();
    let text = |line: fn([Grid; 2]) -> String| puzzles(few).map(line).collect::<String>().into_bytes();
    let commented = text(|[puzzle, _]| format!("{puzzle} # ED=11.9/11.9/3.4\n"));
    let data_set = text(|[puzzle, solution]| format!("{puzzle},{solution}\n").replace('.', "0"));

    let peer = time(&lines, many, read_with_std);
    println!("{:<34} {:>12} {:>12}", "reading", "µs a puzzle", "to the peer");
    for (name, micros) in [
        ("peer: BufRead::lines and parse", peer),
        ("plain lines", time(&lines, many, read_in_bulk)),
        ("plain lines, CRLF", time(&with_returns, many, read_in_bulk)),
        ("plain lines, as records", time(&lines, many, read_records)),
        ("lines with a comment", time(&commented, few, read_in_bulk)),
        ("data set CSV", time(&data_set, few, read_in_bulk)),
        ("our JSON", time(&written(few, Layout::Json)?, few, read_in_bulk)),
        ("nine bare rows", time(&written(few, Layout::Sdk)?, few, read_in_bulk)),
        ("nine framed rows", time(&written(few, Layout::Grid)?, few, read_in_bulk)),
        ("9×9 CSV", time(&written(few, Layout::Csv)?, few, read_in_bulk)),
    ] {
        println!("{name:<34} {micros:>12.3} {:>11.2}×", micros / peer);
    }

    println!();
    for count in [many, 10 * many] {
        match peak_memory(&lines, count)? {
            Some(kilobytes) => println!("solving {count:>7} puzzles: {:.1} MB at most", kilobytes as f64 / 1024.0),
            None => println!("solving {count:>7} puzzles: this system does not tell the peak memory"),
        }
    }
    Ok(())
}
