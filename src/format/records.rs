//! From what the readers found to records, in order. A puzzle is held until it is known that nothing more belongs to it.

use std::collections::VecDeque;

use super::error::{ReadError, ReadErrorKind};
use super::found::{Found, Part, Role};
use super::pairing::{self, add_assumption, add_rules, extends, is_full, is_mask, is_open_puzzle, is_solution};
use super::programs::hodoku;
use super::programs::simple_sudoku::{self, Move};
use super::record::{Item, Record};
use super::variant::{self, Variant};
use crate::grid::{Candidates, ClassicGrid, FEWEST_PROPER_CLUES, Grid, Size};
use crate::rules::Rules;
use crate::text::message;

/// So many puzzles are remembered, to know their solutions at the back of a book. Those after them are only counted.
const MOST_REMEMBERED: usize = 1000;

#[derive(Default)]
pub(super) struct Records {
    ready: VecDeque<Item>,
    held: Option<Part>,
    /// A grid with all the digits of the held one. It is a puzzle of its own, unless their candidates follow.
    played: Option<Part>,
    moves: Vec<Move>,
    has_reported_stray_moves: bool,
    /// A map that stands before the puzzles that it is for, and its line until one of them has come.
    leading_map: Option<(Vec<Variant>, Option<u64>)>,
    solutions: Solutions,
    /// Rows that are a damaged record if another record follows.
    lone_rows: Option<ReadError>,
    last_resort: Option<Item>,
    has_any: bool,
    /// The last plain line and its number, while such lines go by the fast path. Nothing else is held then.
    passing: Option<(ClassicGrid, u64)>,
}

/// Knows the solutions of the puzzles so far when they come.
#[derive(Default)]
struct Solutions {
    last_puzzle: Grid,
    unanswered: Vec<Grid>,
    /// How many more puzzles are unanswered.
    not_remembered: u64,
    /// Whether the last grid was a solution.
    are_coming: bool,
    /// Whether the user has been told that solutions in a list are read as puzzles.
    has_warned: bool,
}

impl Solutions {
    fn expect_for(&mut self, puzzle: Grid) {
        self.last_puzzle = puzzle;
        self.remember(puzzle);
    }

    #[inline]
    fn remember(&mut self, puzzle: impl Into<Grid>) {
        self.are_coming = false;
        if self.unanswered.len() < MOST_REMEMBERED {
            self.unanswered.push(puzzle.into())
        } else {
            self.not_remembered += 1
        }
    }

    fn include(&mut self, grid: &Grid) -> bool {
        if let Some(place) = self.unanswered.iter().position(|puzzle| is_solution(grid, puzzle)) {
            self.unanswered.remove(place);
            return true;
        }
        let is_next = self.are_coming && self.not_remembered > 0;
        self.not_remembered -= u64::from(is_next);
        is_next || is_solution(grid, &self.last_puzzle)
    }
}

impl Records {
    pub(super) fn take(&mut self, found: Found) {
        self.stop_passing();
        match found {
            Found::Grid(part) => self.take_grid(part),
            Found::Map(rules, line) => match &mut self.held {
                Some(game) if self.leading_map.is_none() => add_rules(&mut game.item, &rules),
                _ if rules.is_empty()
                    || self.leading_map.as_ref().is_some_and(|(known, unused)| *known == rules && unused.is_some()) => {
                }
                _ => {
                    self.release();
                    self.report_unused_map();
                    self.leading_map = Some((rules, Some(line)));
                }
            },
            Found::Move(step, _) if self.held.as_ref().is_some_and(|game| game.role != Role::Listed) => {
                self.move_up();
                self.moves.push(step);
            }
            Found::Move(_, line) => {
                if !self.has_reported_stray_moves {
                    self.take(ReadError::damaged(line, message!("format-stray-moves", line = line)).into());
                }
                self.has_reported_stray_moves = true;
            }
            Found::LoneRows(error) if self.has_any => self.take(error.into()),
            Found::LoneRows(error) => self.lone_rows = Some(error),
            Found::LastResort(item) => _ = self.last_resort.get_or_insert(item),
            Found::PassedOver => {}
        }
    }

    fn take_grid(&mut self, mut part: Part) {
        self.ready.extend(self.lone_rows.take().map(Err));
        (self.has_any, self.has_reported_stray_moves) = (true, false);
        let Some(grid) = part.grid().filter(|_| part.role != Role::Own) else {
            self.release();
            return self.ready.push_back(part.item);
        };
        if self.adds_to_held(&part, &grid) {
            return;
        }
        if part.role != Role::Clues && part.variant().is_none() && is_full(&grid) && self.solutions.include(&grid) {
            if part.role != Role::Listed || self.solutions.are_coming {
                return self.solutions.are_coming = true;
            }
            if !std::mem::replace(&mut self.solutions.has_warned, true) {
                add_assumption(&mut part.item, message!("format-assumed-solutions-are-puzzles"));
            }
        }
        if is_open_puzzle(&grid) {
            self.take_in_held(&mut part, &grid);
            self.solutions.expect_for(grid);
        }
        self.release();
        self.held = Some(part);
    }

    /// Tells whether `part` belongs to the held puzzle, and then adds it to that.
    fn adds_to_held(&mut self, part: &Part, grid: &Grid) -> bool {
        let Some(game) = self.held.as_mut().filter(|_| part.role != Role::Clues && part.variant().is_none()) else {
            return false;
        };
        let is_next_map = self.leading_map.is_some() && pairing::rules_drawn_by(grid).is_some();
        if part.role == Role::Cited && game.grid() == Some(*grid) || !is_next_map && pairing::join(game, part) {
            return true;
        }
        // HoDoKu and Simple Sudoku write the clues, then the clues with the player's digits, then the candidates.
        let last = self.played.as_ref().unwrap_or(game);
        let (Ok(last), Ok(next), Role::Rows, Role::Rows) = (&last.item, &part.item, game.role, part.role) else {
            return false;
        };
        let is_untouched = last.puzzle.entries == Grid::EMPTY && last.puzzle.marks() == Candidates::EMPTY;
        if !is_untouched || !self.moves.is_empty() || is_full(grid) || !extends(grid, &last.puzzle.clues) {
            return false;
        }
        if next.puzzle.marks() == Candidates::EMPTY {
            self.move_up();
            self.solutions.expect_for(*grid);
            self.played = Some(part.role.of(part.item.clone()));
        } else if let Ok(record) = &mut game.item {
            hodoku::add_candidates(
                &mut record.puzzle,
                self.played.take().and_then(|played| played.grid()),
                &next.puzzle,
            );
        }
        true
    }

    /// Takes the held grid away if it belongs to `game`, which follows it.
    fn take_in_held(&mut self, game: &mut Part, clues: &Grid) {
        let Some(before) = self.held.as_ref().filter(|before| before.role != Role::Clues && before.variant().is_none())
        else {
            return;
        };
        let Some(grid) = before.grid() else { return };
        let is_its_solution =
            before.role != Role::Listed && is_solution(&grid, clues) && clues.filled().len() >= FEWEST_PROPER_CLUES;
        if let Some(rules) = pairing::rules_drawn_by(&grid) {
            self.leading_map = Some((rules, None));
        } else if !(is_its_solution
            || before.role == Role::Cited && grid == *clues
            || is_mask(&grid) && pairing::join(game, before))
        {
            return;
        }
        self.held = None;
    }

    /// Yields the held grid if a played one follows it, which takes its place.
    fn move_up(&mut self) {
        if let Some(played) = self.played.take() {
            self.release();
            self.held = Some(played);
        }
    }

    /// Yields what is held, since nothing more belongs to it. False if there was nothing.
    pub(super) fn release(&mut self) -> bool {
        self.stop_passing();
        let Some(mut game) = self.held.take() else { return false };
        if let Ok(record) = &mut game.item {
            simple_sudoku::play(&mut record.puzzle, &std::mem::take(&mut self.moves));
        }
        for Part { mut item, .. } in [game].into_iter().chain(self.played.take()) {
            if let Some((rules, unused)) = &mut self.leading_map {
                add_rules(&mut item, rules);
                *unused = None;
            }
            // A title such as "Killer" may be only a level, so it counts as rules just where some are missing.
            if let Ok(Record { puzzle, .. }) = &mut item
                && !puzzle.has_unread_rules()
                && puzzle.rules == Rules::plain(puzzle.rules.size())
                && Variant::named_in(&puzzle.name).is_some()
                && !pairing::has_one_solution(&puzzle.clues)
            {
                puzzle.rules_text.clone_from(&puzzle.name);
            }
            self.ready.push_back(item);
        }
        true
    }

    /// A map without a puzzle is a puzzle without clues, as a killer is.
    fn report_unused_map(&mut self) {
        if let Some((rules, Some(line))) = self.leading_map.take() {
            let mut item = Ok(Record::new(Grid::empty(variant::size_covered(&rules)), line));
            add_rules(&mut item, &rules);
            self.ready.extend(self.lone_rows.take().map(Err).into_iter().chain([item]));
            self.has_any = true;
        }
    }

    /// Whether a plain line next may go by [`Records::pass_plain`].
    #[inline]
    pub(super) fn is_amid_list(&self) -> bool {
        let is_bare = |record: &Record| record.assumption.is_none() && record.puzzle.is_bare_classic();
        let is_listed = |game: &Part| game.role == Role::Listed && game.item.as_ref().is_ok_and(is_bare);
        let holds_line = self.passing.is_some() || self.held.as_ref().is_some_and(is_listed);
        holds_line && self.ready.is_empty() && self.leading_map.is_none()
    }

    /// Whether a glance shows that the grid of a plain line has nothing to do with those before it.
    #[inline]
    pub(super) fn stands_alone(&self, grid: &ClassicGrid) -> bool {
        // A mask has many ones and nothing else, a map many equal digits side by side, and a solution no blank.
        let (values, mut filled, mut twins, mut most) = (grid.values(), 0_u8, 0_u8, 0);
        for (&value, &next) in values.iter().zip(&values[1..]) {
            filled += u8::from(value != 0);
            twins += u8::from((value == next) & (value != 0));
            most = most.max(value);
        }
        let Solutions { unanswered, has_warned, are_coming, .. } = &self.solutions;
        // The last cell was not counted.
        let (filled, twins) = (usize::from(filled) + 1, usize::from(twins));
        (most > 1 || filled < FEWEST_PROPER_CLUES)
            && twins < Size::CLASSIC.side()
            && (filled < values.len() || !are_coming && (*has_warned || unanswered.is_empty()))
    }

    /// Holds a plain line that [stands alone](Records::stands_alone), and gives the one before it with its line.
    #[inline]
    pub(super) fn pass_plain(&mut self, grid: ClassicGrid, line: u64) -> Option<(ClassicGrid, u64)> {
        if grid.values().iter().fold(false, |has_blank, &value| has_blank | (value == 0)) {
            self.solutions.remember(grid);
        }
        self.passing.replace((grid, line)).or_else(|| {
            let held = self.held.take()?.item.ok()?;
            Some((held.puzzle.clues.classic()?, held.line))
        })
    }

    /// Holds the last plain line as any other, since something may follow that belongs to it.
    fn stop_passing(&mut self) {
        if let Some((grid, line)) = self.passing.take() {
            self.solutions.last_puzzle = grid.into();
            self.held = Some(Role::Listed.of(Ok(Record::new(Grid::from(grid), line))));
        }
    }

    /// Yields all that is left. `is_empty` if the input was nothing but white space.
    pub(super) fn finish(&mut self, is_empty: bool) {
        self.release();
        self.report_unused_map();
        if !self.has_any {
            let cause = if is_empty { message!("format-empty") } else { message!("format-no-puzzle") };
            let item = self.lone_rows.take().map(Err).or(self.last_resort.take());
            self.ready.push_back(item.unwrap_or(Err(ReadError::fatal(ReadErrorKind::NoPuzzle, None, cause))));
        }
    }

    pub(super) fn pop(&mut self) -> Option<Item> {
        self.ready.pop_front()
    }

    /// The records in a text inside other data, which may well have none.
    pub(super) fn among(found: impl IntoIterator<Item = Found>) -> Vec<Item> {
        let mut records = Self::default();
        found.into_iter().for_each(|found| records.take(found));
        records.release();
        records.report_unused_map();
        records.ready.into()
    }
}
