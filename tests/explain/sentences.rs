//! What steps say.

use sudoku_calc::explain::{Level, Step, Technique, hint, notation};
use sudoku_calc::text::{Language, Message};

use crate::check::{NEVER, start, walk};
use crate::common::{EASY, grid};
use crate::examples;

pub fn is_translated(message: &Message) {
    for &language in Language::ALL {
        let text = message.text(language);
        assert!(
            !text.is_empty() && !text.contains(['{', '\n']) && !text.contains("explain-") && !text.contains("  "),
            "{text}"
        );
        assert_eq!(text.contains(|c| c >= '\u{3000}'), language != Language::English, "{text}");
    }
}

/// Checks the text, and with `whole` the other stages and every line too.
pub fn reads_in_every_language(step: &Step, whole: bool) {
    is_translated(&step.text);
    if whole {
        step.reasons.iter().map(|reason| &reason.text).chain([&step.look, &step.idea()]).for_each(is_translated);
    }
}

#[test]
fn whole_paths_read_in_every_language() {
    for (_, step) in examples::all().flat_map(|puzzle| walk(&puzzle)) {
        reads_in_every_language(&step, !step.technique.is_single());
    }
}

#[test]
fn names_read_in_every_language() {
    for technique in Technique::ALL {
        assert_eq!(technique.message().to_string(), technique.name());
        is_translated(&technique.message());
    }
    Level::ALL.map(Level::message).iter().chain([&notation()]).for_each(is_translated);
}

fn first_hint(clues: &str) -> Step {
    hint(&start(&grid(clues)), NEVER).unwrap()
}

#[test]
fn the_three_stages_of_a_hint() {
    let step = first_hint(EASY);
    assert_eq!(step.look.to_string(), "Look at box 2.");
    assert_eq!(
        step.idea().to_string(),
        "Hidden single. A digit has only one place left in a row, column or box. It has to go somewhere, so it goes there."
    );
    assert_eq!(
        step.text.to_string(),
        "In box 2 only row 1, column 6 can take an 8, because the 8s already in row 3 and column 4 rule out every other blank."
    );
    assert_eq!(step.region, step.houses[0].cells());
}

#[test]
fn a_chain_is_told_link_by_link() {
    let mut steps = examples::all().flat_map(|puzzle| walk(&puzzle)).map(|(_, step)| step);
    let step = steps.find(|step| step.technique == Technique::ForcingChain).unwrap();
    let lines: Vec<String> = step.reasons.iter().map(|reason| reason.text.to_string()).collect();
    let expected = [
        "Suppose r2c1 is 2.",
        "Then r2c6 is 5: with 2 in r2c1, row 2 has no other place for 5.",
        "Then r7c6 is 8: with 5 in r2c6, column 6 has no other place for 8.",
        "Then r7c3 is 3: with 8 in r7c6, row 7 has no other place for 3.",
        "That is a contradiction: with 2 in r2c1 and 3 in r7c3, column 3 has no place for 2.",
    ];
    assert_eq!(lines, expected);
}
