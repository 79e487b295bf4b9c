//! Planned routes, and hints that keep to them.

use std::time::Duration;

use sudoku_calc::explain::{
    Candidate, Position, Rating, Route, Step, Stop, Technique, hint, path, rate, route, steps_using,
};
use sudoku_calc::grid::Grid;
use sudoku_calc::solver::Deadline;

use crate::check::{NEVER, holds, plan, replay, solution, start};
use crate::common::{EASY, INKALA, grid};
use crate::examples;
use crate::reading::{digits_tried, hard_part, is_hard};

fn hard_puzzles() -> impl Iterator<Item = Grid> {
    examples::RATED.iter().filter(|example| ("6.2".."8.6").contains(&example.1)).map(|example| grid(example.0))
}

/// What the hard steps remove.
fn hard_removals<'a>(steps: impl IntoIterator<Item = &'a Step>) -> Vec<Candidate> {
    let hard = steps.into_iter().filter(|step| is_hard(step));
    hard.flat_map(|step| step.eliminations.iter().copied()).collect()
}

#[test]
fn hints_one_after_another_make_the_route() {
    for puzzle in examples::all() {
        let mut hints = Route::default();
        for (position, step) in plan(&puzzle) {
            assert_eq!(hints.hint(&position, NEVER), Ok(step));
        }
    }
}

#[test]
fn routes_are_far_shorter_than_the_simplest_paths() {
    let words = |steps: Vec<Step>| hard_part(&steps).1;
    let planned: usize = hard_puzzles().map(|puzzle| words(route(&start(&puzzle), NEVER).steps)).sum();
    let simplest: usize = hard_puzzles().map(|puzzle| words(path(&start(&puzzle), NEVER).steps)).sum();
    assert!(planned * 3 < simplest, "{planned} against {simplest}");

    let (steps, words) = hard_part(&route(&start(&grid(INKALA)), NEVER).steps);
    assert!(steps <= 29 && words <= 8000, "{steps} steps, {words} words");
}

#[test]
fn a_pattern_that_gives_just_one_single_is_told_with_it() {
    for technique in [Technique::DirectPointing, Technique::DirectHiddenPair] {
        let steps = route(&start(&examples::needing(technique)), NEVER).steps;
        assert!(steps.iter().all(|step| step.eliminations.is_empty()), "{technique}");
    }
}

#[test]
fn singles_in_another_order_keep_to_the_route() {
    let mut random = fastrand::Rng::with_seed(1);
    for puzzle in hard_puzzles() {
        let (mut position, mut hints) = (start(&puzzle), Route::default());
        let planned = route(&position, NEVER).steps;
        let mut given = Vec::new();
        while let Ok(step) = hints.hint(&position, NEVER) {
            if step.technique.is_single() {
                let singles = steps_using(step.technique, &position, NEVER).unwrap();
                position.apply(random.choice(&singles).unwrap());
            } else {
                position.apply(&step);
                given.push(step);
            }
        }
        assert!(given.iter().eq(planned.iter().filter(|step| !step.technique.is_single())), "{puzzle}");
    }
}

/// This player holds removals in their head until one gives a digit, and then writes only that digit.
#[test]
fn a_player_who_strikes_nothing_keeps_to_the_route() {
    for puzzle in hard_puzzles() {
        let (mut position, mut hints) = (start(&puzzle), Route::default());
        let planned = route(&position, NEVER).steps;
        let (known, mut count) = (hard_removals(&planned), 0);
        while let Ok(step) = hints.hint(&position, NEVER) {
            holds(&position, &step);
            let is_on_route = |removal| known.contains(removal);
            assert!(
                !is_hard(&step) || step.eliminations.is_empty() || hard_removals([&step]).iter().any(is_on_route),
                "{puzzle}: {}",
                step.text
            );
            position.apply(&step);
            if !step.placements.is_empty() {
                position = Position::new(&puzzle, position.digits());
            }
            count += 1;
            assert!(count < 1000, "{puzzle}");
        }
        assert_eq!(*position.digits(), solution(&puzzle));
    }
}

#[test]
fn a_step_is_not_given_once_its_digit_is_written() {
    let mut count = 0;
    for puzzle in hard_puzzles() {
        let walked = plan(&puzzle);
        let Some(last) = walked.iter().rposition(|(_, step)| step.placements.is_empty()) else { continue };
        let (mut hints, mut position) = (Route::default(), walked[last].0.clone());
        hints.path(&start(&puzzle), NEVER);
        let mut by_hand = walked[last + 1].1.clone();
        by_hand.eliminations.clear();
        position.apply(&by_hand);
        // If the digit does all that the step was for, singles finish the puzzle.
        if path(&position, NEVER).steps.iter().all(|step| step.technique.is_single()) {
            assert!(hints.hint(&position, NEVER).unwrap().technique.is_single());
            count += 1;
        } else {
            let rest = hints.path(&position, NEVER).steps;
            assert!(hard_part(&rest).0 <= 1, "{puzzle}");
        }
    }
    assert!(count > 5);
}

#[test]
fn hints_reach_the_solution_whatever_right_things_the_player_does() {
    let mut random = fastrand::Rng::with_seed(2);
    // One route serves them all, so it has to notice each new puzzle.
    let mut hints = Route::default();
    for puzzle in hard_puzzles() {
        let (mut position, solution) = (start(&puzzle), solution(&puzzle));
        let mut history = Vec::new();
        loop {
            let step = match hints.hint(&position, NEVER) {
                Ok(step) => step,
                Err(stop) => break assert_eq!(stop, Stop::Solved),
            };
            holds(&position, &step);
            history.push(position.clone());
            position.apply(&step);
            let Some(cell) = random.choice(!position.digits().filled()).filter(|_| !step.technique.is_single()) else {
                continue;
            };
            match random.u8(..6) {
                0 => position = Position::new(&puzzle, &position.digits().with(cell, solution.get(cell))),
                1 => position = history[history.len().saturating_sub(3)].clone(),
                _ => {
                    let wrong = position.candidates()[cell].iter().find(|&digit| Some(digit) != solution.get(cell));
                    if let Some(digit) = wrong {
                        position.eliminate(Candidate::new(cell, digit));
                    }
                }
            }
        }
    }
}

#[test]
fn a_player_far_ahead_gets_a_fresh_route() {
    let mut count = 0;
    for puzzle in hard_puzzles() {
        let (mut hints, solution) = (Route::default(), solution(&puzzle));
        hints.path(&start(&puzzle), NEVER);
        let (last, _) = plan(&puzzle).into_iter().rfind(|(_, step)| !step.technique.is_single()).unwrap();
        // A digit that the route places only after its last hard step, while earlier ones are still to be found.
        for cell in (!last.digits().filled()).iter().take(3) {
            let ahead = Position::new(&puzzle, &Grid::EMPTY.with(cell, solution.get(cell)));
            let fresh = route(&ahead, NEVER);
            let stuck = replay(&ahead, fresh.steps.clone()).into_iter().find(|(_, step)| !step.technique.is_single());
            if stuck.is_some_and(|(at, _)| !last.digits().filled().is_subset(at.digits().filled())) {
                assert!(hints.clone().path(&ahead, NEVER) == fresh, "{puzzle}");
                count += 1;
            }
        }
    }
    assert!(count > 5);
}

#[test]
fn a_single_needs_no_plan() {
    let position = start(&examples::needing(Technique::CellForcingChains));
    let mut hints = Route::default();
    assert!(hints.hint(&position, NEVER).unwrap().technique.is_single());
    assert_eq!(format!("{hints:?}"), format!("{:?}", Route::default()));
}

/// Wherever in the work a deadline falls, the answer is one of three, and never a half-planned route.
#[test]
fn a_planner_out_of_time_falls_back_on_the_simplest_step() {
    let position = examples::without_sets(&grid(INKALA));
    let (simplest, planned) = (hint(&position, NEVER), Route::default().hint(&position, NEVER));
    assert_ne!(simplest, planned);
    let mut answers = Vec::new();
    for milliseconds in (0..16).map(|doublings| 1 << doublings) {
        answers.push(Route::default().hint(&position, &Deadline::after(Duration::from_millis(milliseconds))));
        if answers.last() == Some(&planned) {
            break;
        }
    }
    assert!(answers.contains(&simplest));
    assert!(answers.iter().all(|answer| [&Err(Stop::Timeout), &simplest, &planned].contains(&answer)));
}

#[test]
fn mistakes_and_improper_grids_are_treated_as_by_the_simplest_path() {
    let wrong = Position::new(&grid(EASY), &grid(&EASY.replacen("53.", "531", 1)));
    let several = start(&grid(&INKALA.replacen('8', ".", 1)));
    for position in [wrong, several, start(&grid(&EASY.replacen("53.", "535", 1)))] {
        assert_eq!(route(&position, NEVER), path(&position, NEVER));
        assert_eq!(Route::default().hint(&position, NEVER), hint(&position, NEVER));
    }
}

#[test]
fn a_supposition_is_rated_as_a_dynamic_chain() {
    let puzzle = examples::needing(Technique::Nishio);
    assert!(rate(&puzzle, NEVER).unwrap().rating < Rating::from_tenths(85));
    let steps = route(&start(&puzzle), NEVER).steps;
    let step = steps.iter().find(|step| step.technique == Technique::Supposition).unwrap();
    assert!((85..=90).contains(&step.rating.tenths().unwrap()));
}

#[test]
fn no_hard_step_comes_while_an_easy_one_would_do_something() {
    use Technique::*;
    let easy = Vec::from_iter(Technique::ALL.iter().copied().filter(|technique| technique.is_easy()));
    assert!(
        [NakedSingle, Pointing, Claiming, NakedPair, HiddenPair, NakedTriple, HiddenTriple]
            .iter()
            .all(|one| easy.contains(one))
    );
    assert!(!easy.contains(&XWing) && !easy.contains(&NakedQuad));
    let mut hard_steps = 0;
    for off in [&[][..], &[Pointing], &[NakedPair, HiddenTriple, DirectPointing]] {
        for puzzle in hard_puzzles().chain([XWing, Swordfish, XyWing].map(examples::needing)) {
            let start = start(&puzzle).avoiding(off.iter().copied().collect());
            for found in [route(&start, NEVER), path(&start, NEVER)] {
                assert_eq!(found.stop, Stop::Solved);
                for (position, step) in replay(&start, found.steps) {
                    assert!(!off.contains(&step.technique));
                    if !step.technique.is_easy() {
                        let applies = |&&one: &&Technique| {
                            !off.contains(&one) && !steps_using(one, &position, NEVER).unwrap().is_empty()
                        };
                        assert_eq!(easy.iter().find(applies), None, "{puzzle}: {}", step.text);
                        hard_steps += 1;
                    }
                }
            }
        }
    }
    assert!(hard_steps > 100);
}

#[test]
fn a_supposition_is_shorter_than_any_chain_that_does_the_same() {
    let mut chains = 0;
    for (position, step) in hard_puzzles().flat_map(|puzzle| plan(&puzzle)) {
        chains += usize::from(matches!(step.technique, Technique::XyChain | Technique::ForcingChain));
        if step.technique == Technique::Supposition {
            let others = steps_using(Technique::ForcingChain, &position, NEVER).unwrap();
            let mut equals = others.iter().filter(|chain| chain.eliminations == step.eliminations);
            assert!(equals.all(|chain| digits_tried(chain) > digits_tried(&step)), "{}", position.digits());
        }
    }
    assert!(chains > 0);
}
