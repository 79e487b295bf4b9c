//! Finishing a puzzle from a setter's link. Its text may give a rule another meaning, and it may carry its solution.

use std::mem::discriminant;

use super::game::{self, Game, Refusal};
use super::sketch;
use crate::format::limits;
use crate::format::pairing::clashing_in_lines;
use crate::format::variant::{self, Variant};
use crate::grid::Grid;
use crate::puzzle::{MOST_DRAWINGS, Puzzle};
use crate::rules::{Draft, MOST_RULES, Regions, Rule, Rules};
use crate::solver::{Deadline, Verdict, solve_under};

const VERY_MANY: u64 = 1000;

/// The key and the text of a cage that holds a title, a message or the like, which SudokuPad keeps as `key: text`.
pub(super) fn message_in(cage_value: &str) -> Option<(&str, &str)> {
    let is_key = |key: &str| ["title", "author", "rules", "solution"].contains(&key) || key.starts_with("msg");
    cage_value.split_once(':').filter(|(key, _)| is_key(key)).map(|(key, text)| (key, text.trim()))
}

/// Keeps the solution that a link carries as a word for each cell. Any sign stands for a cell that is not checked.
pub(super) fn keep_answer(puzzle: &mut Puzzle, words: &[impl AsRef<str>]) {
    let size = puzzle.clues.size();
    let mut answer = Grid::empty(size);
    for (cell, word) in size.cells().zip(words).filter(|_| words.len() == size.area()) {
        let word = word.as_ref();
        let digit =
            word.parse().ok().and_then(|value| size.digit(value)).or_else(|| size.digit_from_char(word.parse().ok()?));
        if digit.is_none() && word != "0" && word.contains(char::is_alphanumeric) {
            return puzzle.add_unread_rule("digits");
        }
        answer.set(cell, digit);
    }
    puzzle.answer = Some(answer).filter(|answer| !answer.is_empty());
}

/// The puzzle with its rules. With a text beside them, those that cannot hold or that the carried solution breaks
/// mean something else, and are only drawn.
pub(super) fn finish(mut puzzle: Puzzle, variants: Vec<Variant>) -> Game {
    let size = puzzle.clues.size();
    let (draft, _) = variant::drafted(Draft::plain(size), variants);
    if draft.extra.len() > MOST_RULES {
        return Err(Refusal::TooLarge);
    }
    puzzle.rules = Rules::as_drawn(draft);
    let answer = puzzle.answer.filter(|answer| puzzle.rules.has_clash(answer) && clashing_in_lines(answer).is_empty());
    if puzzle.has_unread_rules() && (puzzle.rules.fault().is_some() || answer.is_some()) {
        set_aside_broken_rules(&mut puzzle, answer);
    }
    if puzzle.drawings.len() > MOST_DRAWINGS {
        return Err(Refusal::TooLarge);
    }
    game::unless_faulty(puzzle)
}

/// Makes drawings of the rules that cannot hold, or that `answer` breaks, unless they give one solution as they are.
fn set_aside_broken_rules(puzzle: &mut Puzzle, answer: Option<Grid>) {
    let (draft, size, clues) = (puzzle.rules.draft().clone(), puzzle.rules.size(), puzzle.clues);
    let holds = |draft: Draft| Rules::new(draft).is_ok_and(|rules| !answer.is_some_and(|grid| rules.has_clash(&grid)));
    let has_regions = holds(Draft { extra: Vec::new(), ..draft.clone() });
    let regions = if has_regions { draft.regions.clone() } else { Regions::None };
    let with = |extra: Vec<Rule>| Draft { size, regions: regions.clone(), extra };
    let (sound, broken): (Vec<Rule>, Vec<Rule>) =
        draft.extra.iter().cloned().partition(|rule| holds(with(vec![rule.clone()])));
    let is_of_sound_kind = |rule: &&Rule| broken.iter().all(|other| discriminant(other) != discriminant(*rule));
    let of_sound_kinds = Rules::as_drawn(with(sound.iter().filter(is_of_sound_kind).cloned().collect()));

    let search = |rules: &Rules, limit: u64| solve_under(rules, &clues, limit, &Deadline::after(limits::SEARCH));
    let is_proper = |rules: &Rules| matches!(search(rules, 2).verdict, Verdict::Unique | Verdict::Timeout);
    if is_proper(&puzzle.rules) {
        // A misread rule may pick the wrong one of a few solutions, but hardly just one of very many. Then the carried
        // grid dates from before the setter added that rule.
        if search(&of_sound_kinds, VERY_MANY).count == VERY_MANY {
            puzzle.answer = None;
            puzzle.add_unread_rule("solution");
        }
        return;
    }
    // Unless the rest is a whole puzzle, the other clues of a broken kind have its new meaning too.
    puzzle.rules = Some(Rules::as_drawn(with(sound))).filter(is_proper).unwrap_or(of_sound_kinds);
    let extra = draft.extra.iter().filter(|rule| !puzzle.rules.draft().extra.contains(rule)).cloned().collect();
    let drawn = Draft { size, regions: if has_regions { Regions::None } else { draft.regions }, extra };
    puzzle.drawings.extend(sketch::of_rules(&drawn));
    let names = drawn.extra.iter().map(|rule| rule.name().to_string());
    (!has_regions)
        .then(|| "regions".to_owned())
        .into_iter()
        .chain(names)
        .for_each(|name| puzzle.add_unread_rule(&name));
}

/// The words of a solution that is written as one string.
pub(super) fn words_of_answer(text: &str) -> Vec<String> {
    if text.contains(',') {
        return text.split(',').map(|word| word.trim().to_owned()).collect();
    }
    text.chars().filter(|c| !c.is_whitespace()).map(String::from).collect()
}
