//! Slips in copying the rules and clues of a variant.

use fastrand::Rng;
use sudoku_calc::diagnose::{Diagnosis, Examination, Kind, diagnose_puzzle};
use sudoku_calc::format::{Puzzle, Reader};
use sudoku_calc::grid::{Cell, CellSet, Grid, Size};
use sudoku_calc::rules::{
    Cage, Dot, DotColour, Draft, Negative, Outside, Regions, Rule, Rules, Thermometer, Tool, XSum,
};
use sudoku_calc::solver::{Deadline, Verdict, solve_under};
use sudoku_calc::text::Language;

use crate::common::shared_table;
use crate::copyist::{self, Slips, neighbours, pick};

const NEVER: Deadline = Deadline::never();
const KILLER: &str = ".Shape~4x4.Cage~3~R1C1~R1C2.Cage~4~R1C3~R2C3.Cage~9~R1C4~R2C4~R3C4.Cage~5~R2C1~R3C1\
    .Cage~5~R2C2~R3C2.Cage~7~R3C3~R4C3~R4C4.Cage~4~R4C1.Cage~3~R4C2";

/// The puzzle on a line, even if a rule cannot hold.
fn read(line: &str) -> Puzzle {
    match Reader::new(line.as_bytes()).any_rules().next().unwrap() {
        Ok(record) => record.puzzle,
        Err(error) => error.as_drawn().unwrap_or_else(|| panic!("{error}")).clone(),
    }
}

/// The diagnosis of `typed`, after a check of everything that holds for every diagnosis.
fn checked(typed: &Puzzle) -> Diagnosis {
    let diagnosis = diagnose_puzzle(typed, &NEVER);
    assert!(diagnosis.complete, "{typed:?}");
    let mut repaired = Vec::new();
    for repair in diagnosis.suggestions.iter().take(5).flat_map(|place| &place.repairs) {
        assert_eq!(solve_under(&repair.rules, &repair.puzzle, 2, &NEVER).verdict, Verdict::Unique, "{repair:?}");
        assert!(!repaired.contains(&(&repair.rules, repair.puzzle)), "{repair:?} twice");
        repaired.push((&repair.rules, repair.puzzle));
        assert!(Language::ALL.iter().all(|&language| !repair.message.text(language).contains("diagnose-")));
    }
    assert_eq!(diagnosis.clash.is_some(), matches!(diagnosis.verdict, Verdict::None | Verdict::Conflict));
    if let Some(clash) = &diagnosis.clash {
        assert!(!is_solvable(typed, &clash.rules, clash.cells), "{clash:?}");
    }
    diagnosis
}

/// Whether some of a puzzle's rules and clues have a solution. A negative rule needs its dots.
fn is_solvable(puzzle: &Puzzle, rules: &[Rule], clues: CellSet) -> bool {
    let draft = puzzle.rules.draft();
    let has_ban = rules.iter().any(|rule| matches!(rule, Rule::Negative(_)));
    let extra = if has_ban { draft.extra.clone() } else { rules.to_vec() };
    let part = Puzzle::new(Rules::as_drawn(Draft { extra, ..draft.clone() }), puzzle.clues.restricted_to(clues));
    part.solve(1, &NEVER).solution.is_some()
}

/// Checks that `intended` with `right` typed as `wrong` is restored by one of the first three places, and how that is put.
fn assert_suggested(intended: &str, right: &str, wrong: &str, kind: Kind, question: &str) {
    let diagnosis = checked(&read(&intended.replace(right, wrong)));
    let rank = copyist::rank(&diagnosis, &read(intended)).filter(|&rank| rank < 3);
    let place = &diagnosis.suggestions[rank.unwrap_or_else(|| panic!("{diagnosis:?}"))];
    assert_eq!((place.kind, place.message.to_string().as_str()), (kind, question));
}

#[test]
fn a_wrong_sum_even_one_that_no_digits_make() {
    for sum in [8, 19] {
        let question = format!("Check the killer cage at row 1, column 4: should the {sum} be 9?");
        assert_suggested(KILLER, "~9~", &format!("~{sum}~"), Kind::Sum, &question);
    }
    let cause = checked(&read(&KILLER.replace("~9~", "~8~"))).clash.unwrap().cause.unwrap();
    assert_eq!(cause.message.to_string(), "The sums add up to 39, but the grid holds 40");
}

#[test]
fn two_swapped_sums() {
    let question = "Check the killer cage at row 1, column 3 and the killer cage at row 1, column 4: should the 9 and \
                    the 4 change places?";
    assert_suggested(KILLER, "~4~R1C3~R2C3.Cage~9~", "~9~R1C3~R2C3.Cage~4~", Kind::SwappedSums, question);
}

#[test]
fn a_cell_in_the_wrong_cage_or_in_none() {
    let question = "Check row 2, column 4: does it belong to the killer cage at row 1, column 4?";
    assert_suggested(KILLER, "R2C3.Cage~9~R1C4~R2C4", "R2C3~R2C4.Cage~9~R1C4", Kind::Wall, question);
    assert_suggested(KILLER, "~R2C4", "", Kind::Wall, question);
}

#[test]
fn two_cages_drawn_as_one() {
    let question = "Check the killer cage at row 4, column 1: is there another cage in r4c2, with the sum 3?";
    assert_suggested(KILLER, "R4C1.Cage~3", "R4C1", Kind::Wall, question);
}

#[test]
fn a_killer_that_still_lacks_cages_or_sums_gets_no_suggestion() {
    let whole = killer(Size::CLASSIC, &mut Rng::with_seed(1));
    let draft = whole.rules.draft();
    for typed in 0..draft.extra.len() {
        let without_sum = |rule: &Rule| Rule::from(Cage { sum: None, cells: rule.cells() });
        for rest in [Vec::new(), draft.extra[typed..].iter().map(without_sum).collect()] {
            let rules = Rules::new(Draft { extra: [&draft.extra[..typed], &rest].concat(), ..draft.clone() }).unwrap();
            let diagnosis = checked(&Puzzle::new(rules, whole.clues));
            assert!(diagnosis.suggestions.is_empty() && diagnosis.clash.is_none(), "{diagnosis:?}");
        }
    }
}

#[test]
fn a_clash_holds_the_wrong_sum_and_nothing_to_spare() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..10 {
        let puzzle = killer(Size::new(6).unwrap(), &mut rng);
        let typed = copyist::spoil(&puzzle, copyist::KILLER[0].1, &mut rng).unwrap();
        let diagnosis = checked(&typed);
        assert_eq!(diagnosis, checked(&typed));
        let rules = diagnosis.clash.unwrap().rules;
        assert!(rules.iter().any(|rule| !puzzle.rules.draft().extra.contains(rule)));
        let without = |index: usize| [&rules[..index], &rules[index + 1..]].concat();
        assert!((0..rules.len()).all(|index| is_solvable(&typed, &without(index), CellSet::EMPTY)), "{rules:?}");
    }
}

#[test]
fn the_wrong_moves_in_a_killer_are_found() {
    let mut rng = Rng::with_seed(3);
    let puzzle = killer(Size::CLASSIC, &mut rng);
    let solution = puzzle.solve(1, &NEVER).solution.unwrap();
    let right = solution.restricted_to(solution.filled().iter().take(20).collect());
    let wrong = CellSet::from_iter([crate::cell(5, 5), crate::cell(8, 2)]);
    let play = |grid: Grid, cell: Cell| {
        grid.with(cell, Size::CLASSIC.digits().find(|&digit| Some(digit) != solution.get(cell)))
    };
    let examination = Examination::of(&Puzzle::new(puzzle.rules.clone(), wrong.iter().fold(right, play)), &NEVER);
    assert!(examination.may_be_a_game());
    let first = examination.find_wrong_moves(&NEVER).wrong_moves.remove(0);
    assert_eq!((first.cells, &first.repairs[0].rules, first.repairs[0].puzzle), (wrong, &puzzle.rules, right));
}

#[test]
fn an_outside_clue_with_a_wrong_number() {
    let (size, mut rng) = (Size::new(6).unwrap(), Rng::with_seed(4));
    let solution = solved(&Draft::plain(size), &mut rng);
    let clue = |row: u8| {
        let digits = Vec::from_iter(size.row(row.into()).iter().map(|cell| solution.get(cell).unwrap().get()));
        XSum { place: Outside { row: row + 1, column: 0 }, sum: digits[..digits[0].into()].iter().sum::<u8>().into() }
    };
    let mut draft = Draft { extra: (0..6).map(|row| clue(row).into()).collect(), ..Draft::plain(size) };
    let intended = proper(draft.clone(), solution, &mut rng);
    draft.extra[2] = XSum { sum: clue(2).sum + 10, ..clue(2) }.into();
    let diagnosis = checked(&Puzzle::new(Rules::as_drawn(draft), intended.clues));
    let place = &diagnosis.suggestions[copyist::rank(&diagnosis, &intended).unwrap()];
    assert_eq!((place.kind, place.cells), (Kind::Sum, size.row(2)));
}

#[test]
fn rules_of_every_kind_drawn_at_random_get_a_sound_diagnosis() {
    let (size, mut rng, mut suggested) = (Size::SMALLEST, Rng::with_seed(5), 0);
    for tool in Tool::all().flat_map(|tool| [tool; 4]) {
        let (mut draft, cell) = (Draft::plain(size), pick(size.cells(), &mut rng).unwrap());
        let clues = proper(draft.clone(), solved(&draft, &mut rng), &mut rng).clues;
        let place = Some(Outside { row: 0, column: rng.u8(1..5) });
        let line = walk(size, cell, 3, &mut rng, |line, next| !line.contains(&next));
        let inputs = [(&line[..], None), (&line[..2], None), (&line[..1], None), (&[], place)];
        let made = inputs
            .iter()
            .flat_map(|&(cells, place)| [&[][..], &[3]].map(|numbers| tool.make(size, cells, place, numbers)));
        draft.extra = made.flatten().next().unwrap_or_default();
        suggested += usize::from(!checked(&Puzzle::new(Rules::as_drawn(draft), clues)).suggestions.is_empty());
    }
    assert!(suggested > 100, "{suggested}");
}

/// The percentage of the slips whose intended puzzle is in the first three suggestions, for each kind of slip.
fn rates(puzzles: &[Puzzle], slips: Slips) -> Vec<usize> {
    let mut rng = Rng::with_seed(9);
    let rate = |&(_, slip): &(&str, copyist::Slip)| {
        let rank = |puzzle: &Puzzle| Some(copyist::rank(&checked(&copyist::spoil(puzzle, slip, &mut rng)?), puzzle));
        let ranks = Vec::from_iter(puzzles.iter().filter_map(rank));
        ranks.iter().flatten().filter(|&&rank| rank < 3).count() * 100 / ranks.len()
    };
    slips.iter().map(rate).collect()
}

fn assert_rates(side: usize, new: fn(Size, &mut Rng) -> Puzzle, slips: Slips, least: &[usize]) {
    let mut rng = Rng::with_seed(6);
    let rates = rates(&Vec::from_iter((0..6).map(|_| new(Size::new(side).unwrap(), &mut rng))), slips);
    assert!(rates.iter().zip(least).all(|(rate, least)| rate >= least), "{rates:?}");
}

#[test]
fn slips_in_killers() {
    assert_rates(9, killer, copyist::KILLER, &[80; 5]);
    assert_rates(6, killer, copyist::KILLER, &[80; 5]);
}

#[test]
fn slips_in_jigsaws() {
    assert_rates(7, jigsaw, copyist::JIGSAW, &[90, 50]);
    assert_rates(7, jigsaw, copyist::CLUES, &[50, 50]);
}

#[test]
fn slips_in_thermos() {
    assert_rates(9, thermo, copyist::THERMO, &[80; 3]);
}

#[test]
fn slips_in_kropkis() {
    assert_rates(8, kropki, copyist::KROPKI, &[90; 3]);
}

#[test]
#[ignore = "needs ../shared"]
fn slips_in_everyday_killers() {
    let puzzles = copyist::published(&shared_table("variants/killer-everyday.tsv"), "");
    let rates = rates(&Vec::from_iter(puzzles.into_iter().step_by(4)), copyist::KILLER);
    assert!(rates.iter().all(|&rate| rate >= 90), "{rates:?}");
}

/// A random solution of `draft`, which must have one.
fn solved(draft: &Draft, rng: &mut Rng) -> Grid {
    let (rules, size) = (Rules::new(draft.clone()).unwrap(), draft.size);
    let solve = |grid: &Grid| solve_under(&rules, grid, 1, &NEVER).solution;
    let add_any = |grid: Grid, _| {
        Some(grid.with(pick(size.cells(), rng).unwrap(), pick(size.digits(), rng)))
            .filter(|more| solve(more).is_some())
            .unwrap_or(grid)
    };
    solve(&(0..2 * size.side()).fold(Grid::empty(size), add_any)).unwrap()
}

/// The puzzle that is left when every clue that can go has gone.
fn proper(draft: Draft, solution: Grid, rng: &mut Rng) -> Puzzle {
    let (mut puzzle, mut cells) =
        (Puzzle::new(Rules::new(draft).unwrap(), solution), Vec::from_iter(solution.filled()));
    cells.sort_by_cached_key(|_| rng.u32(..));
    for cell in cells {
        if solve_under(&puzzle.rules, &puzzle.clues.with(cell, None), 2, &NEVER).verdict == Verdict::Unique {
            puzzle.clues.set(cell, None);
        }
    }
    puzzle
}

/// A random line of up to `length` cells, each of which `fits` those before it.
fn walk(size: Size, first: Cell, length: usize, rng: &mut Rng, fits: impl Fn(&[Cell], Cell) -> bool) -> Vec<Cell> {
    let mut line = vec![first];
    while line.len() < length
        && let Some(next) = pick(neighbours(size, line[line.len() - 1]).filter(|&next| fits(&line, next)), rng)
    {
        line.push(next);
    }
    line
}

fn killer(size: Size, rng: &mut Rng) -> Puzzle {
    let solution = solved(&Draft::plain(size), rng);
    loop {
        let mut draft = Draft::plain(size);
        while let Some(first) = size.cells().find(|&cell| draft.cage_at(cell).is_none()) {
            let fits = |line: &[Cell], next: Cell| {
                draft.cage_at(next).is_none() && line.iter().all(|&cell| solution.get(cell) != solution.get(next))
            };
            let cells = CellSet::from_iter(walk(size, first, rng.u8(2..5).into(), rng, fits));
            draft.add(Cage { sum: Some(solution.digits_in(cells).sum() as u16), cells });
        }
        let puzzle = Puzzle::new(Rules::new(draft).unwrap(), Grid::empty(size));
        if puzzle.solve(2, &NEVER).verdict == Verdict::Unique {
            return puzzle;
        }
    }
}

fn jigsaw(size: Size, rng: &mut Rng) -> Puzzle {
    let mut draft =
        Draft { regions: Regions::Jigsaw((0..size.side()).map(|row| size.row(row)).collect()), ..Draft::plain(size) };
    let solution = solved(&draft, rng);
    // Regions that exchange two cells with the same digit keep the solution.
    for _ in 0..5_000 {
        let mut other = draft.clone();
        if copyist::JIGSAW[1].1(&mut other, &mut Grid::empty(size), rng).is_some()
            && other.regions.cells(size).iter().all(|&region| solution.digits_in(region).len() == size.side())
        {
            draft = other;
        }
    }
    proper(draft, solution, rng)
}

/// Its thermometers look the same upside down, but for their bulbs.
fn thermo(size: Size, rng: &mut Rng) -> Puzzle {
    let (mut draft, solution) = (Draft::plain(size), solved(&Draft::plain(size), rng));
    let opposite = |&cell: &Cell| size.cell_at(size.area() - 1 - size.position(cell)).unwrap();
    let rises = |line: &[Cell]| line.is_sorted_by(|&a, &b| solution.get(a) < solution.get(b));
    while draft.extra.len() < 8 {
        let line = walk(size, pick(size.cells(), rng).unwrap(), 3, rng, |line, next| !line.contains(&next));
        let mut image = Vec::from_iter(line.iter().map(opposite));
        if !rises(&image) {
            image.reverse();
        }
        let cells = CellSet::from_iter([&line[..], &image].concat());
        let is_free = cells.len() == 6 && draft.extra.iter().all(|rule| (rule.cells() & cells).is_empty());
        if is_free && rises(&line) && rises(&image) {
            draft.extra.extend([line, image].map(|cells| Rule::from(Thermometer { cells, is_slow: false })));
        }
    }
    proper(draft, solution, rng)
}

/// With every dot that the solution allows.
fn kropki(size: Size, rng: &mut Rng) -> Puzzle {
    let (mut draft, solution) = (Draft::plain(size), solved(&Draft::plain(size), rng));
    for cells in size.cells().flat_map(|cell| neighbours(size, cell).map(move |other| [cell, other])) {
        let [a, b] = cells.map(|cell| solution.get(cell).unwrap().get());
        if b == a + 1 || b == 2 * a {
            draft.add(Dot::new(if b == a + 1 { DotColour::White } else { DotColour::Black }, None, cells));
        }
    }
    draft.extra.extend([Negative::WhiteDot, Negative::BlackDot].map(Rule::from));
    proper(draft, solution, rng)
}
