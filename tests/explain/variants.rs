//! Hints for variants and other sizes.

use std::time::Duration;

use fastrand::Rng;
use sudoku_calc::explain::Technique::*;
use sudoku_calc::explain::{
    self, Candidate, Claim, Inference, Level, Position, Question, Route, Step, Stop, Technique, TechniqueSet,
};
use sudoku_calc::grid::{Grid, Size};
use sudoku_calc::rules::{DoubleArrow, Draft, Gesture, RegionSum, Rule, Rules, Tool, Zipper, iss};
use sudoku_calc::solver::{Deadline, Verdict, solutions_under, solve_under};

use crate::check::{NEVER, agrees_with, holds, solution_of};
use crate::checker::check;
use crate::sentences::{is_translated, reads_in_every_language};
use crate::{examples, random};

/// Checks steps that follow one another, and gives where they end and the techniques that they use.
pub fn checked(start: &Position, steps: &[Step]) -> (Position, TechniqueSet) {
    let (mut position, mut used) = (start.clone(), TechniqueSet::EMPTY);
    let solution = steps.first().map(|_| solution_of(start));
    for step in steps {
        holds(&position, step);
        solution.iter().for_each(|solution| agrees_with(solution, step));
        if !used.contains(step.technique) {
            reads_in_every_language(step, step.reasons.len() < 50);
        }
        used.insert(step.technique);
        position.apply(step);
    }
    (position, used)
}

fn start(line: &str) -> Position {
    let (rules, clues) = iss::read(line).unwrap();
    Position::under(&rules, &clues, &Grid::EMPTY)
}

/// The start of a puzzle with one solution and no clue to spare, if the rules have any solution.
fn proper(rng: &mut Rng, draft: Draft) -> Option<Position> {
    let rules = Rules::new(draft).ok()?;
    let mut clues = solve_under(&rules, &Grid::empty(rules.size()), 1, NEVER).solution?;
    for cell in random::shuffled_cells(rng, rules.size()) {
        if solve_under(&rules, &clues.with(cell, None), 2, NEVER).verdict == Verdict::Unique {
            clues.set(cell, None);
        }
    }
    Some(Position::under(&rules, &clues, &Grid::EMPTY))
}

/// Whether it is a line with a cell on both sides of a sum. That cell drops out, which the checker does not follow.
fn crosses_itself(rule: &Rule) -> bool {
    let length = match rule {
        Rule::Zipper(Zipper(line)) | Rule::DoubleArrow(DoubleArrow(line)) | Rule::RegionSum(RegionSum(line)) => {
            line.len()
        }
        Rule::Arrow(arrow) => arrow.bulb.len() + arrow.shaft.len(),
        _ => 0,
    };
    length > rule.cells().len()
}

/// Small puzzles with several rules of each tool, and mixtures of cages, regions and further houses.
fn small_puzzles(seed: u64) -> Vec<Position> {
    let (mut rng, mut puzzles) = (Rng::with_seed(seed), Vec::new());
    let is_usable = |draft: &Draft| {
        let rules = Rules::new(draft.clone()).unwrap();
        !draft.extra.iter().any(crosses_itself)
            && solve_under(&rules, &Grid::empty(draft.size), 1, NEVER).solution.is_some()
    };
    for size in [4, 6, 6].map(|side| Size::new(side).unwrap()) {
        for tool in Tool::all() {
            let mut draft = Draft::plain(size);
            for _ in 0..if tool.gesture() == Gesture::Switch { 1 } else { size.side() } {
                random::add_rule(&mut rng, &mut draft, tool, is_usable);
            }
            puzzles.extend(proper(&mut rng, draft));
        }
        for _ in 0..20 {
            let (draft, _) = random::puzzle(&mut rng, size);
            puzzles.extend(proper(&mut rng, draft));
        }
    }
    puzzles
}

#[test]
fn every_rule_is_explained_to_the_end_by_steps_that_hold() {
    let mut used = TechniqueSet::EMPTY;
    for start in small_puzzles(1) {
        for path in [explain::route(&start, NEVER), explain::path(&start, NEVER)] {
            let (end, own) = checked(&start, &path.steps);
            assert_eq!((path.stop, *end.digits()), (Stop::Solved, solution_of(&start)));
            own.iter().for_each(|technique| used.insert(technique));
        }
    }
    for technique in [LastCell, OneRule, NeededDigit, CommonPeer, Supposition] {
        assert!(used.contains(technique), "{technique}");
    }
}

#[test]
fn with_several_solutions_each_step_holds_in_all() {
    let mut steps = 0;
    for start in small_puzzles(2).into_iter().step_by(2) {
        let Some(cell) = start.clues().filled().first() else { continue };
        let (rules, clues) = (start.rules(), start.clues().with(cell, None));
        let open = Position::under(rules, &clues, &Grid::EMPTY);
        let route = explain::route(&open, NEVER);
        assert_eq!(route.stop, Stop::SeveralSolutions, "{}", iss::write(rules, &clues));
        checked(&open, &route.steps);
        for solution in solutions_under(rules, &clues, 20, NEVER) {
            route.steps.iter().for_each(|step| agrees_with(&solution, step));
        }
        steps += route.steps.len();
    }
    assert!(steps > 200);
}

#[test]
fn questions_about_a_variant_get_answers_that_hold() {
    let mut rng = Rng::with_seed(3);
    for start in small_puzzles(3).into_iter().step_by(3) {
        let (solution, line) = (solution_of(&start), iss::write(start.rules(), start.clues()));
        let cell = rng.choice(start.digits().blanks()).unwrap();
        let answer = explain::why(&start, Question::Cell(cell), NEVER).unwrap();
        assert_eq!(checked(&answer.start, &answer.steps).0.digits().get(cell), solution.get(cell), "{line}");
        is_translated(&answer.conclusion);

        for wrong in solution.size().digits().filter(|&digit| solution.get(cell) != Some(digit)).take(2) {
            let mistaken = Position::under(start.rules(), start.clues(), &start.clues().with(cell, Some(wrong)));
            let answer = explain::why_wrong(&mistaken, cell, NEVER).unwrap();
            assert_eq!(answer.claim, Claim::IsNot(Candidate::new(cell, wrong)), "{line}");
            is_translated(&answer.conclusion);
            let mut position = answer.start.clone();
            for step in &answer.steps {
                assert_eq!(check(&position, step), Ok(()), "{line}: {}", step.text);
                position.apply(step);
            }
            assert!(!position.candidates()[cell].contains(wrong), "{line}");
        }

        let groups = explain::all_steps(&start, NEVER).unwrap();
        assert!(!groups.is_empty(), "{line}");
        groups.iter().flat_map(|group| group.steps.iter().take(3)).for_each(|each| holds(&start, &each.step));
    }
}

#[test]
fn the_checker_misses_no_line_about_a_rule() {
    let mut lines = 0;
    for mut position in small_puzzles(4) {
        for step in explain::route(&position, NEVER).steps {
            for (index, reason) in step.reasons.iter().enumerate() {
                if matches!(reason.inference, Inference::Demand { .. } | Inference::Broken { .. }) {
                    let mut tampered = step.clone();
                    tampered.reasons.remove(index);
                    assert!(check(&position, &tampered).is_err(), "{}", reason.text);
                    lines += 1;
                }
            }
            position.apply(&step);
        }
    }
    assert!(lines > 20, "{lines}");
}

#[test]
fn each_step_shows_its_arithmetic_or_its_rule() {
    let first = |technique: Technique, line: &str| {
        let step = explain::hint_using(technique, &start(line), NEVER).unwrap().unwrap();
        holds(&start(line), &step);
        step.text.to_string()
    };
    let box_of_cages = ".Cage~6~R1C1~R1C2~R1C3.Cage~15~R2C1~R2C2~R2C3.Cage~17~R3C1~R3C2.Cage~10~R3C3~R3C4";
    assert_eq!(
        first(RuleOf45, box_of_cages),
        "The cages inside box 1 add up to 38. The box adds up to 45, so r3c3 is 7."
    );
    assert_eq!(
        first(LastCell, ".Cage~11~R1C1~R1C2.~R1C1_4"),
        "The cage at r1c1 adds up to 11 in 2 cells. With 4 in r1c1, that leaves 7. So r1c2 is 7."
    );
    assert_eq!(
        first(OnlyCombination, ".Cage~17~R1C1~R1C2"),
        "The cage at r1c1 adds up to 17 in 2 cells. The only combination that fits is 8+9. So r1c1 and r1c2 can only be 8 or 9."
    );
    assert_eq!(
        first(CageCombinations, ".Cage~14~R1C1~R1C2"),
        "The cage at r1c1 adds up to 14 in 2 cells. The combination can still be 5+9 or 6+8. So r1c1 and r1c2 can only be 5, 6, 8 or 9."
    );
    assert!(first(NeededDigit, ".Cage~8~R1C1~R1C2~R1C3").contains("1+2+5 or 1+3+4. Every way that is left puts 1 in"));
    assert_eq!(
        first(OneRule, ".Thermo~R4C2~R4C3~R4C4~R4C5"),
        "Three cells of the thermometer come after r4c2, so it is at most 6. Likewise, r4c3 is at most 7 and r4c4 is at most 8."
    );
    assert!(
        first(OneRule, ".BlackDot~R1C1~R1C2")
            .starts_with("The black dot between r1c1 and r1c2 makes one of them twice")
    );
    assert!(
        first(OneRule, ".Arrow~R1C1~R1C2~R1C3").starts_with("The arrow makes r1c2 and r1c3 add up to the digit in")
    );
}

#[test]
fn a_bound_on_a_thermometer_counts_all_the_cells_beyond() {
    let steps = explain::steps_using(OneRule, &start(".Thermo~R4C2~R4C3~R4C4~R4C5"), NEVER).unwrap();
    assert_eq!(Vec::from_iter(steps.iter().map(|step| step.eliminations.len())), [6, 6]);
}

#[test]
fn no_uniqueness_argument_is_used_under_a_further_rule() {
    for technique in [UniqueRectangle, UniqueLoop, BivalueUniversalGrave, HiddenRectangle, AvoidableRectangle] {
        let (classic, _) = examples::lesson(technique).remove(0);
        let (cell, digit) = solution_of(&classic).digits().next().unwrap();
        let (rules, _) = iss::read(&format!(".Cage~{digit}~{}", cell.to_string().to_uppercase())).unwrap();
        let mut variant = Position::under(&rules, classic.clues(), classic.digits());
        for cell in classic.digits().blanks() {
            let struck = variant.candidates()[cell] - classic.candidates()[cell];
            struck.iter().for_each(|digit| variant.eliminate(Candidate::new(cell, digit)));
        }
        assert_eq!(explain::steps_using(technique, &variant, NEVER), Ok(Vec::new()), "{technique}");
    }
}

#[test]
fn a_level_is_the_lowest_whose_techniques_solve_the_puzzle() {
    let mut levels = Vec::new();
    for start in small_puzzles(5).into_iter().filter(|start| !start.rules().is_classic()) {
        let (rules, clues) = (start.rules(), start.clues());
        let grade = explain::grade(rules, clues, NEVER).unwrap();
        for ceiling in Level::ALL.into_iter().filter(|&level| level != Level::Extreme) {
            let expected = Some(grade).filter(|grade| grade.level <= ceiling);
            assert_eq!(explain::grade_up_to(rules, clues, ceiling, NEVER), expected, "{}", iss::write(rules, clues));
        }
        levels.push(grade.level);
    }
    assert!([Level::Easy, Level::Medium, Level::Hard, Level::Expert].iter().all(|level| levels.contains(level)));
    let open = start(".Cage~17~R1C1~R1C2");
    assert_eq!(explain::grade(open.rules(), open.clues(), NEVER), Err(Verdict::Multiple));
}

#[test]
fn past_its_time_the_planner_says_so() {
    let (position, _) = examples::lesson(InniesAndOuties).remove(0);
    assert_eq!(Route::default().hint(&position, &Deadline::after(Duration::ZERO)), Err(Stop::Timeout));
}

#[test]
fn a_step_gives_the_reason_for_each_removal_and_says_is_only_of_a_digit_that_it_places() {
    let text =
        |technique, line: &str| explain::hint_using(technique, &start(line), NEVER).unwrap().unwrap().text.to_string();
    let dot = text(OneRule, ".Shape~6x6.WhiteDot~R1C1~R1C2.~R5C1_5");
    assert!(dot.contains("Here r1c1 can only be 1, 2, 3, 4 or 6."), "{dot}");
    let cage = text(OnlyCombination, ".Cage~17~R1C1~R1C2.~R5C1_9");
    assert!(cage.ends_with("So r1c1 can only be 8; r1c2 can only be 9."), "{cage}");
}

#[test]
fn the_hints_of_an_easy_killer_look_at_one_cage_at_a_time() {
    use sudoku_calc::generate::{Generator, Kind, Series, Variant};
    let killer = Kind { variant: Variant::Killer, size: Size::CLASSIC };
    let series = Series::new(Generator::new(explain::Level::Easy, 1), &[killer], 6).unwrap();
    for number in 0..6 {
        let start = Position::from(&series.puzzle(number, NEVER).unwrap());
        let route = explain::route(&start, NEVER);
        let is_easy =
            |used: Technique| used.is_single() || [LastCell, OnlyCombination, CageCombinations].contains(&used);
        assert!(route.stop == Stop::Solved && checked(&start, &route.steps).1.iter().all(is_easy), "{number}");
    }
}
