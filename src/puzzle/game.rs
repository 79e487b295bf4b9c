//! A puzzle with everything that a file can say about it.

use std::collections::BTreeMap;

use super::colours::Colours;
use super::pencil::{Marks, Pencil};
use crate::grid::{Candidates, Cell, DigitSet, Grid};
use crate::rules::{Decoration, Rules};
use crate::solver::{self, Deadline, Outcome, Verdict};
use crate::text::{Message, Value, message, one_line};

/// The most drawings that a puzzle brings beside its rules.
pub const MOST_DRAWINGS: usize = 10_000;

/// Among [`Puzzle::unread_rules`], the name of whatever a picture seemed to show.
pub(crate) const RULE_IN_PICTURE: &str = "drawn in the picture";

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
    /// The solution on show: a full grid that solves `clues` under `rules`.
    pub solution: Option<Grid>,
    /// The rules as the setter wrote them out; empty if there were none. They are shown, and not understood.
    pub rules_text: String,
    /// What its file calls the rules that are not applied, such as a key that we do not know.
    pub unread_rules: Vec<String>,
    /// Shading, lines and the like that came with it. They may stand for a rule, and are only shown. A file with more
    /// than [`MOST_DRAWINGS`] is refused.
    pub drawings: Vec<Decoration>,
    /// The solution that came with a puzzle with unread rules, for checking the player's digits. It is never shown, and
    /// may have blanks.
    pub answer: Option<Grid>,
    pub(crate) marks: Marks,
    pub(crate) colours: Colours,
    /// How often the player has asked for help with it.
    pub(crate) hints_taken: u32,
    /// How long they have been at it.
    pub(crate) seconds: u32,
    /// The marks that they wrote in the corners of cells, which say where a digit may go and rule nothing out.
    pub(crate) corners: BTreeMap<Cell, DigitSet>,
    /// The position that they marked, to return to. It has none of its own.
    pub(crate) marked: Option<Box<Puzzle>>,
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

    /// The same puzzle with the other `digits` as the player's, or as the solution on show if they solve it.
    #[cfg(any(feature = "picture", feature = "print"))]
    pub(crate) fn showing(self, digits: Grid) -> Self {
        let solution = Some(digits).filter(|digits| *digits != self.digits() && self.is_solved_by(digits));
        let entries = if solution.is_some() { self.entries } else { digits.without(self.clues.filled()) };
        Self { solution, entries, ..self }
    }

    /// All that there is to draw besides the digits and the thin lines between cells, from the bottom layer up.
    pub fn decorations(&self) -> Vec<Decoration> {
        [self.drawings.clone(), self.rules.draft().decorations()].concat()
    }

    /// The pencil marks that the player sees, but for [those in the corners](Self::corner_marks).
    pub fn marks(&self) -> Candidates {
        match &self.marks {
            Marks::AsShown(marks) => *marks,
            Marks::Behind(pencil) => pencil.shown(&self.rules, &self.digits()),
        }
    }

    /// The same marks, to change. Any notes and strikes that they do not show are forgotten.
    pub fn marks_mut(&mut self) -> &mut Candidates {
        if let Marks::Behind(_) = self.marks {
            self.marks = Marks::AsShown(self.marks());
        }
        let Marks::AsShown(marks) = &mut self.marks else { unreachable!("they have just been set") };
        marks
    }

    /// The corner marks that the player sees. One of their own digits hides those that it rules out, until it is erased.
    pub fn corner_marks(&self) -> Candidates {
        let mut shown = Candidates::EMPTY;
        if !self.corners.is_empty() {
            let digits = self.digits();
            let (before, now) = (self.rules.candidates(&self.clues), self.rules.candidates(&digits));
            for (&cell, &written) in self.corners.iter().filter(|(cell, _)| digits.get(**cell).is_none()) {
                shown[cell] = written - (before[cell] - now[cell]);
            }
        }
        shown
    }

    /// Makes `digits` the corner marks of `cell`.
    pub(crate) fn set_corners(&mut self, cell: Cell, digits: DigitSet) {
        self.corners.insert(cell, digits);
        self.corners.retain(|_, digits| !digits.is_empty());
    }

    /// The clues with the player's digits.
    pub(crate) fn digits(&self) -> Grid {
        self.clues.filled_from(&self.entries)
    }

    /// Whether it is a classic with nothing but its clues.
    pub(crate) fn is_bare_classic(&self) -> bool {
        self.rules.is_classic() && *self == self.clues.into()
    }

    /// Whether it came with a text, a drawing or a key that may hold a further rule.
    pub fn has_unread_rules(&self) -> bool {
        !self.rules_text.is_empty() || !self.drawings.is_empty() || !self.unread_rules.is_empty()
    }

    /// Whether Solve and hints do not know all of its rules, going by the `outcome` of looking for two solutions.
    ///
    /// That is so if it has unread rules, and those that we understood have no solution, several, or one that is not
    /// the [answer](Self::answer). A search that ran out of time shows only the last.
    pub fn lacks_a_rule(&self, outcome: &Outcome) -> bool {
        let is_another = outcome.solution.zip(self.answer).is_some_and(|(found, answer)| !found.completes(&answer));
        self.has_unread_rules()
            && (is_another || matches!(outcome.verdict, Verdict::Multiple | Verdict::None | Verdict::Conflict))
    }

    /// The [answer](Self::answer), if it has no blank.
    #[cfg(feature = "print")]
    pub(crate) fn whole_answer(&self) -> Option<Grid> {
        self.answer.filter(|answer| answer.completes(&self.clues))
    }

    /// Whether it [lacks a rule](Self::lacks_a_rule), after a search of its own.
    pub(crate) fn proves_to_lack_a_rule(&self) -> bool {
        self.has_unread_rules() && self.lacks_a_rule(&self.solve(2, &Deadline::default()))
    }

    /// Notes the name of a rule that is not applied. Only the first few are kept, each cut short.
    pub(crate) fn add_unread_rule(&mut self, name: &str) {
        let name = one_line(name, 40);
        if self.unread_rules.len() < 20 && !self.unread_rules.contains(&name) {
            self.unread_rules.push(name);
        }
    }

    /// The rules text on one line, safe to show in a terminal.
    pub(crate) fn quoted_rules_text(&self) -> Option<String> {
        Some(one_line(&self.rules_text, usize::MAX)).filter(|text| !text.is_empty())
    }

    /// What to tell the user of the rules that are named and not applied.
    pub(crate) fn unread_names_notice(&self) -> Option<Message> {
        let names = || Value::all_of(self.unread_rules.iter().map(|name| one_line(name, usize::MAX)));
        match &self.unread_rules[..] {
            [] => None,
            [only] if only == RULE_IN_PICTURE => Some(message!("picture-further-rule")),
            _ => Some(message!("unread-rules-named", names = names())),
        }
    }

    /// What to tell the user of the rules, the text or the drawing that we do not understand.
    pub(crate) fn unread_rules_notice(&self) -> Option<Message> {
        let of_drawing = || (!self.drawings.is_empty()).then(|| message!("unread-drawing"));
        let other = self.quoted_rules_text().map(|text| message!("unread-rules-text", text = text)).or_else(of_drawing);
        self.unread_names_notice()
            .into_iter()
            .chain(other)
            .reduce(|first, second| message!("format-two-sentences", first = first, second = second))
    }

    /// Whether the player has written anything.
    pub(crate) fn is_started(&self) -> bool {
        !self.entries.is_empty()
            || self.marks != Marks::default()
            || !self.colours.is_empty()
            || !self.corners.is_empty()
            || self.marked.is_some()
    }

    /// Whether it has work that only our own format can hold: colours, corner marks, a marked position, or notes behind
    /// automatic marks.
    pub(crate) fn needs_own_format(&self) -> bool {
        !self.colours.is_empty()
            || !self.corners.is_empty()
            || self.marked.is_some()
            || self.marks.hidden_pencil().is_some_and(|pencil| pencil.hides_notes(&self.digits()))
    }

    /// What the player did with the pencil.
    pub(crate) fn pencil(&self) -> Pencil {
        match &self.marks {
            Marks::AsShown(marks) => Pencil::showing(marks, &self.rules, &self.digits()),
            Marks::Behind(pencil) => (**pencil).clone(),
        }
    }

    pub(crate) fn set_pencil(&mut self, pencil: Pencil) {
        let digits = self.digits();
        let shown = pencil.shown(&self.rules, &digits);
        let tells_all = Pencil::showing(&shown, &self.rules, &digits) == pencil;
        self.marks = if tells_all { Marks::AsShown(shown) } else { Marks::Behind(Box::new(pencil)) };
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
