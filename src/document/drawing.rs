//! Drawing rules on the grid: what each key and click does to the sketch, and how that joins the puzzle.

use super::cursor::{Cursor, Motion};
use super::mode::Mode;
use super::sheet::Sheet;
use super::sketch::{RuleTool, Sketch, largest_sum};
use super::writing::Refusal;
use crate::grid::{Cell, CellSet, Union};
use crate::rules::{Draft, Gesture, Numbers, Outside, Regions, Rule, Rules};

/// A key or a click while rules are drawn.
#[derive(Clone)]
pub(crate) enum Drawing {
    Move(Motion),
    /// Moves, and takes the cell into the sketch.
    Extend(Motion),
    /// Takes a cell into the sketch, or out of it.
    Pick(Cell),
    /// Points at an edge, a corner or a place beside the grid.
    At(Vec<Cell>, Option<Outside>),
    /// One figure of a number, or one digit of a list.
    Type(u8),
    /// The mouse button has gone up, which ends a rule that needs nothing more.
    Release,
    Finish,
    /// Drops the sketch.
    Abandon,
    Backspace,
    Delete,
}

/// Goes to drawing with `tool`, at the first cell that it has not been used on.
pub(super) fn take_up(sheet: &mut Sheet, tool: RuleTool) {
    (sheet.mode, sheet.sketch) = (Mode::Rules, Sketch { tool: Some(tool), ..Sketch::default() });
    let mut draft = sheet.puzzle.rules.draft().clone();
    if tool == RuleTool::Regions && !matches!(draft.regions, Regions::Jigsaw(_)) {
        draft.regions = Regions::Jigsaw(Vec::new());
        adopt(sheet, draft);
    }
    go_to_next_free(sheet, Cell::FIRST);
    sheet.also_selected = CellSet::EMPTY;
}

/// Makes `draft` the puzzle's rules.
pub(super) fn adopt(sheet: &mut Sheet, draft: Draft) {
    sheet.puzzle.set_rules(Rules::as_drawn(draft));
}

impl Drawing {
    pub(super) fn apply(self, sheet: &mut Sheet) -> Result<(), Refusal> {
        let (tool, size, cursor) = (sheet.sketch.tool(), sheet.puzzle.rules.size(), sheet.cursor.cell());
        let is_leaving = matches!(self, Self::Move(_) | Self::At(..));
        if is_leaving && tool.waits_for_a_number() && !sheet.sketch.typed.is_empty() && finish(sheet).is_ok() {
            sheet.cursor = Cursor::at(cursor);
            sheet.sketch.clear();
        }
        let sketch = &mut sheet.sketch;
        match self {
            Self::Move(motion) | Self::Extend(motion) if tool.gesture() == Gesture::Outside => {
                step_outside(sheet, motion, matches!(self, Self::Extend(_)));
            }
            Self::Move(motion) => {
                sheet.cursor = sheet.cursor.moved(motion, size);
                sketch.cells.retain(|_| sketch.is_picking);
            }
            Self::Extend(motion) => {
                sheet.cursor = sheet.cursor.moved(motion, size);
                if sketch.cells.last() != Some(&cursor) {
                    sketch.add(cursor);
                }
                sketch.add(sheet.cursor.cell());
                let is_whole = match tool {
                    RuleTool::Regions => motion.step().is_some() && painted_region(sheet).1.len() == size.side(),
                    _ => tool.gesture() == Gesture::Edge && sketch.cells.len() == 2,
                };
                if is_whole {
                    finish(sheet)?;
                }
            }
            Self::Pick(cell) => {
                (sheet.cursor, sketch.is_picking) = (Cursor::at(cell), true);
                if sketch.cells.is_empty() && cell != cursor {
                    sketch.add(cursor);
                }
                let is_closing = tool.gesture() == Gesture::Path && sketch.cells.last() != Some(&cell);
                if sketch.cells.contains(&cell) && !is_closing {
                    sketch.cells.retain(|&other| other != cell);
                } else {
                    sketch.add(cell);
                }
            }
            Self::At(cells, place) => {
                sheet.cursor = Cursor::at(cells.first().copied().unwrap_or(cursor));
                (sketch.cells, sketch.place) = (cells, place);
                release(sheet)?;
            }
            Self::Type(figure) => type_in(sheet, figure)?,
            Self::Release => release(sheet)?,
            Self::Finish if tool == RuleTool::cages() && !sketch.is_begun() => {
                go_to_next_free(sheet, size.cell_at(size.position(cursor) + 1).unwrap_or(Cell::FIRST));
            }
            Self::Finish => finish(sheet)?,
            Self::Abandon => sketch.clear(),
            Self::Backspace if !sketch.typed.is_empty() => {
                let shorter = sketch.typed.pop().map(|number| number / 10);
                sketch.typed.extend(shorter.filter(|&number| number > 0 && tool.numbers() != Numbers::Digits));
            }
            Self::Backspace | Self::Delete => {
                if !remove(sheet) && matches!(self, Self::Backspace) && !sheet.sketch.is_begun() {
                    take_back(sheet);
                }
            }
        }
        sheet.also_selected = sheet.sketch.cells.iter().copied().collect();
        Ok(())
    }
}

/// Arrows lead out of the grid and round it. From there, a cell that touches the place at a corner gives a slant.
fn step_outside(sheet: &mut Sheet, motion: Motion, gives_slant: bool) {
    let (size, sketch) = (sheet.puzzle.rules.size(), &mut sheet.sketch);
    let from = sketch.place.unwrap_or(Outside::before(sheet.cursor.cell(), (0, 0)));
    let inwards = if gives_slant { from.inwards(size) } else { (0, 0) };
    let to = match (motion, motion.step()) {
        (Motion::To(cell), _) => Outside::before(cell, (0, 0)),
        (_, Some((down, right))) => Outside {
            row: from.row.saturating_add_signed((down + inwards.0) as i8),
            column: from.column.saturating_add_signed((right + inwards.1) as i8),
        },
        _ => return,
    };
    let is_slant = sketch.place.is_some() && to.row.abs_diff(from.row) == 1 && to.column.abs_diff(from.column) == 1;
    match size.cell(usize::from(to.row).wrapping_sub(1), usize::from(to.column).wrapping_sub(1)) {
        Some(cell) if is_slant => (sheet.cursor, sketch.cells) = (Cursor::at(cell), vec![cell]),
        Some(cell) => (sheet.cursor, sketch.place, sketch.cells) = (Cursor::at(cell), None, Vec::new()),
        None if to.is_beside(size) => (sketch.place, sketch.cells) = (Some(to), Vec::new()),
        None => {}
    }
}

/// A cage ends by itself as soon as no further figure could give a sum that fits it.
fn type_in(sheet: &mut Sheet, figure: u8) -> Result<(), Refusal> {
    let (draft, sketch) = (sheet.puzzle.rules.draft(), &mut sheet.sketch);
    let number = match sketch.tool().numbers() {
        Numbers::None => return Err(Refusal::TakesNoNumber),
        Numbers::Digits => figure.into(),
        _ => sketch.typed.pop().unwrap_or(0) % 1000 * 10 + u16::from(figure),
    };
    sketch.typed.push(number);
    let rules = sketch.rules(draft, sheet.cursor.cell()).unwrap_or_default();
    let cage = rules.first().and_then(Rule::as_cage);
    if cage.is_some_and(|cage| usize::from(number) * 10 > largest_sum(cage.cells.len(), draft.size)) {
        finish(sheet)?;
    }
    Ok(())
}

/// Ends the sketch, if it makes a rule that can hold without a number.
fn release(sheet: &mut Sheet) -> Result<(), Refusal> {
    let (draft, sketch) = (sheet.puzzle.rules.draft(), &sheet.sketch);
    let can_hold = |rules| Rules::alone(draft.size, rules).is_ok();
    let is_ready = match sketch.tool() {
        RuleTool::Regions => sketch.cells.len() > 1,
        tool => !tool.waits_for_a_number() && sketch.rules(draft, sheet.cursor.cell()).is_ok_and(can_hold),
    };
    if is_ready && !sketch.is_picking { finish(sheet) } else { Ok(()) }
}

fn finish(sheet: &mut Sheet) -> Result<(), Refusal> {
    let (mut draft, tool) = (sheet.puzzle.rules.draft().clone(), sheet.sketch.tool());
    let mut drawn = sheet.sketch.targets(sheet.cursor.cell());
    let is_done = if tool == RuleTool::Regions {
        let (index, cells) = painted_region(sheet);
        paint(&mut draft, cells, index);
        cells.len() == draft.size.side()
    } else {
        let rules = sheet.sketch.rules(&draft, sheet.cursor.cell()).map_err(Refusal::Unfinished)?;
        if tool == RuleTool::cages() {
            drawn = rules.iter().flat_map(Rule::cells).collect();
        }
        // Drawing a rule again takes it away, but a cage is only confirmed.
        if tool != RuleTool::cages() && rules.iter().all(|rule| draft.extra.contains(rule)) {
            draft.extra.retain(|rule| !rules.contains(rule));
        } else {
            rules.iter().for_each(|rule| make_room(&mut draft, rule));
            draft.extra.extend(rules.clone());
        }
        Rules::alone(draft.size, rules).is_ok()
    };
    adopt(sheet, draft);
    sheet.sketch.clear();
    if is_done {
        go_to_next_free(sheet, Cell::FIRST);
    }
    sheet.sketch.previous = drawn;
    // A killer is whole once every cell is in a cage.
    sheet.clues_complete = tool == RuleTool::cages() && free_cells(sheet).is_some_and(CellSet::is_empty);
    Ok(())
}

/// Takes away what `new` stands in place of. A cage gives up only the cells that they share.
fn make_room(draft: &mut Draft, new: &Rule) {
    draft.extra.retain_mut(|old| match (&mut *old, new) {
        (Rule::Cage(old), Rule::Cage(new)) => {
            old.cells -= new.cells;
            !old.cells.is_empty()
        }
        _ => {
            let are_on_edges = [&*old, new].iter().all(|rule| rule.tool().gesture() == Gesture::Edge);
            (old.cells(), old.place()) != (new.cells(), new.place()) || (old.tool() != new.tool() && !are_on_edges)
        }
    });
}

/// The index and the cells of the region that the sketch makes: a new one, or the one that it starts in.
fn painted_region(sheet: &Sheet) -> (Option<usize>, CellSet) {
    let (draft, drawn) = (sheet.puzzle.rules.draft(), sheet.sketch.targets(sheet.cursor.cell()));
    let mut regions = draft.regions.cells(draft.size);
    regions.resize(regions.len().max(draft.size.side()), CellSet::EMPTY);
    let smallest = || (0..regions.len()).min_by_key(|&index| regions[index].len());
    let index = drawn.first().and_then(|&first| draft.region_at(first)).or_else(smallest);
    (index, index.map_or(CellSet::EMPTY, |index| regions[index]) | drawn.into_iter().collect())
}

/// The last region is whatever is left.
fn paint(draft: &mut Draft, cells: CellSet, index: Option<usize>) {
    draft.paint(cells, index);
    let regions = draft.regions.cells(draft.size);
    let left = draft.size.all_cells() - regions.iter().copied().union();
    let whole = regions.iter().filter(|region| region.len() == draft.size.side()).count();
    if whole + 1 == draft.size.side() {
        draft.paint(left, regions.iter().position(|region| region.len() < draft.size.side()));
    }
}

/// The cells that are in no cage or in no region, if the tool draws those.
fn free_cells(sheet: &Sheet) -> Option<CellSet> {
    let draft = sheet.puzzle.rules.draft();
    let taken = match sheet.sketch.tool() {
        RuleTool::Regions => draft.regions.cells(draft.size).into_iter().union(),
        tool if tool == RuleTool::cages() => draft.cages().map(|cage| cage.cells).union(),
        _ => return None,
    };
    Some(draft.size.all_cells() - taken)
}

fn go_to_next_free(sheet: &mut Sheet, from: Cell) {
    let free = free_cells(sheet).unwrap_or_default();
    if let Some(cell) = free.iter().find(|&cell| cell >= from).or(free.first()) {
        sheet.cursor = Cursor::at(cell);
    }
}

/// Removes the tool's rules from the sketch's cells or place or, if there are none, any others. True if it did.
fn remove(sheet: &mut Sheet) -> bool {
    let (mut draft, sketch) = (sheet.puzzle.rules.draft().clone(), &sheet.sketch);
    let cells = CellSet::from_iter(sketch.targets(sheet.cursor.cell()));
    let is_here = |rule: &Rule| match sketch.place {
        Some(place) => rule.place() == Some(place),
        None => !(rule.cells() & cells).is_empty(),
    };
    let is_own = |rule: &Rule| is_here(rule) && RuleTool::Rule(rule.tool()) == sketch.tool();
    if sketch.tool() == RuleTool::Regions {
        let regions = draft.regions.cells(draft.size).into_iter();
        draft.paint(regions.filter(|&region| !(region & cells).is_empty()).union(), None);
    } else if draft.extra.iter().any(is_own) {
        draft.extra.retain(|rule| !is_own(rule));
    } else {
        draft.extra.retain(|rule| !is_here(rule));
    }
    let before = sheet.puzzle.rules.clone();
    adopt(sheet, draft);
    sheet.clues_complete &= sheet.puzzle.rules == before;
    sheet.puzzle.rules != before
}

/// Removes the rule that was drawn last. A cage stays selected, to be given another sum.
fn take_back(sheet: &mut Sheet) {
    sheet.sketch.cells = std::mem::take(&mut sheet.sketch.previous);
    if let Some(&first) = sheet.sketch.cells.first() {
        sheet.cursor = Cursor::at(first);
        remove(sheet);
    }
    let stays = sheet.sketch.tool().waits_for_a_number();
    sheet.sketch.cells.retain(|_| stays);
}
