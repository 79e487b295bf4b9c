//! What the next start gets back of a document.

use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::collection::Browsing;
use super::cursor::Cursor;
use super::history::Document;
use super::left::{Left, Sieve};
use super::mode::Mode;
use super::sheet::{OpenFile, Origin, Sheet, SheetId};
use super::sketch::RuleTool;
use crate::grid::{Cell, CellSet, Size};
use crate::puzzle::{Collection, Puzzle};
use crate::storage::Fingerprint;
use crate::storage::recovery::State;

/// How many grids or collections are kept for undo, as many for redo, and as many that were set aside.
const MOST_GRIDS: usize = 1000;
/// How many single steps of the current game are kept for undo, and as many for redo.
const MOST_STEPS: usize = 500;

/// The content of the recovery file.
#[derive(Serialize, Deserialize)]
pub(crate) struct RecoveryState {
    #[serde(flatten)]
    now: Step,
    #[serde(default)]
    origin: Origin,
    doubtful: Vec<usize>,
    #[serde(flatten)]
    home: Home,
    /// The steps that led here, and those for redo. The nearest come first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    steps_back: Vec<Step>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    steps_ahead: Vec<Step>,
    /// The grids for undo, the oldest first.
    earlier: Vec<StoredGrid>,
    /// The grids for redo, the next one first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    later: Vec<StoredGrid>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    undone: Vec<StoredGrid>,
    /// The oldest first. Version 0.1.0 has none, and then they are taken from `earlier`.
    games: Option<Vec<Puzzle>>,
}

/// One state of the sheet on show.
#[derive(Serialize, Deserialize)]
struct Step {
    puzzle: Puzzle,
    /// The selected cell, counted from 0 in reading order.
    cursor: usize,
    #[serde(rename = "settled")]
    clues_complete: bool,
    mode: Option<Mode>,
    /// Rules were being drawn. Version 0.1.0 does not know that mode, and finds the one for clues.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    draws: bool,
    /// The same for corner marks.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    in_corners: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    just_opened: bool,
    /// Its place in the collection.
    #[serde(default)]
    index: usize,
    /// Work was wiped out between this step and the one that is nearer to the present.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    wipes: bool,
}

#[derive(Serialize, Deserialize)]
struct StoredGrid {
    #[serde(flatten)]
    puzzle: Puzzle,
    #[serde(flatten)]
    home: Home,
}

/// The file and the collection that a grid belongs to.
#[derive(Default, Serialize, Deserialize)]
struct Home {
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<String>,
    /// What the file held when it was last read or written.
    #[serde(skip_serializing_if = "Option::is_none")]
    file_content: Option<Fingerprint>,
    /// The same, if a game was cleared since. Version 0.1.0 then finds no `file_content`, and asks before it saves.
    #[serde(skip_serializing_if = "Option::is_none")]
    cleared_from: Option<Fingerprint>,
    #[serde(skip_serializing_if = "Option::is_none")]
    place: Option<Place>,
}

#[derive(Serialize, Deserialize)]
struct Place {
    fingerprint: Fingerprint,
    /// The collection is on the shelf under its fingerprint, and not in the file.
    #[serde(default)]
    shelved: bool,
    #[serde(skip)]
    collection: Option<Arc<Collection>>,
    index: usize,
    edits: Vec<(usize, Puzzle)>,
    /// The doubtful cells of the puzzles of a picture that are still to be checked.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    unchecked: Vec<(usize, Vec<usize>)>,
}

fn indices(cells: CellSet) -> Vec<usize> {
    cells.iter().map(Cell::index).collect()
}

fn cells(indices: &[usize]) -> CellSet {
    Size::LARGEST.cells().filter(|cell| indices.contains(&cell.index())).collect()
}

impl Step {
    fn of(sheet: &Sheet, nearer: &Sheet) -> Self {
        Self {
            puzzle: sheet.puzzle.clone(),
            cursor: sheet.puzzle.rules.size().position(sheet.cursor.cell()),
            clues_complete: sheet.clues_complete,
            mode: Some(match sheet.mode {
                Mode::Rules => Mode::Clues,
                Mode::Corners => Mode::Marks,
                mode => mode,
            }),
            in_corners: sheet.mode == Mode::Corners,
            just_opened: sheet.is_just_opened,
            draws: sheet.mode == Mode::Rules,
            index: sheet.place(),
            wipes: sheet.grid_id != nearer.grid_id,
        }
    }

    fn all_of(steps: &[&Sheet], present: &Sheet) -> Vec<Self> {
        steps.iter().zip([present].iter().chain(steps)).map(|(step, nearer)| Self::of(step, nearer)).collect()
    }

    fn show_on(&self, sheet: &mut Sheet) {
        (sheet.puzzle, sheet.clues_complete) = (self.puzzle.clone(), self.clues_complete);
        sheet.cursor = self.puzzle.rules.size().cell_at(self.cursor).map(Cursor::at).unwrap_or_default();
        sheet.mode = match () {
            () if self.draws => Mode::Rules,
            () if self.in_corners => Mode::Corners,
            () => self.mode.unwrap_or(sheet.mode),
        };
        sheet.is_just_opened = self.just_opened;
        sheet.sketch.tool = self.draws.then(|| RuleTool::for_draft(self.puzzle.rules.draft()));
        if self.clues_complete && sheet.mode == Mode::Clues {
            // Typing has ended and solving has not begun, so there is no place to go on from.
            sheet.cursor = Cursor::default();
        }
    }

    /// The sheets that `steps` lead to from `present`, the furthest first.
    fn walk(steps: &[Self], present: &Sheet) -> Vec<Sheet> {
        let (mut sheet, mut sheets) = (present.clone(), Vec::new());
        for step in steps {
            if let Some(browsing) = sheet.browsing.as_mut().filter(|browsing| browsing.index != step.index) {
                if browsing.edits.contains_key(&browsing.index) || !sheet.puzzle.is_clues_only() {
                    Arc::make_mut(&mut browsing.edits).insert(browsing.index, sheet.puzzle.clone());
                }
                browsing.index = step.index;
            }
            if step.wipes {
                sheet.grid_id = SheetId::default();
            }
            step.show_on(&mut sheet);
            sheets.push(sheet.clone());
        }
        sheets.reverse();
        sheets
    }
}

impl Home {
    fn of(sheet: &Sheet) -> Self {
        let content = |is_cleared: bool| sheet.file.as_ref().filter(|file| file.is_cleared == is_cleared)?.content;
        Self {
            // JSON cannot hold a path that is not Unicode. The grid is kept without it.
            path: sheet.path().and_then(Path::to_str).map(str::to_owned),
            file_content: content(false),
            cleared_from: content(true),
            place: sheet.browsing.as_ref().map(|browsing| Place {
                fingerprint: browsing.fingerprint,
                shelved: browsing.is_shelved || sheet.path().and_then(Path::to_str).is_none(),
                collection: browsing.collection.clone(),
                index: browsing.index,
                edits: browsing.edits.iter().map(|(&index, puzzle)| (index, puzzle.clone())).collect(),
                unchecked: browsing.unchecked.iter().map(|(&index, &cells)| (index, indices(cells))).collect(),
            }),
        }
    }

    fn sheet(&self, puzzle: &Puzzle) -> Sheet {
        let (content, is_cleared) = (self.file_content.or(self.cleared_from), self.cleared_from.is_some());
        let browsing = self.place.as_ref().filter(|place| place.shelved || self.path.is_some()).map(|place| Browsing {
            collection: None,
            fingerprint: place.fingerprint,
            is_shelved: place.shelved,
            index: place.index,
            edits: Arc::new(place.edits.iter().cloned().collect()),
            unchecked: place.unchecked.iter().map(|(index, indices)| (*index, cells(indices))).collect(),
        });
        let file = self.path.as_ref().map(|path| OpenFile { path: path.into(), content, is_cleared });
        Sheet { file, browsing, ..Sheet::of(puzzle.clone()) }
    }
}

/// The first of `grids`, in the opposite order.
fn stored(grids: Vec<Left<'_>>) -> Vec<StoredGrid> {
    let store = |left: &Left<'_>| StoredGrid {
        puzzle: left.puzzle.clone(),
        home: left.collection.map(Home::of).unwrap_or_default(),
    };
    grids.iter().take(MOST_GRIDS).rev().map(store).collect()
}

fn sheets(grids: &[StoredGrid]) -> impl DoubleEndedIterator<Item = Sheet> {
    grids.iter().map(|grid| grid.home.sheet(&grid.puzzle))
}

impl RecoveryState {
    pub(crate) fn of(document: &Document) -> Self {
        let sheet = &document.sheet;
        let is_step = |other: &&Sheet| {
            let is_same = sheet.is_in_collection() || other.puzzle.is_same_puzzle(&sheet.puzzle);
            other.is_from_collection_of(sheet)
                && (other.grid_id == sheet.grid_id || (is_same && other.path() == sheet.path()))
        };
        let [back, ahead] = [&document.past, &document.future]
            .map(|states| Vec::from_iter(states.iter().rev().take_while(is_step).take(MOST_STEPS)));
        let mut sieve = Sieve::default();
        sieve.hold_back(sheet);
        let undone = stored(sieve.sift(&document.undone));
        Self {
            now: Step::of(sheet, sheet),
            origin: sheet.origin,
            doubtful: indices(sheet.doubtful),
            home: Home::of(sheet),
            steps_back: Step::all_of(&back, sheet),
            steps_ahead: Step::all_of(&ahead, sheet),
            later: stored(sieve.sift(document.future.iter().rev().skip(ahead.len()))),
            earlier: stored(sieve.sift(&document.past[..document.past.len() - back.len()])),
            undone,
            games: Some(document.games_by_now().0),
        }
    }

    fn document(&self) -> Document {
        let mut sheet = self.home.sheet(&self.now.puzzle);
        (sheet.origin, sheet.doubtful) = (self.origin, cells(&self.doubtful));
        self.now.show_on(&mut sheet);
        let mut document = Document {
            past: sheets(&self.earlier).collect(),
            future: sheets(&self.later).rev().chain(Step::walk(&self.steps_ahead, &sheet)).collect(),
            undone: sheets(&self.undone).collect(),
            ..Document::default()
        };
        match &self.games {
            Some(games) => document.games.0.clone_from(games),
            None => {
                let edits =
                    self.home.place.iter().flat_map(|place| place.edits.iter().filter(|(at, _)| *at != place.index));
                document.past.extend(edits.map(|(_, puzzle)| Sheet::of(puzzle.clone())));
                document.past.iter().for_each(|grid| document.games.note(&[&grid.puzzle]));
            }
        }
        document.past.extend(Step::walk(&self.steps_back, &sheet));
        Document { sheet, ..document }
    }

    /// The document of the last state, with all that the others had within reach.
    pub(crate) fn restore(states: &[Self]) -> Document {
        let on_top = |mut older: Document, newer: Document| {
            older.note_games();
            older.games.note(&Vec::from_iter(&newer.games.0));
            let states = older.past.into_iter().chain([older.sheet]).chain(older.future.into_iter().rev());
            let past = states.filter(|sheet| !sheet.is_blank() || sheet.is_in_collection()).chain(newer.past).collect();
            Document { past, undone: [older.undone, newer.undone].concat(), games: older.games, ..newer }
        };
        states.iter().map(Self::document).reduce(on_top).unwrap_or_default()
    }
}

impl RecoveryState {
    fn grids(&self) -> impl Iterator<Item = &StoredGrid> {
        self.earlier.iter().chain(&self.later).chain(&self.undone)
    }

    fn places(&self) -> impl Iterator<Item = &Place> {
        self.grids().map(|grid| &grid.home).chain([&self.home]).filter_map(|home| home.place.as_ref())
    }
}

impl State for RecoveryState {
    fn holds_only_classics(&self) -> bool {
        let steps = self.steps_back.iter().chain(&self.steps_ahead).chain([&self.now]).map(|step| &step.puzzle);
        let edits = self.places().flat_map(|place| place.edits.iter().map(|(_, puzzle)| puzzle));
        let mut puzzles =
            steps.chain(self.grids().map(|grid| &grid.puzzle)).chain(edits).chain(self.games.iter().flatten());
        puzzles.all(|puzzle| puzzle.rules.is_classic() && !puzzle.has_unread_rules())
    }

    fn shelved(&self) -> Vec<(Fingerprint, Option<&Collection>)> {
        self.places()
            .filter(|place| place.shelved)
            .map(|place| (place.fingerprint, place.collection.as_deref()))
            .collect()
    }
}
