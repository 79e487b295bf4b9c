//! Reading the pencil marks of the cells that have no large digit.

use super::Point;
use super::digits::CellChances;
use super::mesh::Mesh;
use super::model::{self, MAP_SIDE, MarkMap, MarkMaps};
use super::patch::Patch;
use super::per_cell::PerCell;
use super::raster::Pyramid;
use super::variant::Sum;
use crate::grid::{Candidates, Cell, CellSet, Digit, Size};

/// A cell is searched for marks if the digit model gives them this chance. The marks model is the better judge.
const WORTH_A_LOOK: f32 = 0.1;
/// Above this chance a mark is sure, and below one minus it there surely is none.
const SURE: f32 = 0.8;
/// An app sets its marks out as a keypad if this share of the sure ones stand so, and if there are so many of them.
/// By chance one mark in nine does.
const KEYPAD_SHARE: f32 = 0.85;
const KEYPAD_MARKS: usize = 5;
/// So many cells with printed marks show that an app put them there.
const FEWEST_PRINTED: usize = 3;
/// A cage's sum lies within so many columns of a map.
const SUM_COLUMNS: usize = 7;

/// The pencil marks of a grid.
pub(super) struct Notes {
    pub marks: Candidates,
    /// The cells with small digits that could not all be read. They have no marks.
    pub unread: CellSet,
}

/// The two ways to give each digit a ninth of the cell.
#[derive(Clone, Copy)]
enum Keypad {
    OneAtTheTop,
    SevenAtTheTop,
}

impl Keypad {
    /// The digit whose ninth holds this place of a map.
    fn digit_at(self, place: usize) -> Option<Digit> {
        let [row, column] = [place / MAP_SIDE, place % MAP_SIDE].map(|line| line * 3 / MAP_SIDE);
        let row = if matches!(self, Self::SevenAtTheTop) { 2 - row } else { row };
        Digit::new((row * 3 + column + 1) as u8)
    }

    /// The one that the marks follow, if any.
    fn followed_by<'a>(cells: impl Iterator<Item = &'a MarkMaps>) -> Option<Self> {
        let peaks =
            cells.flat_map(|maps| Digit::all().map(|digit| (digit, peak(&maps.by_digit[digit.index()], |_| true))));
        let sure: Vec<(Digit, usize)> =
            peaks.filter(|(_, (chance, _))| *chance > SURE).map(|(digit, (_, place))| (digit, place)).collect();
        [Self::OneAtTheTop, Self::SevenAtTheTop].into_iter().find(|keypad| {
            let in_place = sure.iter().filter(|&&(digit, place)| keypad.digit_at(place) == Some(digit)).count();
            in_place >= KEYPAD_MARKS && in_place as f32 >= KEYPAD_SHARE * sure.len() as f32
        })
    }
}

/// The highest chance among the wanted places of a map, and its place.
fn peak(map: &MarkMap, is_wanted: impl Fn(usize) -> bool) -> (f32, usize) {
    let wanted = map.iter().copied().zip(0..).filter(|&(_, place)| is_wanted(place));
    wanted.fold((0.0, 0), |best, next| if next.0 > best.0 { next } else { best })
}

/// The chance of each digit as a mark. On a keypad a mark's place tells its digit, even if it is too small to read.
fn chances(maps: &MarkMaps, keypad: Option<Keypad>) -> [f32; 9] {
    let mut chances = maps.by_digit.each_ref().map(|map| peak(map, |_| true).0);
    if let Some(keypad) = keypad {
        for (digit, chance) in Digit::all().zip(&mut chances) {
            let is_its_place = |place: usize| keypad.digit_at(place) == Some(digit);
            let any = peak(&maps.any, |place| is_its_place(place) && is_summit(&maps.any, place)).0;
            *chance = any.max(peak(&maps.by_digit[digit.index()], is_its_place).0);
        }
    }
    chances
}

/// The places of a map that touch this one, and itself.
fn around(place: usize) -> impl Iterator<Item = usize> {
    let near = |line: usize| line.saturating_sub(1)..(line + 2).min(MAP_SIDE);
    near(place / MAP_SIDE).flat_map(move |row| near(place % MAP_SIDE).map(move |column| row * MAP_SIDE + column))
}

fn is_summit(map: &MarkMap, place: usize) -> bool {
    around(place).all(|other| map[other] <= map[place])
}

/// Whether there surely is a mark somewhere, and no digit is likely there.
fn has_illegible_mark(maps: &MarkMaps) -> bool {
    let is_legible = |place: usize| around(place).any(|near| maps.by_digit.iter().any(|map| map[near] > 0.5));
    peak(&maps.any, |place| is_summit(&maps.any, place) && !is_legible(place)).0 > SURE
}

/// Wipes a cage's sum off the maps of its cell, since it would pass for marks.
fn leave_out(sum: &Sum, maps: &mut MarkMaps) {
    let rows = if sum.presence > 0.5 { (sum.bottom * MAP_SIDE as f32) as usize + 1 } else { 0 };
    let wipe = |map: &mut MarkMap, columns: usize| {
        map.chunks_mut(MAP_SIDE).take(rows).for_each(|row| row[..columns].fill(0.0))
    };
    maps.by_digit.iter_mut().for_each(|map| wipe(map, SUM_COLUMNS));
    // Beside the sum, the corner of the outline looks like a 7.
    wipe(&mut maps.by_digit[6], MAP_SIDE);
    wipe(&mut maps.any, MAP_SIDE);
}

/// The marks of the `blank` cells. `sums` are those of a killer.
pub(super) fn read(
    pyramid: &Pyramid,
    mesh: &Mesh,
    cells: &PerCell<CellChances>,
    blank: CellSet,
    sums: Option<&PerCell<Sum>>,
) -> Notes {
    if mesh.size > Size::CLASSIC {
        // The model knows only the marks 1 to 9.
        let marked = cells.cells_where(|cell| cell.notes > SURE && sums.is_none());
        return Notes { marks: Candidates::EMPTY, unread: blank & marked };
    }
    let searched: Vec<Cell> = blank.iter().filter(|&cell| cells[cell].notes > WORTH_A_LOOK).collect();
    let cut = |&cell: &Cell| Patch::cut(pyramid, mesh, Mesh::middle_of(cell), Point::new(1.0, 1.0));
    let mut maps = model::find_marks(&searched.iter().map(cut).collect::<Vec<_>>());
    if let Some(sums) = sums {
        searched.iter().zip(&mut maps).for_each(|(&cell, maps)| leave_out(&sums[cell], maps));
    }
    let keypad = Keypad::followed_by(maps.iter());
    // Where an app prints marks, a faint one is one too. Elsewhere it may be a stain or the rest of an erased note.
    let is_printed = |cell: &CellChances| cell.notes > SURE && cell.handwritten < 0.5 && sums.is_none();
    let printed = searched.iter().filter(|&&cell| is_printed(&cells[cell]));
    let are_printed = keypad.is_some() || printed.count() >= (searched.len() / 2).max(FEWEST_PRINTED);

    let mut notes = Notes { marks: Candidates::EMPTY, unread: CellSet::EMPTY };
    for (&cell, maps) in searched.iter().zip(&maps) {
        let chances = chances(maps, keypad);
        let are_there = cells[cell].notes > SURE && peak(&maps.any, |_| true).0 > SURE;
        let are_sure = are_there && chances.iter().all(|&chance| chance.max(1.0 - chance) > SURE);
        if (are_printed || are_sure) && (keypad.is_some() || !has_illegible_mark(maps)) {
            notes.marks[cell] = mesh.size.digits().filter(|digit| chances[digit.index()] > 0.5).collect();
        }
        if are_there && notes.marks[cell].is_empty() {
            notes.unread.insert(cell);
        }
    }
    // A piece of a cage's outline may pass for a mark, so a killer's marks are not trusted where there are few.
    let marked: CellSet = searched.iter().copied().filter(|&cell| !notes.marks[cell].is_empty()).collect();
    if sums.is_some() && marked.len() < FEWEST_PRINTED {
        return Notes { marks: Candidates::EMPTY, unread: notes.unread | marked };
    }
    notes
}
