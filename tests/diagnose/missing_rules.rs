//! A rule that was not mentioned is suggested, and a typo is not mistaken for one.

use sudoku_calc::diagnose::{Examination, Kind, Suggestion, diagnose, diagnose_puzzle};
use sudoku_calc::format::Puzzle;
use sudoku_calc::grid::{Grid, Size};
use sudoku_calc::rules::{Rules, iss};
use sudoku_calc::solver::{Deadline, Verdict, solve, solve_under};

use crate::common::{grid, shared_table};

fn missing_rules(clues: Grid) -> Vec<Suggestion> {
    Examination::of(&clues.into(), &Deadline::never()).diagnosis().suggestions.clone()
}

/// A puzzle from which no clue can be taken under `rules`.
fn minimal_under(rules: &Rules) -> Grid {
    let solve = |grid: &Grid| solve_under(rules, grid, 2, &Deadline::never());
    let cells = (0..81).map(|step| Size::CLASSIC.cell_at(step * 37 % 81).unwrap());
    cells.fold(solve(&Grid::EMPTY).solution.unwrap(), |grid, cell| {
        Some(grid.with(cell, None)).filter(|less| solve(less).verdict == Verdict::Unique).unwrap_or(grid)
    })
}

#[test]
fn each_rule_that_leaves_no_trace_is_the_first_suggestion() {
    let x = ".Diagonal~1.Diagonal~-1";
    for line in
        [x, ".Windoku", ".AntiKnight", ".AntiKing", ".AntiConsecutive", ".DisjointSets", &format!("{x}.Windoku")]
    {
        let (rules, _) = iss::read(line).unwrap();
        let clues = minimal_under(&rules);
        let first = &diagnose_puzzle(&clues.into(), &Deadline::never()).suggestions[0];
        assert_eq!((first.kind, &first.repairs[0].rules, first.repairs[0].puzzle), (Kind::MissingRule, &rules, clues));
        // Whoever passes a bare grid gets repairs that are bare grids too.
        assert!(diagnose(&clues, &Deadline::never()).suggestions.iter().all(|found| found.kind != Kind::MissingRule));
    }
}

#[test]
fn a_broken_cage_is_the_cause_and_no_clue_is_blamed() {
    let (rules, clues) = iss::read(".Cage~4~R1C1~R1C2.~R1C1_5").unwrap();
    let diagnosis = diagnose_puzzle(&Puzzle::new(rules, clues), &Deadline::never());
    assert!(diagnosis.complete && diagnosis.suggestions.is_empty());
    assert!(diagnosis.clash.unwrap().cause.unwrap().message.to_string().contains("killer cage at row 1, column 1"));
}

#[test]
#[ignore = "needs ../shared"]
fn real_puzzles_get_their_rule_and_typos_do_not() {
    for set in ["diagonal", "windoku"] {
        let puzzles = shared_table(&format!("variants/{set}.tsv")).into_iter().map(|row| iss::read(&row[2]).unwrap());
        let open = Vec::from_iter(puzzles.filter(|(_, clues)| solve(clues).verdict == Verdict::Multiple));
        let is_found = |(rules, clues): &&(Rules, Grid)| {
            missing_rules(*clues).first().is_some_and(|first| first.repairs[0].rules == *rules)
        };
        let found = open.iter().filter(is_found).count();
        println!("{set}: {found} of {}", open.len());
        assert!(open.len() > 10 && found * 100 >= open.len() * 95);
    }
    let typos = shared_table("puzzles/typos.tsv");
    let typed = typos.iter().map(|row| grid(row.iter().find(|field| field.len() == 81).unwrap()));
    let offered = typed.filter(|&clues| !missing_rules(clues).is_empty()).count();
    println!("typos: {offered} of {}", typos.len());
    assert!(offered * 100 <= typos.len());
}
