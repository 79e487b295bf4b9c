//! A puzzle with everything that a file can say about it.

use super::colours::Colours;
use super::pencil::Pencil;
use crate::grid::{Candidates, Grid};
use crate::rules::{Decoration, Rules};
use crate::solver::{self, Deadline, Outcome, Verdict};
use crate::text::{Message, message, one_line};

/// A puzzle with everything that a file can say about it.
///
/// With serde it takes the form that it has in our JSON files, and is checked when it is read.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Puzzle {
    /// The title or comment that came with it; empty if there was none.
    pub name: String,
    /// The size and the rules. They are classic, unless the puzzle was read with any rules allowed.
    pub rules: Rules,
    /// The given digits.
    pub clues: Grid,
    /// The player's own digits, in cells that hold no clue.
    pub entries: Grid,
    /// The pencil marks that the player sees.
    pub marks: Candidates,
    /// The solution on show: a full grid that solves `clues` under `rules`.
    pub solution: Option<Grid>,
    /// The rules as the setter wrote them out; empty if there were none. They are shown, and not understood.
    pub rules_text: String,
    /// Whether it came with shading or the like, which may stand for a rule.
    pub(crate) has_unread_drawing: bool,
    /// What the player did to get `marks`, where `marks` alone does not tell. Use [`Puzzle::pencil`].
    pub(crate) hidden_pencil: Option<Box<Pencil>>,
    pub(crate) colours: Colours,
    /// How often the player has asked for help with it.
    pub(crate) hints_taken: u32,
}

impl Puzzle {
    /// The puzzle with these rules and clues. Clues that do not fit the size of the rules are left out.
    pub fn new(rules: Rules, clues: Grid) -> Self {
        let size = rules.size();
        let clues = if clues.size() == size { clues } else { clues.resized(size) };
        Self { rules, clues, entries: Grid::empty(size), ..Self::default() }
    }

    /// Solves it under its rules, as [`solver::solve_under`] does.
    pub fn solve(&self, limit: u64, deadline: &Deadline) -> Outcome {
        solver::solve_under(&self.rules, &self.clues, limit, deadline)
    }

    /// The solution, if there is exactly one. The error is the verdict on any other puzzle.
    pub(crate) fn only_solution(&self, deadline: &Deadline) -> Result<Grid, Verdict> {
        let outcome = self.solve(2, deadline);
        outcome.solution.filter(|_| outcome.verdict == Verdict::Unique).ok_or(outcome.verdict)
    }

    /// Whether `grid` is full, keeps the rules, and has every clue in its place.
    pub fn is_solved_by(&self, grid: &Grid) -> bool {
        self.rules.is_solution(grid, &self.clues)
    }

    /// The grid as it looks: the solution if there is one, else the clues with the player's digits.
    pub fn shown(&self) -> Grid {
        self.solution.unwrap_or_else(|| self.digits())
    }

    /// All that there is to draw besides the digits and the thin lines between cells, from the bottom layer up.
    pub fn decorations(&self) -> Vec<Decoration> {
        self.rules.draft().decorations()
    }

    /// The clues with the player's digits.
    pub(crate) fn digits(&self) -> Grid {
        self.clues.filled_from(&self.entries)
    }

    /// Whether it came with a text or a drawing that may hold a further rule.
    pub(crate) fn has_unread_rules(&self) -> bool {
        !self.rules_text.is_empty() || self.has_unread_drawing
    }

    /// The rules text on one line, safe to show in a terminal.
    pub(crate) fn quoted_rules_text(&self) -> Option<String> {
        Some(one_line(&self.rules_text, usize::MAX)).filter(|text| !text.is_empty())
    }

    /// What to tell the user of the text or drawing that we do not understand.
    pub(crate) fn unread_rules_notice(&self) -> Option<Message> {
        let of_drawing = || self.has_unread_drawing.then(|| message!("unread-drawing"));
        self.quoted_rules_text().map(|text| message!("unread-rules-text", text = text)).or_else(of_drawing)
    }

    /// Whether the player has written anything.
    pub(crate) fn is_started(&self) -> bool {
        !self.entries.is_empty()
            || self.marks != Candidates::EMPTY
            || self.hidden_pencil.is_some()
            || !self.colours.is_empty()
    }

    /// Whether it has work that only our own format can hold: colours, or notes behind automatic marks.
    pub(crate) fn needs_own_format(&self) -> bool {
        !self.colours.is_empty() || self.valid_hidden_pencil().is_some_and(|pencil| pencil.hides_notes(&self.digits()))
    }

    /// What the player did with the pencil. `marks` is public, so it wins if it was changed since.
    pub(crate) fn pencil(&self) -> Pencil {
        self.valid_hidden_pencil().cloned().unwrap_or_else(|| Pencil::showing(&self.marks, &self.rules, &self.digits()))
    }

    pub(super) fn valid_hidden_pencil(&self) -> Option<&Pencil> {
        self.hidden_pencil.as_deref().filter(|pencil| pencil.shown(&self.rules, &self.digits()) == self.marks)
    }

    /// Sets what the player did with the pencil, and with it `marks`.
    pub(crate) fn set_pencil(&mut self, pencil: Pencil) {
        let digits = self.digits();
        self.marks = pencil.shown(&self.rules, &digits);
        self.hidden_pencil = (Pencil::showing(&self.marks, &self.rules, &digits) != pencil).then(|| Box::new(pencil));
    }

    /// The candidates that a hint may build on: what the rules allow, less what the player has ruled out.
    ///
    /// Automatic marks are taken at their word. Notes count only if every open cell has some and none of them leaves out
    /// the true digit, since otherwise they are reminders and not lists of candidates.
    pub(crate) fn trusted_candidates(&self) -> Candidates {
        self.candidates_trusted_by(|| self.only_solution(&Deadline::default()).ok())
    }

    /// The same, for a caller that knows the puzzle's `only_solution`. That is asked for only if there are notes.
    pub(crate) fn candidates_trusted_by(&self, only_solution: impl FnOnce() -> Option<Grid>) -> Candidates {
        let (pencil, digits) = (self.pencil(), self.digits());
        if pencil.is_automatic() || pencil == Pencil::default() {
            return pencil.unstruck(&self.rules, &digits);
        }
        let truth = only_solution().unwrap_or_default();
        let allowed = self.rules.candidates(&digits);
        let keeps_truth = |candidates: &Candidates| {
            truth.digits().all(|(cell, digit)| candidates[cell].contains(digit) || !allowed[cell].contains(digit))
        };
        let choices =
            pencil.complete_notes(&self.rules, &digits).into_iter().chain([pencil.unstruck(&self.rules, &digits)]);
        choices.into_iter().find(keeps_truth).unwrap_or(allowed)
    }
}

impl From<Grid> for Puzzle {
    fn from(clues: Grid) -> Self {
        Self::new(Rules::plain(clues.size()), clues)
    }
}
