//! About how many solutions a grid has.

use super::exact::{carry_out, plan_for};
use super::fast::{FEW_SOLUTIONS, kernels_of, probes};
use super::{Backend, Deadline, Engine, Progress, Verdict, general, solve_under};
use crate::grid::{ClassicGrid, Grid};
use crate::random::Random;
use crate::rules::Rules;

/// A grid whose bulk count is no more work than this is counted, since that is quicker than probing it.
const MOST_EXACT_WORK: f64 = 15e6;
/// A probe's standard deviation is two to six times the number of solutions, so these give about ±7%.
const PROBES: usize = 10_000;
const PROBES_BETWEEN_LOOKS: usize = 250;
/// Standard errors to each side. A bell curve's 1.96 would be too few, since most samples lack the rare large probes
/// and understate their own error. This covers 95% of random grids of 8 to 14 clues.
const STANDARD_ERRORS: f64 = 2.1;

/// The number of solutions of a grid, with an interval that holds the true number 95 times in 100.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The verdict, which is certain.
    pub verdict: Verdict,
    /// The best guess. Unless it is exact, it has three significant digits, as the ends of the interval do.
    pub estimate: f64,
    /// The lower end of the interval.
    pub low: f64,
    /// The upper end.
    pub high: f64,
    /// The true number, if it was as quick to count. The three figures are then the same.
    pub exact: Option<u128>,
}

impl Estimate {
    fn exactly(verdict: Verdict, count: u128) -> Self {
        Self { verdict, estimate: count as f64, low: count as f64, high: count as f64, exact: Some(count) }
    }

    /// The estimate from the mean of some probes and its standard error, unless that is too large to trust.
    fn probed((mean, error): (f64, f64)) -> Option<Self> {
        // The interval is even on a logarithmic scale, since the probes lean towards large numbers.
        let factor = 1.0 + STANDARD_ERRORS * error / mean * (1.0 + STANDARD_ERRORS * error / mean / 2.0);
        let [estimate, low, high] = [mean, mean / factor, mean * factor].map(rounded);
        (error < mean / 4.0).then_some(Self { verdict: Verdict::Multiple, estimate, low, high, exact: None })
    }
}

/// Estimates the number of solutions, as a rule in less than a tenth of a second. `None` if the deadline passes first.
///
/// The same grid gives the same figures, on every machine. A grid that is not 9×9 goes to [`estimate_under`].
///
/// ```
/// use sudoku_calc::grid::Grid;
/// use sudoku_calc::solver::{Deadline, estimate};
///
/// let empty = estimate(&Grid::EMPTY, &Deadline::never()).ok_or("out of time")?;
/// assert!((6e21..7.4e21).contains(&empty.estimate));
/// # Ok::<(), &str>(())
/// ```
pub fn estimate(grid: &Grid, deadline: &Deadline) -> Option<Estimate> {
    let Some(classic) = grid.classic() else { return estimate_variant(&Rules::plain(grid.size()), grid, deadline) };
    let listed = Engine::Fast.solve(grid, FEW_SOLUTIONS, deadline);
    if listed.count < FEW_SOLUTIONS {
        return listed.complete.then(|| Estimate::exactly(listed.verdict, listed.count.into()));
    }
    let plan = plan_for(&classic);
    // Where the solutions hide from nearly every probe, only counting gives an honest figure.
    if plan.work() > MOST_EXACT_WORK
        && let Some(estimate) = Estimate::probed(probe(&classic, deadline)?)
    {
        return Some(estimate);
    }
    let total = carry_out(&plan, Backend::current(), u128::MAX, deadline, &Progress::default());
    total.complete.then(|| Estimate::exactly(total.verdict, total.count))
}

/// The mean of the probes, and its standard error.
fn probe(grid: &ClassicGrid, deadline: &Deadline) -> Option<(f64, f64)> {
    let (mut sum, mut squares) = (0.0, 0.0);
    for (number, probe) in
        probes(kernels_of(Backend::current()), grid, Random::for_grid(&(*grid).into())).take(PROBES).enumerate()
    {
        if number % PROBES_BETWEEN_LOOKS == 0 && deadline.has_passed() {
            return None;
        }
        (sum, squares) = (sum + probe, squares + probe * probe);
    }
    Some(mean_and_error(sum, squares, PROBES))
}

fn mean_and_error(sum: f64, squares: f64, count: usize) -> (f64, f64) {
    let (count, mean) = (count as f64, sum / count as f64);
    (mean, ((squares / count - mean * mean).max(0.0) / (count - 1.0)).sqrt())
}

/// Estimates the number of solutions under any rules. The same puzzle gives the same figures, on every machine.
///
/// It is `None` if the deadline passes first, or if the solutions hide from so many probes that no figure is honest.
pub fn estimate_under(rules: &Rules, grid: &Grid, deadline: &Deadline) -> Option<Estimate> {
    if rules.is_classic() && grid.size() == rules.size() {
        estimate(grid, deadline)
    } else {
        estimate_variant(rules, grid, deadline)
    }
}

fn estimate_variant(rules: &Rules, grid: &Grid, deadline: &Deadline) -> Option<Estimate> {
    /// A probe follows many branches at once, so few are needed. They go on until the error is a tenth.
    const PROBES: std::ops::RangeInclusive<usize> = 40..=400;
    const LISTED: u64 = 10_000;
    let listed = solve_under(rules, grid, LISTED, deadline);
    if listed.count < LISTED {
        return listed.complete.then(|| Estimate::exactly(listed.verdict, listed.count.into()));
    }
    let (mut sum, mut squares) = (0.0, 0.0);
    for (probe, count) in general::probes(rules, grid, deadline).zip(1..) {
        (sum, squares) = (sum + probe, squares + probe * probe);
        let (mean, error) = mean_and_error(sum, squares, count);
        if count == *PROBES.end() || (PROBES.contains(&count) && error < mean / 10.0) {
            return Estimate::probed((mean.max(LISTED as f64), error)).filter(|_| sum > 0.0);
        }
    }
    None
}

/// To three significant digits.
fn rounded(number: f64) -> f64 {
    format!("{number:.2e}").parse().unwrap_or(number)
}
