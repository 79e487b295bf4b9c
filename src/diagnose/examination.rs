//! A diagnosis in two stages: the quick facts, then the search for repairs.

use super::clash::{self, Clash};
use super::diagnosis::{Diagnosis, Interruption};
use super::search::{self, FEWEST_CLUES};
use super::trial::Stopped;
use super::{missing_rule, note, suggestion, variant_clash, variant_search, wrong_move};
use crate::grid::Grid;
use crate::puzzle::Puzzle;
use crate::rules::Rules;
use crate::solver::{Deadline, Verdict};

/// Finds out what is wrong with `grid`, taking it for a puzzle that may have been mistyped.
///
/// The work is limited by counting, so a complete diagnosis is the same on every run and every machine.
pub fn diagnose(grid: &Grid, deadline: &Deadline) -> Diagnosis {
    Examination::new(grid, deadline).find_typos(deadline)
}

/// The same for a puzzle with any rules, which may have been mistyped too, even so that they [cannot
/// hold](Rules::as_drawn). If a further rule would leave one solution, that is the first suggestion.
pub fn diagnose_puzzle(puzzle: &Puzzle, deadline: &Deadline) -> Diagnosis {
    Examination::of(puzzle, deadline).find_typos(deadline)
}

/// The quick part of a diagnosis: the verdict, and the clash or the note. Show it while the search for repairs runs.
///
/// ```
/// use sudoku_calc::diagnose::Examination;
/// use sudoku_calc::solver::Deadline;
///
/// let typed = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..77".parse()?;
/// let examination = Examination::new(&typed, &Deadline::default());
/// assert!(examination.diagnosis().clash.is_some());
/// assert!(!examination.find_typos(&Deadline::default()).suggestions.is_empty());
/// # Ok::<(), sudoku_calc::grid::ParseGridError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Examination {
    rules: Rules,
    grid: Grid,
    /// Every clash that was found. A repair must break them all.
    clashes: Vec<Clash>,
    diagnosis: Diagnosis,
}

impl Examination {
    /// Examines `grid` under the plain rules of its size.
    pub fn new(grid: &Grid, deadline: &Deadline) -> Self {
        Self::under_its_rules(&Puzzle::from(*grid), deadline)
    }

    /// Examines a puzzle with any rules, and looks for a rule that it may lack.
    ///
    /// No slip is looked for if it came with a rules text or a drawing, which would be the likelier cause. Nor is one
    /// looked for in a puzzle that is plainly unfinished, such as a killer that still lacks cages.
    pub fn of(puzzle: &Puzzle, deadline: &Deadline) -> Self {
        let mut examination = Self::under_its_rules(puzzle, deadline);
        let diagnosis = &mut examination.diagnosis;
        let lacks_cages = puzzle.rules.draft().cages().next().is_some() && diagnosis.complete;
        if diagnosis.verdict == Verdict::Multiple && (!lacks_cages || puzzle.has_unread_rules()) {
            match missing_rule::suggestions(&puzzle.rules, &puzzle.clues, deadline) {
                Ok(suggestions) => diagnosis.suggestions = suggestions,
                Err(Stopped) => {
                    (diagnosis.complete, diagnosis.interruption) = (false, Some(Interruption::of(deadline)))
                }
            }
        }
        examination
    }

    fn under_its_rules(puzzle: &Puzzle, deadline: &Deadline) -> Self {
        let (grid, verdict) = (&puzzle.clues, puzzle.solve(2, deadline).verdict);
        let is_classic = puzzle.rules.is_classic() && !puzzle.has_unread_rules();
        let clashes = match verdict {
            Verdict::Timeout | Verdict::Solvable => Err(Stopped),
            Verdict::Unique | Verdict::Multiple => Ok(Vec::new()),
            _ if puzzle.has_unread_rules() => Ok(variant_clash::at_a_glance(&puzzle.rules, grid)),
            _ if !is_classic => variant_clash::search(&puzzle.rules, grid, deadline),
            Verdict::Conflict => Ok(clash::duplicates(grid)),
            Verdict::None => clash::search(grid, deadline),
        };
        let interruption = clashes.is_err().then(|| Interruption::of(deadline));
        let clashes = clashes.unwrap_or_default();
        let is_unique = verdict == Verdict::Unique;
        let is_unfinished = if is_classic {
            grid.filled().len() < FEWEST_CLUES
        } else {
            variant_search::is_unfinished(&puzzle.rules, grid, verdict)
        };
        let diagnosis = Diagnosis {
            verdict,
            suggestions: Vec::new(),
            wrong_moves: Vec::new(),
            clash: clashes.first().cloned(),
            note: (is_unique && is_classic).then(|| note::almost_symmetric(grid, deadline)).flatten(),
            complete: interruption.is_none() && (is_unique || is_unfinished || puzzle.has_unread_rules()),
            interruption,
        };
        Self { rules: puzzle.rules.clone(), grid: *grid, clashes, diagnosis }
    }

    /// What is known so far. It suggests no slips yet, and is complete only if there are none to look for.
    pub fn diagnosis(&self) -> &Diagnosis {
        &self.diagnosis
    }

    /// Whether the grid is probably a game with a wrong move in it, and not a mistyped puzzle.
    ///
    /// That is a grid with no solution and [many digits](super::FEWEST_DIGITS_OF_A_GAME), unless they stand in a
    /// symmetric pattern as clues do. In a killer, a row's worth of digits is many. Ask only about a grid whose source
    /// does not tell clues from the player's digits.
    pub fn may_be_a_game(&self) -> bool {
        !self.diagnosis.complete
            && self.diagnosis.clash.is_some()
            && wrong_move::has_the_pattern_of_a_game(&self.rules, self.grid.filled())
    }

    /// The whole diagnosis, with the slips in copying that would explain the grid.
    pub fn find_typos(&self, deadline: &Deadline) -> Diagnosis {
        self.completed(deadline, |diagnosis| self.add_typos(diagnosis, deadline))
    }

    /// The same as [`find_typos`](Self::find_typos), with [`Diagnosis::wrong_moves`] too if the grid has no solution.
    pub fn find_wrong_moves(&self, deadline: &Deadline) -> Diagnosis {
        self.completed(deadline, |diagnosis| {
            if diagnosis.clash.is_some() {
                diagnosis.wrong_moves = wrong_move::suggestions(&self.rules, &self.grid, deadline)?;
            }
            self.add_typos(diagnosis, deadline)
        })
    }

    fn add_typos(&self, diagnosis: &mut Diagnosis, deadline: &Deadline) -> Result<(), Stopped> {
        let Self { rules, grid, clashes, .. } = self;
        diagnosis.suggestions.extend(if rules.is_classic() {
            suggestion::ranked(suggestion::by_place(rules, search::repairs(grid, clashes, deadline)?))
        } else {
            variant_search::suggestions(rules, grid, clashes, deadline)?
        });
        Ok(())
    }

    /// What is known so far, after `search` has added to it, if anything is left to search for.
    fn completed(&self, deadline: &Deadline, search: impl FnOnce(&mut Diagnosis) -> Result<(), Stopped>) -> Diagnosis {
        let mut diagnosis = self.diagnosis.clone();
        if !diagnosis.complete && diagnosis.interruption.is_none() {
            diagnosis.interruption = search(&mut diagnosis).err().map(|Stopped| Interruption::of(deadline));
            diagnosis.complete = diagnosis.interruption.is_none();
        }
        diagnosis
    }
}
