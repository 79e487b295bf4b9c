//! How often the diagnosis finds the intended puzzle, and how long it takes.
//!
//! Slips and games are simulated on new puzzles. With `../shared` it also runs the typo file and published collections.
//! With the argument `variants` it runs only the published variants.

#[path = "../tests/common/mod.rs"]
mod common;
#[path = "../tests/diagnose/copyist.rs"]
mod copyist;
#[path = "../tests/diagnose/player.rs"]
mod player;
#[path = "../tests/diagnose/typist.rs"]
mod typist;

use std::collections::HashSet;
use std::time::Instant;

use fastrand::Rng;
use sudoku_calc::clues;
use sudoku_calc::diagnose::{Diagnosis, Examination, Suggestion, diagnose, diagnose_puzzle};
use sudoku_calc::format::Puzzle;
use sudoku_calc::generate::{Generator, LEVELS};
use sudoku_calc::grid::{Grid, Symmetry};
use sudoku_calc::solver::{Deadline, Verdict};

/// How many puzzles of each source get each kind of slip.
const PUZZLES: usize = 100;

/// A typed grid and the intended puzzle.
type Case = (Grid, Grid);

fn main() {
    if !std::env::args().any(|argument| argument == "variants") {
        classics();
    }
    if common::shared_folder().is_some() {
        variants();
    }
}

fn variants() {
    println!("\n{:40} cases  found  first  top 3  clash  median     99%   worst (ms)", "");
    for (name, set, word, slips) in [
        ("killer", "killer-everyday", "", &[copyist::KILLER][..]),
        ("jigsaw", "jigsaw", "", &[copyist::JIGSAW, copyist::CLUES]),
        ("thermo", "modern", ".Thermo", &[copyist::THERMO, copyist::CLUES]),
        ("kropki", "modern", "Dot~", &[copyist::KROPKI, copyist::CLUES]),
        ("other sizes", "sizes", "", &[copyist::CLUES]),
    ] {
        let puzzles = copyist::published(&common::shared_table(&format!("variants/{set}.tsv")), word);
        for (label, slip) in slips.concat() {
            let mut rng = Rng::with_seed(1);
            let cases = Vec::from_iter(
                puzzles.iter().filter_map(|puzzle| Some((copyist::spoil(puzzle, slip, &mut rng)?, puzzle))),
            );
            let diagnose = |(typed, _): &(Puzzle, &Puzzle)| diagnose_puzzle(typed, &Deadline::default());
            measure(&format!("{:40}", format!("{name}: {label}")), &cases, diagnose, |found, (_, intended)| {
                copyist::rank(found, intended)
            });
        }
    }
}

fn classics() {
    let sources = [Symmetry::HalfTurn, Symmetry::None].map(|symmetry| {
        let new = |number: usize| {
            let generator = Generator::new(LEVELS[number % LEVELS.len()], 1).symmetry(symmetry);
            generator.puzzle(number as u64, &Deadline::never())
        };
        (format!("new, {}", symmetry.name()), (0..PUZZLES).filter_map(new).collect::<Vec<Grid>>())
    });
    println!("{:32} games  wrong  found  first  top 3  start | typos: first  top 3 | median  worst (ms)", "");
    for (source, puzzles) in &sources {
        for moves in [3, 10, 81] {
            report_games(&format!("{source}: {moves} more moves"), puzzles, moves);
        }
    }
    println!("\n{:32} cases  found  first  top 3  clash  median     99%   worst (ms)", "");
    for (source, puzzles) in &sources {
        simulate(source, puzzles);
    }
    println!("\nGrids with one solution that get a note on their symmetry");
    let (symmetric, mut rng) = (&sources[0].1, Rng::with_seed(1));
    for (name, slip) in typist::SINGLE_SLIPS.into_iter().filter(|(name, _)| !["digit", "swapped"].contains(name)) {
        report_notes(
            &format!("slip: {name}"),
            symmetric.iter().filter_map(|puzzle| typist::hide(puzzle, slip, &mut rng)),
        );
    }
    let minimise = |puzzle: &Grid| clues::minimise(puzzle, Symmetry::None, &Deadline::never()).ok();
    report_notes("right: symmetric, then minimised", symmetric.iter().filter_map(minimise));
    if common::shared_folder().is_none() {
        println!("The typo file and the published collections need ../shared.");
        return;
    }
    let rows = common::shared_table("puzzles/typos.tsv");
    let cases = |label: &str| -> Vec<Case> {
        let chosen = rows.iter().filter(|row| label == "all" || row[2] == label || row[4] == label);
        chosen.map(|row| (common::grid(&row[0]), common::grid(&row[1]))).collect()
    };
    let newspapers: HashSet<Grid> = cases("newspaper").into_iter().map(|(_, intended)| intended).collect();
    report_notes("right: newspapers", newspapers);
    report_notes("right: top1465", common::shared_puzzles("puzzles/top1465.txt"));
    println!();
    for label in ["all", "digit", "moved", "swapped", "missing", "extra", "newspaper", "symmetric", "asymmetric"] {
        report(&format!("typos.tsv: {label}"), &cases(label));
    }
    simulate("newspaper", &cases("newspaper").into_iter().map(|(_, intended)| intended).collect::<Vec<Grid>>());
    for name in ["17-clue", "top1465"] {
        simulate(name, &common::shared_puzzles(&format!("puzzles/{name}.txt")));
    }
}

fn simulate(source: &str, puzzles: &[Grid]) {
    let mut rng = Rng::with_seed(1);
    let mut cases = |slip: typist::Slip| -> Vec<Case> {
        let spread = puzzles.iter().step_by((puzzles.len() / PUZZLES).max(1)).take(PUZZLES);
        spread.filter_map(|puzzle| Some((typist::spoil(puzzle, slip, &mut rng)?, *puzzle))).collect()
    };
    let singles: Vec<Case> = typist::SINGLE_SLIPS.iter().flat_map(|&(_, slip)| cases(slip)).collect();
    report(&format!("{source}: one slip"), &singles);
    report(&format!("{source}: shifted run"), &cases(typist::shifted));
    report(&format!("{source}: two slips"), &cases(typist::double));
    report(&format!("{source}: wrong row"), &cases(typist::wrong_row));
}

fn report_notes(label: &str, puzzles: impl IntoIterator<Item = Grid>) {
    let notes = Vec::from_iter(puzzles.into_iter().map(|puzzle| diagnose(&puzzle, &Deadline::never()).note));
    println!("{label:32} {:5} of {}", notes.iter().flatten().count(), notes.len());
}

fn report(label: &str, cases: &[Case]) {
    measure(
        label,
        cases,
        |(typed, _)| diagnose(typed, &Deadline::never()),
        |found, (_, meant)| typist::rank(found, meant),
    );
}

fn measure<C>(
    label: &str,
    cases: &[C],
    diagnose: impl Fn(&C) -> Diagnosis,
    rank: impl Fn(&Diagnosis, &C) -> Option<usize>,
) {
    let mut ranks: Vec<usize> = Vec::new();
    let mut clashes: Vec<usize> = Vec::new();
    let mut times: Vec<f64> = Vec::new();
    for case in cases {
        let start = Instant::now();
        let diagnosis = diagnose(case);
        times.push(start.elapsed().as_secs_f64() * 1e3);
        ranks.extend(rank(&diagnosis, case));
        clashes.extend(
            diagnosis
                .clash
                .filter(|_| diagnosis.verdict == Verdict::None)
                .map(|clash| clash.cells.len() + clash.rules.len()),
        );
    }
    times.sort_by(f64::total_cmp);
    let within =
        |places: usize| 100.0 * ranks.iter().filter(|&&rank| rank < places).count() as f64 / cases.len() as f64;
    let time = |percent: usize| times[(times.len() * percent).div_ceil(100) - 1];
    let clash = clashes.iter().sum::<usize>() as f64 / clashes.len().max(1) as f64;
    println!(
        "{label:32} {:5} {:5.1}% {:5.1}% {:5.1}% {clash:6.1} {:7.2} {:7.2} {:7.2}",
        cases.len(),
        within(usize::MAX),
        within(1),
        within(3),
        time(50),
        time(99),
        time(100),
    );
}

/// How often a suggestion changes exactly the wrong digits of a game, as a wrong move and as a typo.
fn report_games(label: &str, puzzles: &[Grid], moves: usize) {
    let mut rng = Rng::with_seed(1);
    let games: Vec<player::Game> = puzzles.iter().filter_map(|puzzle| player::play(puzzle, moves, &mut rng)).collect();
    let (mut as_moves, mut as_typos, mut times, mut starts) = (Vec::new(), Vec::new(), Vec::new(), 0);
    for game in &games {
        let start = Instant::now();
        let diagnosis = Examination::new(&game.grid, &Deadline::never()).find_wrong_moves(&Deadline::never());
        times.push(start.elapsed().as_secs_f64() * 1e3);
        let rank = |list: &[Suggestion]| list.iter().position(|each| each.cells == game.wrong);
        as_moves.extend(rank(&diagnosis.wrong_moves));
        as_typos.extend(rank(&diagnosis.suggestions));
        let mut likeliest = diagnosis.wrong_moves.iter().take(3);
        starts += usize::from(likeliest.any(|each| each.first_wrong_move == Some(game.first_wrong_move)));
    }
    times.sort_by(f64::total_cmp);
    let share = |count: usize| 100.0 * count as f64 / games.len() as f64;
    let within = |ranks: &[usize], places: usize| share(ranks.iter().filter(|&&rank| rank < places).count());
    println!(
        "{label:32} {:5} {:6.1} {:5.0}% {:5.0}% {:5.0}% {:5.0}% | {:11.0}% {:5.0}% | {:6.0} {:6.0}",
        games.len(),
        games.iter().map(|game| game.wrong.len()).sum::<usize>() as f64 / games.len() as f64,
        within(&as_moves, usize::MAX),
        within(&as_moves, 1),
        within(&as_moves, 3),
        share(starts),
        within(&as_typos, 1),
        within(&as_typos, 3),
        times[times.len() / 2],
        times[times.len() - 1],
    );
}
