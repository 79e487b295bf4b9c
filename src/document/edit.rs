//! Everything that the player can do to a sheet.

use super::cursor::{Cursor, Motion};
use super::drawing::{self, Drawing};
use super::mode::Mode;
use super::sheet::{Sheet, SheetId};
use super::sketch::RuleTool;
use super::writing::{self, Refusal};
use crate::explain::{Candidate, Position};
use crate::grid::{Candidates, Cell, CellSet, Digit, Grid};
use crate::puzzle::{Colour, MOST_MENDED_DIGITS, Puzzle};
use crate::rules::{Draft, Regions, Rule, Rules};

#[derive(Clone)]
pub(crate) enum Edit {
    /// A digit or a blank, in the selected cells and as the mode has it.
    Type(Option<Digit>),
    /// One figure of a number: of a digit written as 1 to 16, or of a rule's number.
    Figure(u8),
    Backspace,
    Delete,
    /// The player's own digit at the cursor, in any mode.
    Enter(Digit),
    /// Toggles a pencil mark in the selected cells, in any mode.
    Mark(Digit),
    /// The same for a mark in their corners.
    Corner(Digit),
    /// Colours the selected cells, or their marks of this digit.
    Colour(Colour, Option<Digit>),
    /// Takes the colours off the selected cells and their marks.
    Uncolour,
    Move(Motion),
    /// Moves, and keeps what was selected.
    Extend(Motion),
    ToggleSelected(Cell),
    SelectAll,
    SetMode(Mode),
    /// Goes to drawing rules with this tool.
    TakeUp(RuleTool),
    Draw(Drawing),
    /// Adds rules about the whole grid, or takes them away if all are there.
    ToggleRules(Vec<Rule>),
    SetRegions(Regions),
    /// Puts in other rules of the same size.
    SetRules(Rules),
    /// The puzzle has no rule besides those that we know, whatever came with it.
    DropUnreadRules,
    /// The player takes the clues to be complete.
    CompleteClues,
    /// The player is solving, so their next key must not change the puzzle.
    StartSolving,
    ShowSolution(Grid),
    /// Takes the top layer away: the solution, else the player's work, else everything.
    Clear,
    /// Takes away the player's digits, marks and colours.
    Restart,
    /// Puts in a repaired set of clues.
    Repair(Grid),
    /// Turns the selected digits from clues into the player's, or back.
    ToggleClues,
    /// Turns every clue into the player's digit, and each of theirs into a clue.
    SwapClues,
    /// Takes the digits on show as a later position of this game.
    Continue(Box<Puzzle>),
    /// Enters digits as the player's own and strikes out candidates, as a hint or a revealed cell does.
    Advance {
        place: Vec<Candidate>,
        strike: Vec<Candidate>,
    },
    /// Makes this the player's position. Their notes and colours stay.
    PlayFrom(Box<Position>),
    RemoveEntries(CellSet),
    /// Returns to an earlier position of the game, as a step of its own.
    GoBackTo(Box<Puzzle>),
    MarkPosition,
    ReturnToMark,
    ToggleAutomaticMarks,
    /// The digits read from a picture have been checked.
    FinishReview,
    Browse(usize),
    /// Puts these games in the place of others of the same puzzles, each at its place in the collection.
    Put(Vec<(usize, Puzzle)>),
    Replace(Box<Sheet>),
}

impl Edit {
    /// Whether it is a key or a click that is aimed at the selected cells.
    pub(crate) fn is_aimed_at_cells(&self) -> bool {
        matches!(
            self,
            Self::Type(_)
                | Self::Figure(_)
                | Self::Draw(_)
                | Self::Backspace
                | Self::Delete
                | Self::Enter(_)
                | Self::Mark(_)
                | Self::Corner(_)
                | Self::Colour(..)
                | Self::Uncolour
                | Self::Move(_)
                | Self::Extend(_)
                | Self::ToggleSelected(_)
                | Self::SelectAll
                | Self::ToggleClues
        )
    }

    /// What it means while rules are drawn, if that is something else.
    fn as_drawing(&self, cursor: Cell) -> Option<Drawing> {
        Some(match *self {
            Self::Draw(ref drawing) => drawing.clone(),
            Self::Type(Some(digit)) => Drawing::Type(digit.get()),
            Self::Figure(figure) => Drawing::Type(figure),
            Self::Type(None) => Drawing::Pick(cursor),
            Self::ToggleSelected(cell) => Drawing::Pick(cell),
            Self::Backspace => Drawing::Backspace,
            Self::Delete => Drawing::Delete,
            Self::Move(Motion::NextRow) => Drawing::Finish,
            Self::Move(motion) => Drawing::Move(motion),
            Self::Extend(motion) => Drawing::Extend(motion),
            _ => return None,
        })
    }

    pub(super) fn apply(self, sheet: &mut Sheet) -> Result<(), Refusal> {
        let (cursor, selected, size) = (sheet.cursor, sheet.selected(), sheet.puzzle.rules.size());
        if let Some(drawing) = self.as_drawing(cursor.cell()).filter(|_| sheet.mode == Mode::Rules) {
            return drawing.apply(sheet);
        }
        if let Self::Type(Some(digit)) | Self::Enter(digit) | Self::Mark(digit) | Self::Corner(digit) = self {
            size.digit(digit.get()).ok_or(Refusal::TooHigh(digit))?;
        }
        if selected.len() > MOST_MENDED_DIGITS && matches!(self, Self::Backspace | Self::Delete | Self::Type(None)) {
            sheet.grid_id = SheetId::default();
            if selected == size.all_cells() || (selected & sheet.puzzle.entries.filled()).len() > MOST_MENDED_DIGITS {
                sheet.start_over();
            }
        }
        let puzzle = &mut sheet.puzzle;
        match self {
            Self::Type(digit) if cursor.is_begun() => {
                end_number(sheet);
                digit.map_or(Ok(()), |digit| type_in(sheet, Some(digit)))?;
            }
            Self::Type(digit) => type_in(sheet, digit)?,
            Self::Figure(figure) => type_figure(sheet, figure)?,
            Self::Backspace | Self::Delete if sheet.mode == Mode::MarkingClues => {}
            Self::Backspace | Self::Delete if sheet.mode.is_playing() => erase(sheet)?,
            Self::Backspace | Self::Delete => {
                let goes_back = matches!(self, Self::Backspace) && selected.len() == 1;
                (sheet.cursor, sheet.also_selected) = if goes_back {
                    (cursor.retreated(size), CellSet::EMPTY)
                } else {
                    (Cursor::at(cursor.cell()), selected)
                };
                writing::write_clues(sheet, sheet.selected(), None);
            }
            Self::Enter(digit) => enter(sheet, digit)?,
            // While clues are typed, the first screen has no marks or colours.
            Self::Mark(_) | Self::Corner(_) | Self::Colour(..) if !sheet.mode.is_playing() => {}
            Self::Mark(digit) => writing::toggle_mark(puzzle, selected, digit)?,
            Self::Corner(digit) => writing::toggle_corner(puzzle, selected, digit)?,
            Self::Colour(colour, mark) => writing::colour(puzzle, selected, mark, colour)?,
            Self::Uncolour => puzzle.colours.retain(|&(cell, _), _| !selected.contains(cell)),
            Self::Move(motion) => move_to(sheet, cursor.moved(motion, size)),
            // On the first screen a slip of the mouse selects nothing, unless a pattern has been begun.
            Self::Extend(motion) if puzzle.is_blank() && selected.len() == 1 => {
                move_to(sheet, cursor.moved(motion, size))
            }
            Self::Extend(motion) => extend(sheet, motion),
            Self::ToggleSelected(cell) => toggle_selected(sheet, cell),
            Self::SelectAll => sheet.also_selected = size.all_cells(),
            Self::SetMode(Mode::Rules) => {
                let tool = sheet.sketch.tool.unwrap_or_else(|| RuleTool::for_draft(puzzle.rules.draft()));
                drawing::take_up(sheet, tool);
            }
            Self::TakeUp(tool) => drawing::take_up(sheet, tool),
            Self::Draw(_) => {}
            Self::ToggleRules(rules) => {
                let mut draft = puzzle.rules.draft().clone();
                let are_there = rules.iter().all(|rule| draft.extra.contains(rule));
                rules.into_iter().for_each(|rule| if are_there { draft.remove(rule) } else { draft.add(rule) });
                drawing::adopt(sheet, draft);
            }
            Self::SetRegions(regions) => {
                let draft = Draft { regions, ..puzzle.rules.draft().clone() };
                set_rules(sheet, Rules::as_drawn(draft));
            }
            Self::SetRules(rules) if rules.size() == size => set_rules(sheet, rules),
            Self::SetRules(_) => {}
            Self::DropUnreadRules => *puzzle = puzzle.clone().with_unread_rules_of(&Puzzle::default()),
            Self::SetMode(mode) => {
                // Clues are typed from the top, wherever the last rule was drawn.
                if sheet.mode == Mode::Rules {
                    move_to(sheet, Cursor::default());
                }
                (sheet.mode, sheet.is_just_opened) = (mode, false);
                sheet.clues_complete |= mode != Mode::Clues;
            }
            Self::CompleteClues => sheet.clues_complete = true,
            Self::StartSolving => start_solving(sheet),
            Self::ShowSolution(solution) if puzzle.is_solved_by(&solution) => puzzle.solution = Some(solution),
            Self::ShowSolution(_) => {}
            Self::Clear if puzzle.solution.is_some() => puzzle.solution = None,
            Self::Clear if puzzle.is_started() && puzzle.is_set() => restart(sheet),
            Self::Clear => {
                restart(sheet);
                sheet.finish_review();
                let (scan, file) = (sheet.scan.take(), sheet.file.take().filter(|_| sheet.is_in_collection()));
                let puzzle = Grid::empty(size).into();
                *sheet = Sheet { puzzle, scan, file, browsing: sheet.browsing.take(), ..Sheet::default() };
            }
            Self::Restart => restart(sheet),
            Self::Repair(clues) => {
                sheet.doubtful -= clues.differences(&puzzle.clues);
                if Puzzle::new(puzzle.rules.clone(), clues).is_typed_over(puzzle) {
                    sheet.grid_id = SheetId::default();
                }
                puzzle.set_digits(clues, puzzle.entries);
                sheet.clues_complete = true;
            }
            Self::ToggleClues => writing::toggle_clues(puzzle, selected)?,
            Self::SwapClues => puzzle.set_digits(puzzle.entries, puzzle.clues),
            Self::Continue(earlier) => continue_game(sheet, *earlier),
            Self::Advance { place, strike } => advance(sheet, &place, &strike),
            Self::PlayFrom(position) => play_from(sheet, &position),
            Self::RemoveEntries(cells) => puzzle.set_digits(puzzle.clues, puzzle.entries.without(cells)),
            Self::GoBackTo(earlier) => {
                *puzzle = puzzle.clone().with_work_of(&earlier);
                sheet.grid_id = SheetId::default();
            }
            Self::MarkPosition => puzzle.mark_position(),
            Self::ReturnToMark => {
                let Some(marked) = puzzle.marked.clone() else { return Ok(()) };
                *puzzle = puzzle.clone().with_work_of(&marked);
                sheet.grid_id = SheetId::default();
            }
            Self::ToggleAutomaticMarks => {
                puzzle.change_pencil(|pencil| pencil.set_automatic(!pencil.is_automatic()));
                start_solving(sheet);
            }
            Self::FinishReview => sheet.finish_review(),
            Self::Browse(index) => sheet.browse(index),
            Self::Put(games) => {
                let puzzles = sheet.puzzles();
                sheet.start_over();
                for (place, game) in games.into_iter().filter(|(place, game)| puzzles.get(*place).is_same_puzzle(game))
                {
                    sheet.put(place, game);
                }
            }
            Self::Replace(other) => *sheet = *other,
        }
        Ok(())
    }
}

fn type_in(sheet: &mut Sheet, digit: Option<Digit>) -> Result<(), Refusal> {
    let (cursor, selected) = (sheet.cursor, sheet.selected());
    match (sheet.mode, digit) {
        (Mode::Clues, _) if cursor.is_past_end() => Err(Refusal::PastEnd),
        (Mode::Clues, _) => {
            writing::write_clues(sheet, CellSet::only(cursor.cell()), digit);
            move_to(sheet, cursor.advanced(sheet.puzzle.rules.size()));
            Ok(())
        }
        (Mode::MarkingClues, None) => writing::toggle_clues(&mut sheet.puzzle, selected),
        (Mode::MarkingClues, Some(_)) | (Mode::Rules, _) => Ok(()),
        // A key that is pressed so easily takes only a digit away, and never the notes.
        (_, None) if (selected & (sheet.puzzle.entries.filled() | sheet.doubtful)).is_empty() => Ok(()),
        (_, None) => erase(sheet),
        (Mode::Corners, Some(digit)) => writing::toggle_corner(&mut sheet.puzzle, selected, digit),
        (Mode::Entries, Some(digit)) if selected.len() == 1 => enter(sheet, digit),
        // One digit cannot be the answer in several cells, so there it is a mark.
        (_, Some(digit)) => writing::toggle_mark(&mut sheet.puzzle, selected, digit),
    }
}

/// A 1 is written at once, and the next figure may turn it into 10 to 16. Space leaves it as it is.
fn type_figure(sheet: &mut Sheet, figure: u8) -> Result<(), Refusal> {
    let size = sheet.puzzle.rules.size();
    if sheet.cursor.is_begun() {
        if let Some(digit) = size.digit(10 + figure) {
            if matches!(sheet.mode, Mode::Marks | Mode::Corners) || sheet.selected().len() > 1 {
                type_in(sheet, size.digit(1))?;
            }
            sheet.cursor = Cursor::at(sheet.cursor.cell());
            return type_in(sheet, Some(digit));
        }
        end_number(sheet);
    }
    let cell = sheet.cursor.cell();
    type_in(sheet, size.digit(figure))?;
    if figure == 1 {
        sheet.cursor = Cursor::begun_at(cell);
    }
    Ok(())
}

fn end_number(sheet: &mut Sheet) {
    sheet.cursor = Cursor::at(sheet.cursor.cell());
    if sheet.mode == Mode::Clues {
        move_to(sheet, sheet.cursor.advanced(sheet.puzzle.rules.size()));
    }
}

/// Drawing ends, since what was being drawn may be gone.
fn set_rules(sheet: &mut Sheet, rules: Rules) {
    if Puzzle::new(rules.clone(), sheet.puzzle.clues).is_typed_over(&sheet.puzzle) {
        sheet.grid_id = SheetId::default();
    }
    sheet.puzzle.set_rules(rules);
    sheet.sketch = Default::default();
    if sheet.mode == Mode::Rules {
        sheet.mode = Mode::Clues;
        move_to(sheet, Cursor::default());
    }
}

/// The player's digit at the cursor. A clue that was hard to read in a picture is typed over, and stays a clue.
fn enter(sheet: &mut Sheet, digit: Digit) -> Result<(), Refusal> {
    let (cell, puzzle) = (sheet.cursor.cell(), &mut sheet.puzzle);
    if (sheet.doubtful & puzzle.clues.filled()).contains(cell) {
        puzzle.set_digits(puzzle.clues.with(cell, Some(digit)), puzzle.entries);
    } else {
        writing::enter(puzzle, cell, digit)?;
    }
    sheet.doubtful.remove(cell);
    Ok(())
}

/// Takes the top layer off the selected cells, or the clues among them that were hard to read in a picture.
fn erase(sheet: &mut Sheet) -> Result<(), Refusal> {
    let (selected, puzzle) = (sheet.selected(), &mut sheet.puzzle);
    if selected.is_subset(sheet.doubtful & puzzle.clues.filled()) {
        puzzle.set_digits(puzzle.clues.without(selected), puzzle.entries);
    } else {
        writing::erase(puzzle, selected)?;
    }
    sheet.doubtful -= selected.single().map_or(CellSet::EMPTY, CellSet::only);
    Ok(())
}

fn move_to(sheet: &mut Sheet, cursor: Cursor) {
    (sheet.cursor, sheet.also_selected) = (cursor, CellSet::EMPTY);
    sheet.clues_complete |= cursor.is_past_end();
}

fn extend(sheet: &mut Sheet, motion: Motion) {
    let size = sheet.puzzle.rules.size();
    let (from, to) = (sheet.cursor.cell(), sheet.cursor.moved(motion, size));
    let is_passed = |&cell: &Cell| (from.min(to.cell())..from.max(to.cell())).contains(&cell);
    let is_along_row = matches!(motion, Motion::RowStart | Motion::RowEnd);
    sheet.also_selected = sheet.selected() | size.cells().filter(|_| is_along_row).filter(is_passed).collect();
    sheet.cursor = to;
}

fn toggle_selected(sheet: &mut Sheet, cell: Cell) {
    let selected = sheet.selected() ^ CellSet::only(cell);
    let cursor = [cell, sheet.cursor.cell()].into_iter().find(|&cell| selected.contains(cell)).or(selected.first());
    (sheet.cursor, sheet.also_selected) = (Cursor::at(cursor.unwrap_or(cell)), selected);
}

fn restart(sheet: &mut Sheet) {
    sheet.start_over();
    sheet.puzzle = sheet.puzzle.as_set();
}

fn continue_game(sheet: &mut Sheet, mut game: Puzzle) {
    let later = &sheet.puzzle;
    game.set_digits(game.clues, later.digits());
    if later.marks() != Candidates::EMPTY {
        game.set_pencil(later.pencil());
    }
    game.corners.extend(later.corners.clone());
    sheet.puzzle = game;
    start_solving(sheet);
}

fn advance(sheet: &mut Sheet, place: &[Candidate], strike: &[Candidate]) {
    let puzzle = &mut sheet.puzzle;
    // With no marks of the player's to hide, automatic ones show what was struck.
    let shows_strikes = !strike.is_empty() && puzzle.marks() == Candidates::EMPTY;
    let entries = place.iter().fold(puzzle.entries, |entries, placed| entries.with(placed.cell, Some(placed.digit)));
    puzzle.set_digits(puzzle.clues, entries);
    puzzle.change_pencil(|pencil| {
        strike.iter().for_each(|struck| pencil.strike(struck.cell, struck.digit));
        pencil.set_automatic(pencil.is_automatic() || shows_strikes);
    });
    if let Some(last) = place.last() {
        move_to(sheet, Cursor::at(last.cell));
    }
    start_solving(sheet);
}

fn play_from(sheet: &mut Sheet, position: &Position) {
    let (allowed, left) = (position.rules().candidates(position.digits()), position.candidates());
    let struck = |cell: Cell| (allowed[cell] - left[cell]).iter().map(move |digit| Candidate::new(cell, digit));
    let is_replacing = !sheet.puzzle.entries.digits().all(|(cell, digit)| position.digits().get(cell) == Some(digit));
    if is_replacing {
        sheet.grid_id = SheetId::default();
    }
    sheet.puzzle.set_digits(sheet.puzzle.clues, *position.digits());
    sheet.puzzle.change_pencil(|pencil| pencil.clear_strikes());
    advance(sheet, &[], &Vec::from_iter(position.digits().blanks().iter().flat_map(struck)));
}

fn start_solving(sheet: &mut Sheet) {
    sheet.is_just_opened = false;
    if !sheet.mode.is_playing() {
        (sheet.mode, sheet.clues_complete) = (Mode::Entries, true);
    }
}
