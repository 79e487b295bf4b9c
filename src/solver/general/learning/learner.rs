//! Conflict-driven clause learning.

use std::ops::ControlFlow::{self, Continue};

use super::clauses::{Clauses, Conflict, Literal, Origin, Reason};
use crate::solver::general::blame::Blame;
use crate::solver::tally::Tally;

/// How much more a conflict counts than the one before it.
const BLAME_GROWTH: f32 = 1.02;
/// The conflicts after which all guesses are taken back, and after which the poorer lessons are forgotten.
const BETWEEN_RESTARTS: usize = 300;
const BETWEEN_CLEARINGS: usize = 2000;
/// This bounds the memory of a search that never ends.
const MOST_LESSONS: usize = 30_000;

/// What is known about a variable while a conflict is traced back.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    None,
    /// It is in the new clause, or follows from what is.
    Covered,
    NotCovered,
}

pub struct Learner {
    clauses: Clauses,
    /// Whether the clauses are known to have no further solution.
    is_exhausted: bool,
    /// By variable, how much it has had to do with conflicts.
    blame: Blame,
    marks: Vec<Mark>,
    marked: Vec<usize>,
    conflicts: usize,
}

impl Learner {
    pub fn new() -> Self {
        let mut learner = Self {
            clauses: Clauses::default(),
            is_exhausted: false,
            blame: Blame::new(0, BLAME_GROWTH),
            marks: Vec::new(),
            marked: Vec::new(),
            conflicts: 0,
        };
        let truth = learner.new_variable();
        learner.clauses.set(truth, Reason::None);
        learner
    }

    pub fn new_variable(&mut self) -> Literal {
        self.blame.push();
        self.marks.push(Mark::None);
        self.clauses.new_variable()
    }

    pub fn is_true(&self, literal: Literal) -> bool {
        self.clauses.is_true(literal)
    }

    /// Demands that one of the literals is true. They must differ, and no guess may stand.
    pub fn demand(&mut self, literals: &[Literal]) {
        if literals.iter().any(|&literal| self.is_true(literal)) {
            return;
        }
        let open = Vec::from_iter(literals.iter().copied().filter(|&literal| self.clauses.is_open(literal)));
        match open[..] {
            [] => self.is_exhausted = true,
            [only] => self.clauses.set(only, Reason::None),
            _ => drop(self.clauses.file(&open, 0)),
        }
    }

    /// Sets every variable so that all clauses hold, in a new way. False if there is no further way.
    pub fn find_next(&mut self, tally: &mut Tally<'_>) -> ControlFlow<(), bool> {
        if self.clauses.trail.len() == self.marks.len() {
            // The guesses imply the rest, so ruling them out rules out this solution alone.
            let others = Vec::from_iter(self.clauses.guesses.iter().rev().map(|&at| !self.clauses.trail[at]));
            self.clauses.go_back_to(0);
            self.demand(&others);
        }
        let (mut next_restart, mut next_clearing) = (self.conflicts, self.conflicts + BETWEEN_CLEARINGS);
        while !self.is_exhausted {
            tally.in_time()?;
            match self.clauses.propagate() {
                Err(_) if self.clauses.guesses.is_empty() => self.is_exhausted = true,
                Err(conflict) => self.learn(conflict),
                Ok(()) if self.conflicts >= next_restart && !self.clauses.guesses.is_empty() => {
                    next_restart = self.conflicts + BETWEEN_RESTARTS;
                    self.clauses.go_back_to(0);
                }
                Ok(()) if self.conflicts >= next_clearing && self.clauses.guesses.is_empty() => {
                    next_clearing = self.conflicts + BETWEEN_CLEARINGS;
                    self.clauses.forget((20 * self.conflicts.isqrt()).min(MOST_LESSONS));
                }
                Ok(()) => {
                    let Some(literal) = self.choose() else { return Continue(true) };
                    tally.add_guesses(1);
                    self.clauses.guesses.push(self.clauses.trail.len());
                    self.clauses.set(literal, Reason::None);
                }
            }
        }
        Continue(false)
    }

    /// The open variable with the most blame. It is tried as true, since that rules out more.
    fn choose(&self) -> Option<Literal> {
        let (mut best, mut most) = (None, -1.0);
        for (variable, &blame) in self.blame.all().iter().enumerate() {
            if blame > most && self.clauses.is_open(Literal::of(variable)) {
                (best, most) = (Some(Literal::of(variable)), blame);
            }
        }
        best
    }

    /// Traces the conflict back to one literal of the last guess, and goes back to where the lesson first applies.
    fn learn(&mut self, (failed, reason): Conflict) {
        let level = self.clauses.guesses.len() as u32;
        let (mut lesson, mut pending, mut at) = (vec![failed], 0, self.clauses.trail.len());
        let mut reasons = [Reason::Other(failed), reason];
        loop {
            for reason in &reasons {
                for &cause in self.clauses.causes(reason) {
                    let (variable, its_level) = (cause.variable(), self.clauses.origins[cause.variable()].level);
                    if self.marks[variable] == Mark::None && its_level > 0 {
                        self.marks[variable] = Mark::Covered;
                        self.marked.push(variable);
                        self.blame.add(variable, 1.0);
                        if its_level == level { pending += 1 } else { lesson.push(cause) }
                    }
                }
            }
            at -= 1;
            while self.marks[self.clauses.trail[at].variable()] == Mark::None {
                at -= 1;
            }
            pending -= 1;
            if pending == 0 {
                break;
            }
            reasons = [Reason::None, self.clauses.origins[self.clauses.trail[at].variable()].reason];
        }
        lesson[0] = !self.clauses.trail[at];
        self.shorten(&mut lesson);

        let level_of = |literal: &Literal| self.clauses.origins[literal.variable()].level;
        lesson[1..].sort_by_key(|literal| std::cmp::Reverse(level_of(literal)));
        // A lesson is worth more the fewer guesses it draws on, and then the shorter it is.
        let rank = (10 * lesson.chunk_by(|a, b| level_of(a) == level_of(b)).count() + lesson.len()) as u32;
        self.clauses.go_back_to(lesson.get(1).map_or(0, level_of) as usize);
        let reason = self.clauses.file(&lesson, rank);
        self.clauses.set(lesson[0], reason);

        self.conflicts += 1;
        self.blame.age();
    }

    /// Leaves out the literals that follow from the others.
    fn shorten(&mut self, lesson: &mut Vec<Literal>) {
        let (first, Self { clauses, marks, marked, .. }) = (lesson[0], self);
        let levels = lesson.iter().fold(0, |levels, literal| levels | level_bit(clauses.origins[literal.variable()]));
        lesson.retain(|&literal| literal == first || !follows(literal, 0, levels, clauses, marks, marked));
        for variable in marked.drain(..) {
            marks[variable] = Mark::None;
        }
    }
}

#[inline]
fn level_bit(origin: Origin) -> u64 {
    1 << (origin.level % u64::BITS)
}

/// Whether all the causes of `literal` are covered. A cause from none of the lesson's `levels` cannot be.
fn follows(
    literal: Literal,
    depth: usize,
    levels: u64,
    clauses: &Clauses,
    marks: &mut [Mark],
    marked: &mut Vec<usize>,
) -> bool {
    const DEEPEST: usize = 50;
    let origin = clauses.origins[literal.variable()];
    if origin.reason == Reason::None || levels & level_bit(origin) == 0 || depth > DEEPEST {
        return false;
    }
    for &cause in clauses.causes(&origin.reason) {
        let variable = cause.variable();
        if marks[variable] == Mark::None && clauses.origins[variable].level > 0 {
            let is_covered = follows(cause, depth + 1, levels, clauses, marks, marked);
            marks[variable] = if is_covered { Mark::Covered } else { Mark::NotCovered };
            marked.push(variable);
        }
        if marks[variable] == Mark::NotCovered {
            return false;
        }
    }
    true
}
