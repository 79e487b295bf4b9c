//! Other sizes and rules.

use rayon::prelude::*;
use sudoku_calc::explain::{Level, Position, Stop, grade, path};
use sudoku_calc::format::{Layout, Puzzle};
use sudoku_calc::generate::{Aim, Generator, Impossible, Kind, LEVELS, PATIENCE, Series, Variant};
use sudoku_calc::grid::{Cell, CellSet, Size, Symmetry};
use sudoku_calc::rules::Rules;
use sudoku_calc::solver::{Cancel, Deadline, Verdict, solve_under};

const NEVER: &Deadline = &Deadline::never();

fn kind(variant: Variant, side: usize) -> Kind {
    Kind { variant, size: Size::new(side).unwrap() }
}

fn made(generator: Generator, kind: Kind) -> Puzzle {
    Series::new(generator, &[kind], 1).unwrap().puzzle(0, &Deadline::after(10 * PATIENCE)).expect("it should be found")
}

fn line(puzzle: &Puzzle) -> String {
    Layout::Line.text(puzzle)
}

fn is_connected(cells: CellSet) -> bool {
    let touch = |a: Cell, b: Cell| a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()) <= 1;
    let grow = |reached: CellSet, _| cells.iter().filter(|&a| reached.iter().any(|b| touch(a, b))).collect();
    (0..cells.len()).fold(CellSet::from_iter(cells.first()), grow) == cells
}

/// Checks all that is promised of every kind in these sizes, up to the level `hardest`.
fn check(sides: &[usize], hardest: Level) {
    let kinds = sides.iter().flat_map(|&side| Variant::ALL.iter().map(move |&variant| kind(variant, side)));
    let cases =
        kinds.filter(|kind| kind.exists()).flat_map(|kind| kind.levels().iter().map(move |&level| (kind, level)));
    Vec::from_iter(cases.filter(|case| case.1 <= hardest)).into_par_iter().for_each(|(kind, level)| {
        let puzzle = made(Generator::new(level, 7), kind);
        let (rules, clues, line) = (&puzzle.rules, &puzzle.clues, line(&puzzle));
        assert_eq!(Kind::of(rules), Some(kind), "{line}");
        assert_eq!(grade(rules, clues, NEVER).map(|grade| grade.level), Ok(level), "{line}");
        let without_rule = solve_under(&Rules::plain(kind.size), clues, 2, NEVER).verdict;
        assert_eq!(without_rule == Verdict::Unique, kind.variant == Variant::Classic, "{line}");
        assert!(rules.draft().regions.cells(kind.size).into_iter().all(is_connected), "{line}");
        if kind.size.side() <= 6 {
            assert_eq!(path(&Position::from(&puzzle), NEVER).stop, Stop::Solved, "{line}");
        }
    });
}

#[test]
fn every_kind_has_one_solution_and_its_level_and_needs_its_rule() {
    check(&[4, 5, 6], Level::Expert);
    check(&[7, 8, 9], Level::Hard);
    check(&[10, 11, 12, 13, 14, 15, 16], Level::Easy);
}

#[test]
#[ignore = "takes some seconds"]
fn so_do_the_harder_and_larger_ones() {
    check(&[9], Level::Expert);
    check(&[16], Level::Hard);
}

#[test]
fn killers_look_like_a_newspapers() {
    for (side, level, seed) in [(6, Level::Medium, 1), (9, Level::Easy, 2), (9, Level::Medium, 3), (9, Level::Hard, 4)]
    {
        let puzzle = made(Generator::new(level, seed), kind(Variant::Killer, side));
        let (cages, line) = (Vec::from_iter(puzzle.rules.draft().cages().map(|cage| cage.cells)), line(&puzzle));
        assert_eq!(cages.iter().flat_map(|cage| cage.iter()).collect::<CellSet>().len(), side * side, "{line}");
        assert_eq!(cages.iter().map(|cage| cage.len()).sum::<usize>(), side * side, "{line}");
        assert!(cages.iter().all(|&cage| is_connected(cage) && (2..=6).contains(&cage.len())), "{line}");
        assert!(10 * cages.iter().filter(|cage| cage.len() == 6).count() < cages.len(), "{line}");
        assert_eq!(puzzle.clues.is_empty(), level > Level::Easy, "{line}");
    }
}

#[test]
fn cages_and_clues_have_the_symmetry_asked_for() {
    type Image = fn(usize, usize, usize) -> (usize, usize);
    let images: [(Symmetry, Image); 4] = [
        (Symmetry::HalfTurn, |last, r, c| (last - r, last - c)),
        (Symmetry::QuarterTurn, |last, r, c| (c, last - r)),
        (Symmetry::LeftRight, |last, r, c| (r, last - c)),
        (Symmetry::AntiDiagonal, |last, r, c| (last - c, last - r)),
    ];
    for ((symmetry, image), side) in images.into_iter().flat_map(|each| [(each, 8), (each, 9)]) {
        let moved = |cells: CellSet| -> CellSet {
            let places = cells.iter().map(|cell| image(side - 1, cell.row(), cell.column()));
            places.filter_map(|(row, column)| Size::LARGEST.cell(row, column)).collect()
        };
        let generator = Generator::new(Level::Medium, 5).symmetry(symmetry);
        let killer = made(generator, kind(Variant::Killer, side));
        let cages = Vec::from_iter(killer.rules.draft().cages().map(|cage| cage.cells));
        assert!(cages.iter().all(|&cage| cages.contains(&moved(cage))), "{}", line(&killer));
        let clues = made(generator, kind(Variant::Diagonal, side)).clues.filled();
        assert_eq!(moved(clues), clues);
    }
}

#[test]
fn a_mix_has_equal_parts_that_each_rise_as_far_as_they_can() {
    let kinds = [kind(Variant::Classic, 4), kind(Variant::Killer, 6), Kind::CLASSIC];
    let series = Series::new(Generator::aiming_at(Aim::Rising(11), 1).unwrap(), &kinds, 11).unwrap();
    let found = (0..11)
        .map(|number| series.puzzle(number, NEVER).unwrap())
        .map(|puzzle| (Kind::of(&puzzle.rules).unwrap(), grade(&puzzle.rules, &puzzle.clues, NEVER).unwrap().level));
    let levels: [&[usize]; 3] = [&[0, 0, 0, 0], &[0, 0, 1, 2], &[0, 1, 2]];
    let expected =
        kinds.iter().zip(levels).flat_map(|(&kind, levels)| levels.iter().map(move |&at| (kind, LEVELS[at])));
    assert_eq!(Vec::from_iter(found), Vec::from_iter(expected));
}

/// People pass seeds on, so a change of platform must not change the puzzle.
#[test]
fn a_seed_gives_the_same_variant_on_every_platform() {
    let jigsaw = line(&made(Generator::new(Level::Medium, 1), kind(Variant::Jigsaw, 6)));
    assert!(jigsaw.contains("~001111000011222333224533244553444555.~R1C1_5~R1C3_6~R1C4_2~R1C6_1~R2C2_1"), "{jigsaw}");
    let killer = line(&made(Generator::new(Level::Medium, 1), kind(Variant::Killer, 6)));
    assert!(killer.contains(".Cage~8~R1C1~R1C2~R2C1.Cage~6~R1C3~R1C4.Cage~8~R1C5~R1C6.Cage~8~R2C2~R2C3"), "{killer}");
}

#[test]
fn a_series_of_classics_is_the_generators() {
    let generator = Generator::aiming_at(Aim::Rising(4), 9).unwrap();
    let series = Series::new(generator, &[], 4).unwrap();
    assert!((0..4).all(|number| series.puzzle(number, NEVER) == generator.puzzle(number, NEVER).map(Puzzle::from)));
}

#[test]
fn what_cannot_be_made_is_refused_and_what_is_cancelled_gives_nothing() {
    let refusal = |generator, kind| Series::new(generator, &[Kind::CLASSIC, kind], 2).unwrap_err();
    let (hard, tiny, windoku) = (Generator::new(Level::Hard, 1), kind(Variant::Classic, 4), kind(Variant::Windoku, 7));
    assert_eq!(refusal(hard, tiny), Impossible::NoSuchLevel(tiny, Level::Hard));
    assert_eq!(refusal(hard, windoku), Impossible::NoWindows(windoku.size));
    let (symmetric, jigsaw) = (hard.symmetry(Symmetry::QuarterTurn), kind(Variant::Jigsaw, 5));
    assert_eq!(refusal(symmetric, jigsaw), Impossible::NoSymmetry(jigsaw, Level::Hard));
    let rated = Generator::aiming_at(Aim::Rating("4.2".parse().unwrap()), 1).unwrap();
    assert_eq!(refusal(rated, kind(Variant::Killer, 9)), Impossible::OnlyClassic);

    let cancel = Cancel::default();
    cancel.cancel();
    let killers = Series::new(hard, &[kind(Variant::Killer, 16)], 1).unwrap();
    assert_eq!(killers.puzzle(0, &Deadline::never().or_cancel(&cancel)), None);
}
