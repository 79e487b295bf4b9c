use super::{Collection, Document, Edit, Memory, Mode, Motion, Progress, Sheet, has_automatic_marks};
use crate::format::Puzzle;
use crate::grid::{Candidates, Cell, CellSet, Digit, Grid};

const EASY: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const R1C3: Cell = Cell::at(2);
const R1C4: Cell = Cell::at(3);

fn easy() -> Grid {
    EASY.parse().unwrap()
}

fn document(edits: impl IntoIterator<Item = Edit>) -> Document {
    let mut document = Document::default();
    apply(&mut document, edits);
    document
}

fn apply(document: &mut Document, edits: impl IntoIterator<Item = Edit>) {
    edits.into_iter().for_each(|edit| document.apply(edit).unwrap());
}

fn open(clues: Grid) -> Edit {
    Edit::Replace(Box::new(Sheet::of(clues.into(), None)))
}

fn put(mode: Mode, cell: Cell, digit: u8) -> [Edit; 3] {
    [Edit::SetMode(mode), Edit::Move(Motion::To(cell)), Edit::Type(Digit::new(digit))]
}

/// `count` puzzles, the nth with a single 1 in the nth cell.
fn collection(count: usize) -> Sheet {
    let mut collection = Collection::default();
    for cell in Cell::all().take(count) {
        collection.push(Puzzle { name: cell.to_string(), ..Grid::EMPTY.with(cell, Digit::new(1)).into() });
    }
    Sheet::of_collection(collection, Some("many.txt".into()))
}

fn restarted(document: &Document) -> (Document, Memory) {
    let memory: Memory = serde_json::from_str(&serde_json::to_string(&document.memory()).unwrap()).unwrap();
    (Document::remembered(std::slice::from_ref(&memory)), memory)
}

#[test]
fn automatic_marks_follow_a_digit_that_is_placed_and_erased() {
    let mut document = document([open(easy()), Edit::ToggleAutomaticMarks]);
    apply(&mut document, put(Mode::Entries, R1C3, 2));
    assert_eq!(document.puzzle().marks, Candidates::of(&easy().with(R1C3, Digit::new(2))));
    apply(&mut document, [Edit::Delete]);
    assert_eq!(document.puzzle().marks, Candidates::of(&easy()));
    apply(&mut document, [Edit::ToggleAutomaticMarks]);
    assert_eq!(document.puzzle().marks, Candidates::EMPTY);
}

#[test]
fn a_few_marks_by_hand_are_notes_and_complete_ones_are_candidates() {
    let solution = crate::solver::solve(&easy()).solution.unwrap();
    let mut document = document([open(easy())]);
    apply(&mut document, put(Mode::Marks, R1C3, 1));
    assert!(!has_automatic_marks(document.puzzle()));
    let progress = Progress::of(document.puzzle(), &solution);
    assert_eq!((progress.wrong_marks, progress.candidates), (CellSet::EMPTY, Candidates::of(&easy())));

    apply(&mut document, [Edit::ToggleAutomaticMarks]);
    apply(&mut document, put(Mode::Marks, R1C3, 4));
    assert_eq!(Progress::of(document.puzzle(), &solution).wrong_marks, CellSet::only(R1C3));
}

#[test]
fn a_new_clue_takes_the_place_of_what_the_user_had_there() {
    let mut document = document([open(easy())]);
    apply(&mut document, put(Mode::Entries, R1C3, 4).into_iter().chain(put(Mode::Marks, R1C4, 6)));
    apply(&mut document, put(Mode::Clues, R1C3, 4).into_iter().chain(put(Mode::Clues, R1C4, 6)));
    assert!(document.sheet().is_clues_only());
}

#[test]
fn a_solution_of_other_clues_is_not_shown() {
    let other = crate::solver::solve(&Grid::EMPTY).solution.unwrap();
    assert_eq!(document([open(easy()), Edit::ShowSolution(other)]).puzzle().solution, None);
}

#[test]
fn saving_names_the_earlier_states_of_that_sheet_only() {
    let mut document = document([open(easy()), Edit::Replace(Box::default()), Edit::Type(Digit::new(1))]);
    document.saved_as(&document.sheet().clone(), "one.json".as_ref());
    document.undo();
    assert_eq!(document.sheet().path, Some("one.json".into()));
    document.undo();
    assert_eq!((document.clues(), &document.sheet().path), (easy(), &None));
}

#[test]
fn grids_that_were_replaced_or_cleared_can_be_undone_to_after_a_restart() {
    let one = Grid::EMPTY.with(Cell::FIRST, Digit::new(1));
    let (mut document, _) =
        restarted(&document([open(easy()), Edit::Clear, Edit::Type(Digit::new(1)), open(Grid::EMPTY)]));
    for expected in [Grid::EMPTY, one, easy()] {
        assert_eq!(document.clues(), expected);
        document.undo();
    }
    assert!(!document.can_undo());
}

#[test]
fn browsing_resumes_with_its_edits_only_in_the_same_collection() {
    let edits = [Edit::Replace(Box::new(collection(5))), Edit::Browse(1), Edit::Type(Digit::new(7)), Edit::Browse(3)];
    let before = document(edits);
    for (count, resumes) in [(5, true), (6, false)] {
        let (mut after, memory) = restarted(&before);
        after.resume_browsing(&after.sheet().clone(), &memory, collection(count));
        assert_eq!(after.sheet().puzzles().eq(before.sheet().puzzles()), resumes);
        assert_eq!(after.puzzle().name, "r1c4");
        after.undo();
        assert_eq!(after.clues().get(Cell::FIRST), Digit::new(7));
    }
}
