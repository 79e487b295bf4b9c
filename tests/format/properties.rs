//! What holds for any grid.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use sudoku_calc::format::{self, Layout, Puzzle, Writer};
use sudoku_calc::grid::{Candidates, Cell, Digit, DigitSet, Grid};

use crate::support::{banded, fill, only, outline};

const PLAIN: [Layout; 6] = [Layout::Line, Layout::Grid, Layout::Sdk, Layout::Csv, Layout::Cells, Layout::Candidates];

/// Grids from empty to full, which may break the rules.
fn grids() -> impl Strategy<Value = Grid> {
    (select(vec![0, 2, 10, 30, 60, 100]), any::<u64>()).prop_map(|(percent, seed): (u8, u64)| {
        let mut random = fastrand::Rng::with_seed(seed);
        Grid::from_values(std::array::from_fn(|_| if random.u8(..100) < percent { random.u8(1..=9) } else { 0 }))
            .unwrap()
    })
}

fn puzzles() -> impl Strategy<Value = Puzzle> {
    let name = prop::collection::vec(any::<char>(), 0..100).prop_map(String::from_iter);
    (grids(), grids(), grids(), name).prop_map(|(clues, entries, marks, name)| {
        let mut puzzle = Puzzle::from(clues);
        puzzle.name = name;
        puzzle.entries = entries.restricted_to(!clues.filled());
        for cell in Cell::all() {
            puzzle.marks_mut()[cell] =
                [marks.get(cell), entries.get(cell), Digit::new(7)].into_iter().map_while(|digit| digit).collect();
        }
        puzzle
    })
}

fn written(puzzles: &[Puzzle], layout: Layout) -> Vec<u8> {
    let mut writer = Writer::new(Vec::new(), layout);
    puzzles.iter().for_each(|puzzle| writer.write(puzzle).unwrap());
    writer.finish().unwrap()
}

/// A template for nine rows, with a blank that suits it.
fn styles() -> impl Strategy<Value = (String, &'static str)> {
    let blanks = || select(vec![".", "0", "-", "_", "*", "x", "X"]);
    let rules = select(vec!["", "\n", "------+------+------\n", "=========\n", "╟───┼───┼───╢\n", " *-----------*\n"]);
    let framed =
        (select(vec!["", " ", "  "]), select(vec!["", " ", "|", " | ", " : ", "│", " ! "]), any::<bool>(), rules);
    let framed = framed.prop_map(|(space, bar, outer, rule)| {
        let row = vec![["@"; 3].join(space); 3].join(if bar.is_empty() { space } else { bar });
        let (side, edge) = if outer { (bar, rule) } else { ("", "") };
        format!("{edge}{}{edge}", banded(&format!("{side}{row}{side}"), rule))
    });
    let tables = (select(vec![",", ";", "\t", ", ", "|"]), select(vec!["", "№", "§"]));
    let tables = tables.prop_map(|(mark, label)| {
        banded(
            &[label; 1].into_iter().filter(|label| !label.is_empty()).chain(["@"; 9]).collect::<Vec<_>>().join(mark),
            "",
        )
    });
    prop_oneof![2 => (framed, blanks()), 1 => (tables, prop_oneof![blanks(), Just(" ")])]
}

proptest! {
    #![proptest_config(Config { cases: 500, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Config::default() })]

    #[test]
    fn our_json_is_read_back_whole(puzzles in prop::collection::vec(puzzles(), 1..4)) {
        let read = format::read(&written(&puzzles, Layout::Json)).into_iter().map(|record| record.map(|r| r.puzzle));
        prop_assert_eq!(read.collect::<Result<Vec<_>, _>>(), Ok(puzzles));
    }

    #[test]
    fn plain_layouts_are_read_back_as_shown(puzzles in prop::collection::vec(puzzles(), 1..4), layout in select(&PLAIN)) {
        let shown: Vec<String> = puzzles.iter().map(|puzzle| puzzle.shown().to_string()).collect();
        let text = String::from_utf8(written(&puzzles, layout)).unwrap();
        prop_assert_eq!(outline(&text), shown, "{}", text);
    }

    #[test]
    fn the_forms_of_other_programs_are_read_back_whole_when_they_say_so(
        puzzle in puzzles(),
        layout in select(&[Layout::SudokuWiki, Layout::SudokuCoach, Layout::Hodoku][..]),
        marks in 0..4,
    ) {
        let mut puzzle = puzzle;
        puzzle.name.clear();
        let (shown, legal) = (puzzle.shown(), Candidates::of(&puzzle.shown()));
        for cell in Cell::all() {
            let notes = puzzle.marks()[cell];
            let unstruck = Some(legal[cell] - notes).filter(|rest| !rest.is_empty()).unwrap_or(legal[cell]);
            let choices = [DigitSet::EMPTY, legal[cell], unstruck, notes];
            puzzle.marks_mut()[cell] = if shown.get(cell).is_some() { DigitSet::EMPTY } else { choices[marks as usize] };
        }
        let text = layout.text(&puzzle);
        let read = only(&text).puzzle;
        prop_assert_eq!((text.lines().count(), read.clues, read.entries), (1, puzzle.clues, puzzle.entries));
        prop_assert_eq!(layout.keeps(&puzzle), read == puzzle);
        // HoDoKu cannot hold mere notes, nor say of an empty grid that its marks are on.
        prop_assert!(read == puzzle || layout == Layout::Hodoku && (marks == 3 || shown == Grid::EMPTY), "{}", text);
    }

    #[test]
    fn any_mix_of_frames_blanks_and_headers_is_read(
        grids in prop::collection::vec(grids().prop_filter("sparse", |grid| grid.filled().len() > 16), 1..4),
        (template, blank) in styles(),
        title in select(vec!["", "Grid 01\n", "# 23 clues, rated 7.1\n", "第12题\n", "2024-12-25\n\n", "17\n", "Hard - No. 5 (of 50)\n"]),
        indent in select(vec!["", "  ", "\u{a0}"]),
        ending in select(vec!["\n", "\r\n", "\r", " \n"]),
    ) {
        let lines: Vec<String> = grids.iter().map(Grid::to_string).collect();
        let text: String = lines.iter().map(|line| format!("{title}{}\n\n", fill(&template, line, blank))).collect();
        let text: String = text.lines().flat_map(|line| [indent, line, ending]).collect();
        prop_assert_eq!(outline(&text), lines, "{}", text);
    }

    #[test]
    fn a_slip_in_one_character_never_moves_the_other_cells(
        grid in grids().prop_filter("sparse", |grid| grid.filled().len() > 16),
        layout in select(&PLAIN[..5]),
        place in any::<prop::sample::Index>(),
        (dropped, typed) in select(vec![(1, ""), (0, "5"), (0, "."), (0, " "), (0, ","), (0, "\n"), (1, "O"), (0, "\t")]),
    ) {
        let mut text = layout.text(&grid.into());
        let at = place.index(text.len());
        text.replace_range(at..at + dropped, typed);
        for record in format::read(text.as_bytes()).into_iter().flatten() {
            prop_assert!(record.puzzle.clues.differences(&grid).len() <= 1, "{}", text);
        }
    }
}
