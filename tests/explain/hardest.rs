//! Well-known puzzles that one large pattern opens.

use sudoku_calc::explain::{Argument, Candidate, Step, Technique, steps_using};

use crate::check::{NEVER, agrees_with, holds, plan, solution, start};
use crate::common::{EASTER_MONSTER, LOKI, grid, shared_table};
use crate::reading::words;
use crate::sentences::reads_in_every_language;

#[test]
fn loki_falls_to_its_tridagon() {
    let steps: Vec<Step> = plan(&grid(LOKI)).into_iter().map(|(_, step)| step).collect();
    assert!(steps.iter().any(|step| step.technique == Technique::Tridagon));
    assert!(steps.iter().map(words).sum::<usize>() < 5000);
}

#[test]
fn easter_monster_opens_with_its_sk_loop() {
    let (_, first) = plan(&grid(EASTER_MONSTER)).swap_remove(0);
    assert_eq!((first.technique, first.eliminations.len()), (Technique::SkLoop, 13));
}

/// Without one of its clues, Loki's tridagon has more guardians.
#[test]
fn a_tridagon_with_several_guardians_is_told_case_by_case() {
    let (puzzle, solution, mut by_cases) = (grid(LOKI), solution(&grid(LOKI)), 0);
    let (before, _) = plan(&puzzle).into_iter().find(|(_, step)| step.technique == Technique::Tridagon).unwrap();
    for clue in before.digits().filled() {
        let mut position = start(&before.digits().with(clue, None));
        for cell in !before.digits().filled() - clue.peers() {
            (!before.candidates()[cell]).iter().for_each(|digit| position.eliminate(Candidate::new(cell, digit)));
        }
        for step in steps_using(Technique::Tridagon, &position, NEVER).unwrap() {
            agrees_with(&solution, &step);
            holds(&position, &step);
            reads_in_every_language(&step, true);
            by_cases += usize::from(matches!(step.argument, Argument::Guardians { .. }));
        }
    }
    assert!(by_cases > 0);
}

/// These are the puzzles that need trials three deep.
#[test]
#[ignore = "needs ../shared"]
fn routes_use_the_tridagons_of_the_newest_hard_puzzles() {
    let rows = shared_table("techniques/extreme.tsv");
    let routes = Vec::from_iter(rows.iter().filter(|row| row[3].contains("T&E(3)")).map(|row| plan(&grid(&row[0]))));
    let with_tridagon =
        routes.iter().filter(|route| route.iter().any(|(_, step)| step.technique == Technique::Tridagon));
    assert!(with_tridagon.count() * 2 > routes.len());
}

#[test]
fn no_number_is_used_again_after_an_inner_trial_fails() {
    let escargot = grid("1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..");
    let (_, step) = plan(&escargot).into_iter().find(|(_, step)| step.technique == Technique::TrialAndError).unwrap();
    let lines = Vec::from_iter(step.reasons.iter().filter_map(|line| line.number().zip(line.places())));
    assert!(lines.iter().map(|&(number, _)| number).eq(1..=lines.len()));
    let on_the_board = Vec::from_iter(step.reasons.last().unwrap().numbered_digits());
    assert!(on_the_board.len() < lines.len() && on_the_board.iter().all(|digit| lines.contains(digit)));
}
