//! Every rule, entered by its tool: against brute force, through both notations, and as a draft that cannot hold.

use std::collections::{BTreeSet, HashSet};

use fastrand::Rng;
use sudoku_calc::grid::{Candidates, Cell, DigitSet, Grid, Size};
use sudoku_calc::rules::*;
use sudoku_calc::solver::{Deadline, estimate_under, possible_under, solutions_under, solve_under};
use sudoku_calc::text::Language;

use crate::{brute_force, cells, puzzle, random, size};

fn tool(name: &str) -> Tool {
    Tool::all().find(|tool| tool.name().to_string() == name).unwrap()
}

fn path(names: &str) -> Vec<Cell> {
    names.split_whitespace().map(|name| Size::LARGEST.cell_named(name).unwrap()).collect()
}

/// A puzzle with rules of `tool` and perhaps of another, and so many clues that brute force can finish it.
pub fn small_puzzle(rng: &mut Rng, size: Size, tool: Tool) -> (Draft, Grid) {
    let mut draft = Draft::plain(size);
    if size.side() <= 6 && rng.bool() {
        draft.regions = random::regions(rng, size);
    }
    let mut start = Grid::empty(size);
    random::shuffled_cells(rng, size).into_iter().zip(size.digits()).for_each(|(cell, d)| start.set(cell, Some(d)));
    let solve = |draft: &Draft, grid: &Grid| {
        solve_under(&Rules::new(draft.clone()).unwrap(), grid, 1, &Deadline::never()).solution
    };
    let is_usable = |tool: Tool| size.side() <= 6 || tool.name().to_string() != "windoku";
    if tool.gesture() == Gesture::Switch && size.side() <= 9 && is_usable(tool) {
        random::add_rule(rng, &mut draft, tool, |_| true);
    }
    let solved = solve(&draft, &start).or_else(|| solve(&draft, &Grid::empty(size)));
    let digits = solved.or_else(|| solve(&Draft::plain(size), &Grid::empty(size))).unwrap();
    let (values, other) = (brute_force::values(&digits), rng.choice(Vec::from_iter(Tool::all())).unwrap());
    for tool in [tool, tool, other].into_iter().take(rng.usize(1..=3)).filter(|&tool| is_usable(tool)) {
        let is_any = solved.is_none() || rng.u8(..6) == 0;
        random::add_rule(rng, &mut draft, tool, |draft| is_any || brute_force::allows(draft, &values));
    }
    // Blanking all the cells of a few digits leaves many solutions at any size.
    let mut blanks = random::shuffled_cells(rng, size).into_iter().take(size.side() * 2 + 8).collect();
    for digit in size.digits().filter(|_| rng.usize(..size.side() * size.side()) < 9).take(2) {
        blanks |= digits.cells_with(digit);
    }
    blanks |= draft.extra.iter().flat_map(Rule::cells).take(10).collect();
    (draft, digits.restricted_to(size.all_cells() - blanks))
}

#[test]
fn each_rule_agrees_with_brute_force() {
    const MOST: usize = 2000;
    let (mut rng, never) = (Rng::with_seed(6), Deadline::never());
    for tool in Tool::all() {
        let mut has_cut = false;
        for side in [4, 4, 4, 4, 4, 5, 5, 6, 6, 6, 6, 6, 7, 9, 9, 12, 16] {
            let (draft, clues) = small_puzzle(&mut rng, size(side), tool);
            let rules = Rules::new(draft.clone()).unwrap();
            let Some(expected) = brute_force::solutions(&draft, &clues, MOST) else { continue };
            let listed = solutions_under(&rules, &clues, MOST + 1, &never);
            assert_eq!(listed.len(), expected.len(), "{}", iss::write(&rules, &clues));
            assert_eq!(BTreeSet::from_iter(listed.iter().map(Grid::to_string)), expected);

            // Full grids clash just if they are no solutions.
            let without = Rules::new(Draft { extra: Vec::new(), ..draft }).unwrap();
            for grid in solutions_under(&without, &clues, 40, &never) {
                assert_eq!(rules.clashes(&grid).is_empty(), listed.contains(&grid), "{}", iss::write(&rules, &grid));
                has_cut |=
                    rules.clashes(&grid).iter().any(|clash| clash.rule.as_ref().is_none_or(|r| r.tool() == tool));
            }
            let mut possible = Candidates::EMPTY;
            for (cell, digit) in listed.iter().flat_map(Grid::digits).filter(|&(cell, _)| clues.get(cell).is_none()) {
                possible[cell].insert(digit);
            }
            assert_eq!(possible_under(&rules, &clues, &never), Some(possible));
        }
        assert!(has_cut, "{} never ruled a grid out", tool.name());
    }
}

/// Counts in pieces so small that the search for each ends before the lanes would take over.
fn count_in_pieces(rules: &Rules, grid: &Grid) -> usize {
    let some = solutions_under(rules, grid, 12, &Deadline::never());
    let [first, .., last] = some[..] else { return some.len() };
    let Some(cell) = first.differences(&last).first().filter(|_| some.len() == 12) else { return some.len() };
    grid.size().digits().map(|digit| count_in_pieces(rules, &grid.with(cell, Some(digit)))).sum()
}

#[test]
fn each_rule_holds_in_long_searches_too() {
    let (mut rng, never) = (Rng::with_seed(9), Deadline::never());
    for tool in Tool::all() {
        let mut long = 0;
        for side in [6, 6, 9, 9, 12] {
            let (draft, mut clues) = small_puzzle(&mut rng, size(side), tool);
            let rules = Rules::new(draft.clone()).unwrap();
            let mut is_long = false;
            // The clues on and near the rule go first.
            let on_rules = draft
                .extra
                .iter()
                .flat_map(|rule| rule.cells().iter().chain(rule.place().into_iter().flat_map(|p| p.line(draft.size))));
            for cell in Vec::from_iter(on_rules).into_iter().chain(random::shuffled_cells(&mut rng, draft.size)) {
                let outcome = solve_under(&rules, &clues, 150, &never);
                is_long = outcome.count == 150 || outcome.guesses > 500;
                if is_long || outcome.count == 0 {
                    break;
                }
                clues.set(cell, None);
            }
            let listed = solutions_under(&rules, &clues, 1000, &never);
            let line = iss::write(&rules, &clues);
            assert!(
                listed
                    .iter()
                    .rev()
                    .step_by(7)
                    .all(|solution| brute_force::allows(&draft, &brute_force::values(solution))),
                "{line}"
            );
            if is_long && listed.len() < 1000 {
                assert_eq!(
                    [BTreeSet::from_iter(&listed).len(), count_in_pieces(&rules, &clues)],
                    [listed.len(); 2],
                    "{line}"
                );
                long += 1;
            }
        }
        assert!(long > 0, "{}", tool.name());
    }
}

#[test]
fn each_rule_comes_back_from_the_notation_and_from_json() {
    let (mut rng, never) = (Rng::with_seed(7), Deadline::never());
    for (tool, side) in Tool::all().flat_map(|tool| [4, 6, 6, 9, 9, 12].map(|side| (tool, side))) {
        let (draft, clues) = small_puzzle(&mut rng, size(side), tool);
        let rules = Rules::new(draft).unwrap();
        assert_eq!(serde_json::from_str::<Rules>(&serde_json::to_string(&rules).unwrap()).unwrap(), rules);

        let line = iss::write(&rules, &clues);
        let (again, same_clues) = puzzle(&line);
        assert_eq!(same_clues, clues);
        let all = |rules: &Rules| BTreeSet::from_iter(solutions_under(rules, &clues, 100_000, &never));
        assert_eq!(all(&again), all(&rules), "{line}");
        let may_be_redrawn = |rule: &Rule| {
            use Rule::*;
            matches!(
                rule,
                Renban(_)
                    | RegionSum(_)
                    | Sandwich(_)
                    | LittleKiller(_)
                    | Clones(_)
                    | DisjointGroups(_)
                    | GivenCandidates(_)
            )
        };
        assert!(again == rules || rules.draft().extra.iter().any(may_be_redrawn), "{line}");
    }
}

#[test]
fn no_draft_panics() {
    let mut rng = Rng::with_seed(8);
    for tool in Vec::from_iter(Tool::all()).repeat(60) {
        // The rule is made for another size, and then has a part of its JSON changed.
        let (made_for, side) = (size(rng.usize(4..=16)), size(rng.usize(4..=16)));
        let json = serde_json::to_string(&random::entered(&mut rng, made_for, tool)).unwrap();
        let mut parts = Vec::from_iter(json.split_inclusive([':', ',', '}']).map(str::to_owned));
        let at = rng.usize(..parts.len());
        let value = [
            "0",
            "1",
            "255",
            "65535",
            "[]",
            "[16,16,16,16,16]",
            "\"\"",
            "\"r1c1\"",
            "\"r16c16 r16c16\"",
            "\"r1c1 r1c1 r1c1\"",
        ];
        let end = parts[at].pop();
        parts[at] = format!("{}{}", rng.choice(value).unwrap(), String::from_iter(end));
        let extra = serde_json::from_str(&parts.concat()).or_else(|_| serde_json::from_str(&json)).unwrap();
        let mut draft = Draft { extra, ..Draft::plain(side) };
        draft.regions = [Regions::usual(made_for), Regions::usual(side), Regions::Jigsaw(vec![made_for.row(3)])]
            [rng.usize(..3)]
        .clone();

        let margin = Margin::around(side, &draft.decorations());
        assert!((margin.left + margin.top + margin.right + margin.bottom).is_finite());
        let (rules, mut grid) = (Rules::as_drawn(draft), Grid::empty(side));
        side.cells().for_each(|cell| grid.set(cell, rng.choice(side.digits())));
        for clash in rules.clashes(&grid) {
            assert!(Language::ALL.iter().all(|&language| !clash.message.text(language).contains('$')));
        }
        assert!(rules.fault().is_none() || rules.has_clash(&Grid::empty(side)));
        if rules.fault().is_none() {
            assert_eq!(puzzle(&iss::write(&rules, &grid)).1, grid);
        }
    }
}

#[test]
fn a_rule_that_cannot_hold_is_named() {
    let cases = [
        (".Shape~4x4.Thermo~R1C1~R1C2~R1C3~R1C4~R2C4", "no digits can fit the thermometer at row 1, column 1"),
        (".Shape~4x4.X~R2C1~R2C2", "the X at row 2, column 1"),
        (".Shape~5x5.Whisper~R1C1~R1C2", "the whisper line"),
        (".Sandwich~36~R1", "the sandwich clue left of row 1"),
        (".Sandwich~1~C2", "the sandwich clue above column 2"),
        (".XSum~R1~~2", "the X-sum clue right of row 1"),
        (".XSum~C3~~2", "the X-sum clue below column 3"),
        (".Skyscraper~R1~10~", "the skyscraper clue"),
        (".Skyscraper~Ra~1~", "does not stand beside the grid"),
        (".LittleKiller~19~R8C1", "the little killer clue that points at row 8, column 1"),
        (".Quad~R1C1~1~2~3~4~5", "the quadruple"),
        (".Quad~R9C1~1", "outside the 9×9 grid"),
        (".Between~R1C1~R1C2", "needs from 3 to 256 cells, and has 2"),
        (".PillArrow~2~R1C1~R1C3~R2C1~R2C2", "a bulb of one to three cells"),
        (".PillArrow~2~R1C1~R1C2~R2C1", "the arrow with a pill"),
        (".NoBoxes.RegionSumLine~R1C1~R1C2", "needs a grid with boxes"),
        (".Shape~7x7.DisjointSets", "needs a grid with boxes"),
        (".Lockout~9~R1C1~R1C2~R1C3", "the lockout line"),
        (".Modular~0~R1C1~R1C2", "the modular line"),
        (".WhiteDot~R1C1~R3C3", "damaged"),
        (".SameValues~2~R1C1~R1C2~R5C4~R5C5", "“SameValues” is not supported"),
        (".Pair~AB~_SlowThermo~R1C1~R1C2", "“Pair” is not supported"),
    ];
    for (line, words) in cases {
        let error = iss::read(line).unwrap_err().to_string();
        assert!(error.contains(words), "{line}: {error}");
    }
}

#[test]
fn a_tool_makes_what_was_drawn_or_says_what_is_missing() {
    let made = |name: &str, names: &str, place: Option<(u8, u8)>, numbers: &[u16]| {
        let place = place.map(|(row, column)| Outside { row, column });
        match tool(name).make(Size::CLASSIC, &path(names), place, numbers) {
            Ok(extra) => iss::write(&Rules::new(Draft { extra, ..Draft::default() }).unwrap(), &Grid::EMPTY),
            Err(message) => message.to_string(),
        }
    };
    assert_eq!(made("thermometer", "r2c2 r1c1", None, &[]), ".Thermo~R2C2~R1C1");
    assert_eq!(made("arrow with a pill", "r1c2 r1c1 r2c1 r3c1", None, &[]), ".PillArrow~2~R1C1~R1C2~R2C1~R3C1");
    assert_eq!(made("greater-than sign", "r2c1 r1c1", None, &[]), ".GreaterThan~R2C1~R1C1");
    assert_eq!(made("quadruple", "r2c2 r1c1 r1c2 r2c1", None, &[3, 1]), ".Quad~R1C1~1~3");
    assert_eq!(made("clone", "r1c1 r1c2 r5c4 r5c5", None, &[]), ".SameValues~2~R1C1~R5C4.SameValues~2~R1C2~R5C5");
    assert_eq!(made("little killer clue", "r1c3", Some((0, 4)), &[12]), ".LittleKiller~12~R1C3");
    assert_eq!(made("X-sum clue", "", Some((10, 4)), &[12]), ".XSum~C4~~12");
    assert_eq!(made("odd cell", "r1c1", None, &[]), ".~R1C1_1_3_5_7_9");
    assert_eq!(made("little killer clue", "", Some((0, 4)), &[12]), "Choose the first cell of the diagonal too.");
    assert_eq!(made("sandwich clue", "", Some((0, 4)), &[]), "Type one number.");
    assert_eq!(made("white dot", "r1c1 r2c2", None, &[]), "Choose two cells that share an edge.");
    assert_eq!(made("quadruple", "r1c1", None, &[10]), "Type one or more digits from 1 to 9.");
    assert_eq!(
        HashSet::<String>::from_iter(Tool::all().map(|tool| tool.name().to_string())).len(),
        Tool::all().count()
    );
}

#[test]
fn lines_differ_by_more_than_colour() {
    let (line, mut looks) = (path("r1c1 r1c2 r1c3 r1c4 r1c5"), HashSet::new());
    for tool in Tool::all().filter(|tool| tool.gesture() == Gesture::Path) {
        let draft = Draft { extra: tool.make(Size::CLASSIC, &line, None, &[]).unwrap(), ..Draft::default() };
        let shape = |decoration| match decoration {
            Decoration::Line { points, pen, .. } => (points, pen.map(|pen| (pen.width, pen.dashes))),
            Decoration::Disc { centre, .. } => (vec![centre], None),
            other => panic!("{other:?}"),
        };
        assert!(looks.insert(Vec::from_iter(draft.extra[0].decorations(&draft).into_iter().map(shape))), "{tool:?}");
    }
}

#[test]
fn candidates_respect_given_ones_and_every_peer() {
    let (rules, grid) = puzzle(".AntiKnight.~R3C3_2_4_6_8~R4C5_4~R9C9_1_2");
    let shown = |name: &str| format!("{:?}", rules.candidates(&grid)[cells(name).first().unwrap()]);
    assert_eq!([shown("r3c3"), shown("r9c9")], ["{2, 6, 8}", "{1, 2}"]);
    assert_eq!(rules.candidates(&grid)[path("r4c5")[0]], DigitSet::EMPTY);
    assert!(!rules.has_only_houses() && puzzle(".Windoku.Diagonal~1.DisjointSets").0.has_only_houses());
}

#[test]
fn estimates_come_near_the_true_count_and_every_digit_of_an_open_grid_is_found() {
    let never = Deadline::never();
    // A sixth of the 28,200,960 grids of 6×6 have three given cells of a row in rising order.
    for (line, count) in [
        (".Shape~5x5", 161_280.0),
        (".Shape~6x6.Thermo~R1C1~R1C2~R1C3", 4_700_160.0),
        (".AllDifferent~R1C1~R1C2", 6.67e21),
    ] {
        let (rules, grid) = puzzle(line);
        let estimate = estimate_under(&rules, &grid, &never).unwrap();
        assert!((0.75..1.33).contains(&(estimate.estimate / count)) && estimate.exact.is_none(), "{estimate:?}");
    }
    let (rules, grid) = puzzle(".Thermo~R1C1~R1C2~R1C3~R1C4~R1C5~R1C6~R1C7~R1C8.Cage~17~R9C1~R9C2");
    let possible = possible_under(&rules, &grid, &never).unwrap();
    assert_eq!(Vec::from_iter(path("r1c1 r1c8 r1c9 r8c3").iter().map(|&cell| possible[cell].len())), [2, 2, 9, 7]);
    assert_eq!(possible_under(&rules, &grid, &Deadline::after(std::time::Duration::ZERO)), None);
}
