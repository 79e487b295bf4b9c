//! Guessing, and going back.

use std::ops::ControlFlow::{self, Continue};

use super::blame::Blame;
use super::domains::{Domains, Narrowed, is_single};
use super::implied;
use super::learning;
use super::network::Network;
use crate::grid::{Cell, CellSet, Digit, DigitSet, Grid};
use crate::random::Random;
use crate::rules::{Constraints, Rules};
use crate::solver::tally::Tally;
use crate::solver::{Deadline, Outcome};

/// Searches until `limit` solutions are found, there are no more, or the deadline passes.
pub fn solve(rules: &Rules, grid: &Grid, limit: u64, deadline: &Deadline) -> Outcome {
    if rules.has_clash(grid) {
        return Outcome::CONFLICT;
    }
    let mut tally = Tally::new(limit, deadline);
    let flow = run(rules.constraints(), grid, &mut tally, |tally, solution| tally.record(|| solution));
    tally.outcome(flow)
}

/// Calls `visit` with each solution. Breaks if it does or the deadline passes.
pub fn each_solution(
    rules: &Rules,
    grid: &Grid,
    deadline: &Deadline,
    mut visit: impl FnMut(Grid) -> ControlFlow<()>,
) -> ControlFlow<()> {
    if rules.has_clash(grid) {
        return Continue(());
    }
    run(rules.constraints(), grid, &mut Tally::new(u64::MAX, deadline), |_, solution| visit(solution))
}

/// After this many dead ends the search works out what the rules imply, and starts again with what it has seen.
const FIRST_RESTART: u64 = 20;
/// Each further restart comes after three times as many. After this one it learns, or else goes on to the end.
const LAST_RESTART: u64 = FIRST_RESTART * 3_u64.pow(4);
/// How much more a dead end counts than the one before it.
const BLAME_GROWTH: f32 = 1.0001;
/// The blame for the cell of the last guess, where the cells of the broken demand share 1.
const SHARE_OF_LAST_GUESS: f32 = 0.3;
/// A dead end after more guesses cuts off less of the search, so it counts less. From `DEEP` on, all count alike.
const BLAME_FOR_EACH_GUESS: f32 = 0.625;
const DEEP: usize = 16;

/// A digit that is being tried in a cell. Afterwards the search goes on without it.
struct Guess {
    cell: Cell,
    digit: Digit,
    /// [`Search::alike`] and [`Search::solutions`] before the guess.
    alike: DigitSet,
    solutions: u64,
}

struct Search {
    domains: Domains,
    network: Network,
    cells: Vec<Cell>,
    guesses: Vec<Guess>,
    /// The domains before each of the guesses, one after another.
    snapshots: Vec<DigitSet>,
    /// Digits that nothing has told apart so far. If one of them fails in a cell, so would the others.
    alike: DigitSet,
    /// How often a solution was met.
    solutions: u64,
    /// By [`Cell::index`], how much each cell has had to do with dead ends.
    blame: Blame,
}

/// Calls `on_solution` once with each solution. The order depends on nothing but the constraints and the grid.
pub(super) fn run(
    constraints: &Constraints,
    grid: &Grid,
    tally: &mut Tally<'_>,
    mut on_solution: impl FnMut(&mut Tally<'_>, Grid) -> ControlFlow<()>,
) -> ControlFlow<()> {
    tally.in_time()?;
    let mut search = Search::new(constraints, grid);
    if search.start(constraints, grid).is_err() {
        return Continue(());
    }
    // There is no restart after a second solution, so only the first can be met again.
    let mut first = None;
    let mut report = |tally: &mut Tally<'_>, solution: Grid| {
        if first == Some(solution) {
            return Continue(());
        }
        first.get_or_insert(solution);
        on_solution(tally, solution)
    };
    let (mut dead_ends, mut next_restart) = (0, FIRST_RESTART);
    loop {
        tally.in_time()?;
        match search.network.settle(&mut search.domains).map(|()| search.choose()) {
            Ok(Some(_)) if dead_ends >= next_restart => {
                if search.solutions <= 1 {
                    search.restart();
                    if next_restart == LAST_RESTART && learning::suits(constraints, &search.domains) {
                        return learning::run(constraints, &search.domains, search.alike, tally, report);
                    }
                }
                if next_restart == FIRST_RESTART {
                    for propagator in implied::propagators(constraints, &search.domains) {
                        search.network.add(propagator, &mut search.domains);
                    }
                }
                next_restart = if next_restart == LAST_RESTART { u64::MAX } else { 3 * next_restart };
                continue;
            }
            Ok(Some((cell, digit))) => {
                tally.add_guesses(1);
                search.guess(cell, digit);
                continue;
            }
            Ok(None) => {
                search.solutions += 1;
                report(tally, search.domains.grid())?;
            }
            Err(cells) => {
                dead_ends += 1;
                search.lay_blame(cells);
            }
        }
        if !search.go_back() {
            return Continue(());
        }
    }
}

impl Search {
    fn new(constraints: &Constraints, grid: &Grid) -> Self {
        let size = constraints.size;
        let mut domains = Domains::new(size, constraints.peers());
        let network = Network::new(constraints, &mut domains);
        let unused = size.all_digits() - grid.digits_in(grid.filled());
        Self {
            domains,
            network,
            cells: size.cells().collect(),
            guesses: Vec::new(),
            snapshots: Vec::new(),
            alike: if constraints.treats_digits_alike() { unused } else { DigitSet::EMPTY },
            solutions: 0,
            blame: Blame::new(size.index_bound(), BLAME_GROWTH),
        }
    }

    fn start(&mut self, constraints: &Constraints, grid: &Grid) -> Narrowed {
        constraints.limits.iter().try_for_each(|&(cell, digits)| self.domains.keep(cell, digits))?;
        grid.digits().try_for_each(|(cell, digit)| self.domains.place(cell, digit))
    }

    /// The lowest digit of the open cell with the most blame for the square of its choices. `None` at a solution.
    fn choose(&self) -> Option<(Cell, Digit)> {
        let (mut best, mut best_score) = (None, -1.0);
        for &cell in self.cells.as_slice() {
            let digits = self.domains.get(cell);
            if !is_single(digits) {
                let choices = (digits - self.alike).len() + usize::from(!(digits & self.alike).is_empty());
                let score =
                    if choices == 1 { f32::MAX } else { self.blame.all()[cell.index()] / (choices * choices) as f32 };
                if score > best_score {
                    (best, best_score) = (Some(cell), score);
                }
            }
        }
        best.and_then(|cell| Some((cell, self.domains.get(cell).first()?)))
    }

    fn guess(&mut self, cell: Cell, digit: Digit) {
        self.snapshots.extend_from_slice(self.domains.snapshot());
        self.guesses.push(Guess { cell, digit, alike: self.alike, solutions: self.solutions });
        self.alike.remove(digit);
        let placed = self.domains.place(cell, digit);
        debug_assert!(placed.is_ok());
    }

    fn lay_blame(&mut self, cells: CellSet) {
        let weight = (0..self.guesses.len().min(DEEP)).fold(1.0, |weight, _| weight * BLAME_FOR_EACH_GUESS);
        let share = weight / cells.len() as f32;
        for cell in cells {
            self.blame.add(cell.index(), share);
        }
        if let Some(guess) = self.guesses.last() {
            self.blame.add(guess.cell.index(), weight * SHARE_OF_LAST_GUESS);
        }
        self.blame.age();
    }

    /// Returns to the state before the last guess, and gives that guess.
    fn undo(&mut self) -> Option<Guess> {
        let guess = self.guesses.pop()?;
        let start = self.snapshots.len() - self.domains.snapshot().len();
        self.domains.restore(&self.snapshots[start..]);
        self.snapshots.truncate(start);
        self.alike = guess.alike;
        Some(guess)
    }

    /// Rules out the last guess that has an alternative. False if there is none, so that the search is over.
    fn go_back(&mut self) -> bool {
        while let Some(Guess { cell, digit, solutions, .. }) = self.undo() {
            let all_fail = self.alike.contains(digit) && solutions == self.solutions;
            let ruled_out = if all_fail { self.alike } else { DigitSet::only(digit) };
            if !all_fail {
                self.alike.remove(digit);
            }
            if self.domains.remove(cell, ruled_out).is_ok() {
                return true;
            }
        }
        false
    }

    /// Takes back every guess, to choose again with the blame that has been laid since.
    fn restart(&mut self) {
        while self.undo().is_some() {}
    }
}

/// Unbiased estimates of the number of solutions, which end when the deadline passes.
pub fn probes(rules: &Rules, grid: &Grid, deadline: &Deadline) -> impl Iterator<Item = f64> {
    const WIDTH: usize = 24;
    let (mut search, mut random) = (Search::new(rules.constraints(), grid), Random::for_grid(grid));
    search.alike = DigitSet::EMPTY;
    let is_open = search.start(rules.constraints(), grid).is_ok() && search.network.settle(&mut search.domains).is_ok();
    let root = Vec::from_iter(is_open.then(|| search.domains.snapshot().to_vec()));
    std::iter::from_fn(move || {
        let (mut level, mut weight, mut total) = (root.clone(), 1.0, 0.0);
        while !level.is_empty() {
            if deadline.has_passed() {
                return None;
            }
            let mut children = Vec::new();
            for node in &level {
                search.domains.restore(node);
                let Some((cell, _)) = search.choose() else {
                    total += weight;
                    continue;
                };
                for digit in search.domains.get(cell) {
                    search.domains.restore(node);
                    if search.domains.place(cell, digit).is_ok() && search.network.settle(&mut search.domains).is_ok() {
                        children.push(search.domains.snapshot().to_vec());
                    }
                }
            }
            weight *= (children.len() as f64 / WIDTH as f64).max(1.0);
            level = random.shuffled(children);
            level.truncate(WIDTH);
        }
        Some(total)
    })
}
