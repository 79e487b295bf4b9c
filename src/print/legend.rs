//! The rules that a booklet prints, and the page for each.

use super::options::Options;
use crate::generate::{Kind, Variant};
use crate::grid::{Numerals, Size};
use crate::puzzle::Puzzle;
use crate::rules::{Rule, Rules};
use crate::text::{Language, Message, Value, message};

/// The puzzles that share a paragraph.
#[derive(PartialEq)]
enum Group {
    /// All of a kind that has a name, in any size that has the same houses.
    Named(Variant, Message),
    /// Those on one page that have the same words.
    OnPage(usize, Vec<String>),
}

struct Paragraph {
    group: Group,
    page: usize,
    /// What its puzzles are called in their captions.
    labels: Vec<String>,
    sentences: Vec<String>,
}

/// The words that came with the puzzle, or else ours for its rules.
pub(super) fn sentences(puzzle: &Puzzle, language: Language) -> Vec<String> {
    match puzzle.rules_text.trim() {
        "" => {
            // On paper, a kropki usually shows every dot, and a reader would draw conclusions from an edge without one.
            let (draft, is_dot) = (puzzle.rules.draft(), |rule: &Rule| matches!(rule, Rule::Dot(_)));
            let has_only_dots = !draft.extra.is_empty() && draft.extra.iter().all(is_dot);
            let all = draft.sentences().into_iter().chain(has_only_dots.then(|| message!("rule-some-dots")));
            all.map(|sentence| sentence.text(language)).collect()
        }
        text => text.lines().map(str::to_owned).collect(),
    }
}

/// Whether everybody knows its rules, if it is printed on its own.
pub(super) fn is_plain(puzzle: &Puzzle) -> bool {
    puzzle.rules_text.is_empty() && puzzle.rules == Rules::plain(puzzle.rules.size())
}

/// Whether a booklet of these needs no word about rules.
pub(super) fn are_all_classic(puzzles: &[Puzzle]) -> bool {
    puzzles.iter().all(|puzzle| puzzle.rules.is_classic() && is_plain(puzzle))
}

/// The kind that its caption can name, so that the reader finds its rules.
pub(super) fn kind_of(puzzle: &Puzzle) -> Option<Kind> {
    Kind::of(&puzzle.rules).filter(|_| !puzzle.has_unread_rules())
}

/// For each page, the rules of the kinds that first appear on it, and those of its puzzles whose kind has no name.
pub(super) fn by_page(puzzles: &[Puzzle], options: &Options) -> Vec<Vec<String>> {
    let (per_page, language) = (options.per_page.count(), options.language);
    let (mut paragraphs, mut small_sizes) = (Vec::<Paragraph>::new(), Vec::new());
    for (index, puzzle) in puzzles.iter().enumerate() {
        let (page, size, mut sentences) = (index / per_page, puzzle.rules.size(), sentences(puzzle, language));
        if size > Size::CLASSIC && options.numerals.for_size(size) == Numerals::Letters {
            sentences.push(message!("print-letters").text(language));
        }
        let (group, label) = match (kind_of(puzzle), puzzle.rules.draft().sentences().into_iter().next()) {
            (Some(kind), Some(houses)) => (Group::Named(kind.variant, houses), kind.message().text(language)),
            _ => (Group::OnPage(page, sentences.clone()), (index + 1).to_string()),
        };
        if size < Size::CLASSIC && !small_sizes.contains(&size) {
            small_sizes.push(size);
            sentences.push(message!("print-digits", size = size, highest = size.side()).text(language));
        }
        match paragraphs.iter_mut().find(|paragraph| paragraph.group == group) {
            Some(known) => {
                add_new(&mut known.labels, [label]);
                add_new(&mut known.sentences, sentences);
            }
            None => paragraphs.push(Paragraph { group, page, labels: vec![label], sentences }),
        }
    }
    let mut pages = vec![Vec::new(); puzzles.len().div_ceil(per_page)];
    for Paragraph { page, labels, sentences, .. } in paragraphs {
        let rules = sentences.join(if language == Language::English { " " } else { "" });
        pages[page].push(message!("print-rules", puzzles = Value::all_of(labels), rules = rules).text(language));
    }
    pages
}

fn add_new(known: &mut Vec<String>, texts: impl IntoIterator<Item = String>) {
    for text in texts {
        if !known.contains(&text) {
            known.push(text);
        }
    }
}
