//! Killers, jigsaws, further houses, other sizes, and rules that are only noticed.

use std::fs;

use image::imageops;
use sudoku_calc::format::Puzzle;
use sudoku_calc::grid::{CellSet, Grid};
use sudoku_calc::picture::{Picture, Reading};
use sudoku_calc::print::{Format, Options, export};
use sudoku_calc::rules::{Cage, Rules, iss};
use sudoku_calc::solver::Deadline;

use crate::common::{shared, shared_table};
use crate::scene::{Camera, Extra, Kind, Print, Scene, Setting, Style, Symbols};

fn print(kind: Kind, side: usize, style: Style, seed: u64) -> Print {
    Print::new(Setting::new(kind, side, seed), style, seed)
}

fn assert_read(print: &Print, scene: &Scene) -> Reading {
    let (reading, case) = (scene.read().unwrap(), format!("{:?}, seed {}", print.style, print.seed));
    assert_eq!(reading.puzzle.rules, print.setting.rules, "{case}");
    assert_eq!(reading.puzzle.shown(), scene.truth.digits, "{case}");
    assert!(!reading.puzzle.has_unread_rules(), "{case}");
    reading
}

/// As a screenshot if the seed is even, and else as a photo.
fn assert_read_in_turn(print: &Print) -> Reading {
    let is_photo = print.seed % 2 == 1;
    assert_read(print, &if is_photo { print.photo(&Camera::close(print.seed)) } else { print.screenshot(620.0) })
}

#[test]
fn killers_are_read_however_their_cages_are_drawn() {
    for (style, seed) in Style::TUNED.into_iter().zip(1..) {
        assert_read_in_turn(&print(Kind::Killer, 9, style, seed));
    }
}

#[test]
fn a_killer_without_digits_is_turned_upright_by_its_sums() {
    let mut killer = Print { entries: Grid::EMPTY, ..print(Kind::Killer, 9, Style::Dashed, 2) };
    killer.setting.clues = Grid::EMPTY;
    assert_read(
        &killer,
        &Scene { image: imageops::rotate90(&killer.screenshot(620.0).image), ..killer.screenshot(90.0) },
    );
}

#[test]
fn a_killers_givens_are_told_from_the_players_digits_and_its_sums_are_no_marks() {
    for seed in [2, 4, 6] {
        let killer = print(Kind::Killer, 9, Style::Dashed, seed);
        let entries = killer.setting.solution.restricted_to(killer.setting.clues.blanks().iter().step_by(4).collect());
        let killer = Print { entries, ..killer };
        let puzzle = assert_read_in_turn(&killer).puzzle;
        assert_eq!((puzzle.clues, puzzle.marks()), (killer.setting.clues, Default::default()), "seed {seed}");
    }
}

#[test]
fn a_hidden_sum_is_worked_out_and_marked() {
    let killer = Print { entries: Grid::EMPTY, ..print(Kind::Killer, 9, Style::Solid, 2) };
    let mut draft = killer.setting.rules.draft().clone();
    let cage = *draft.cages().nth(12).unwrap();
    draft.remove(cage);
    draft.add(Cage { sum: None, ..cage });
    let setting = Setting { rules: Rules::new(draft).unwrap(), ..killer.setting.clone() };
    let reading = assert_read(&killer, &Print { setting, ..killer.clone() }.screenshot(620.0));
    assert_eq!(reading.doubtful_rules, CellSet::only(cage.cells.first().unwrap()));
}

#[test]
fn a_puzzle_with_a_few_cages_and_a_small_killer_are_read() {
    assert_read_in_turn(&print(Kind::FewCages, 9, Style::Dashed, 2));
    assert_read_in_turn(&print(Kind::Killer, 6, Style::Dotted, 3));
}

#[test]
fn jigsaws_diagonals_and_windows_are_read_from_lines_or_tints() {
    for (kind, seed) in [Kind::Jigsaw, Kind::Diagonals, Kind::Windoku].into_iter().zip(0..) {
        assert_read_in_turn(&print(kind, 9, Style::Walled, seed));
        assert_read_in_turn(&print(kind, 9, Style::Tinted, seed + 1));
    }
}

#[test]
fn other_sizes_are_read() {
    for (side, seed) in [4, 6, 8, 12, 16].into_iter().zip(0..) {
        assert_read_in_turn(&print(Kind::Plain, side, Style::Walled, seed));
    }
}

#[test]
fn large_grids_are_read_in_letters_and_the_user_is_told_if_digits_were_renamed() {
    let large = print(Kind::Plain, 12, Style::Walled, 2);
    for (symbols, remarks) in [(Symbols::OneToG, 0), (Symbols::ZeroToF, 1), (Symbols::Letters, 1)] {
        assert_eq!(assert_read_in_turn(&Print { symbols, ..large.clone() }).remarks.len(), remarks, "{symbols:?}");
    }
}

#[test]
fn rough_corners_are_enough_for_another_size() {
    let small = print(Kind::Plain, 6, Style::Walled, 2);
    let scene = small.screenshot(500.0);
    let mut corners = scene.read().unwrap().corners;
    corners[0].x += 15.0;
    corners[2].y -= 20.0;
    assert_eq!(scene.picture().read_within(corners, &Deadline::never()).unwrap().puzzle.shown(), scene.truth.digits);
}

#[test]
fn further_rules_are_noticed_but_a_highlight_is_none() {
    let mut classic = Print { entries: Grid::EMPTY, ..print(Kind::Plain, 9, Style::App, 2) };
    classic.setting.clues =
        classic.setting.clues.restricted_to(classic.setting.clues.filled().iter().step_by(2).collect());
    assert_read_in_turn(&classic);
    for extra in Extra::ALL {
        let puzzle = Print { extra: Some(extra), style: Style::Walled, ..classic.clone() }
            .screenshot(620.0)
            .read()
            .unwrap()
            .puzzle;
        assert!(puzzle.lacks_a_rule(&puzzle.solve(2, &Deadline::never())), "{extra:?}");
    }
}

#[test]
fn our_own_printouts_are_read() {
    for (kind, side) in
        [(Kind::Killer, 9), (Kind::Jigsaw, 6), (Kind::Diagonals, 9), (Kind::Windoku, 9), (Kind::Plain, 16)]
    {
        let Setting { rules, clues, .. } = Setting::new(kind, side, 5);
        let puzzle = Puzzle::new(rules, clues);
        assert_eq!(printed_and_read(&puzzle), puzzle, "{kind:?}");
    }
}

fn printed_and_read(puzzle: &Puzzle) -> Puzzle {
    let png = export(puzzle, Format::Png, &Options::default()).unwrap();
    Picture::decode(&png).unwrap().read(&Deadline::never()).unwrap().puzzle
}

#[test]
fn cages_that_cover_most_of_the_grid_are_not_stretched_over_the_rest() {
    for (side, seed, every) in [(9, 1, 5), (9, 2, 8), (9, 3, 14), (6, 4, 3), (6, 5, 5)] {
        let mut draft = Setting::new(Kind::Killer, side, seed).rules.draft().clone();
        Vec::from_iter(draft.cages().step_by(every).copied()).into_iter().for_each(|cage| draft.remove(cage));
        let (clues, rules) = (Grid::empty(draft.size), Rules::new(draft).unwrap());
        assert_eq!(printed_and_read(&Puzzle::new(rules.clone(), clues)).rules, rules, "seed {seed}");
    }
}

#[test]
fn a_rule_is_noticed_round_the_grid_on_its_corners_and_in_a_small_grid_without_digits() {
    for line in [
        ".Sandwich~12~R1.Sandwich~20~R4.Sandwich~0~C2.Sandwich~33~C7.~R5C5_5",
        ".XSum~R2~21~14.XSum~C6~30~9",
        ".Quad~R2C2~1~2~3~4.Quad~R5C7~5~9.Quad~R7C4~2~6~8",
        ".Shape~6x6.Thermo~R1C1~R1C2~R1C3.Thermo~R6C6~R5C6~R4C6~R4C5",
    ] {
        let (rules, clues) = iss::read(line).unwrap();
        let read = printed_and_read(&Puzzle::new(rules, clues));
        assert!(read.has_unread_rules() && read.rules.size() == clues.size(), "{line}");
    }
    for side in [4, 6, 9] {
        let blank = Puzzle::from(Grid::empty(Setting::new(Kind::Plain, side, 1).rules.size()));
        assert_eq!(printed_and_read(&blank), blank, "{side}");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn real_variants_are_solved_or_said_to_have_a_further_rule() {
    for row in shared_table("pictures/variants/LABELS.tsv") {
        let (name, kind, solution) = (&row[0], &row[1][..], &row[3]);
        let picture = Picture::decode(&fs::read(shared("pictures/variants").join(name)).unwrap()).unwrap();
        let puzzle = picture.read(&Deadline::never()).unwrap().puzzle;
        assert_eq!(puzzle.has_unread_rules(), matches!(kind, "thermo" | "kropki-like"), "{name}");
        assert!(puzzle.has_unread_rules() || !puzzle.rules.is_classic(), "{name}");
        if let Some(solution) = Grid::parse_any_size(solution) {
            let outcome = puzzle.solve(2, &Deadline::never());
            assert_eq!((outcome.count, outcome.solution), (1, Some(solution)), "{name}");
        }
    }
}
