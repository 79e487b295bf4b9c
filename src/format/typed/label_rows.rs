//! Maps of regions or cages in text: nine rows of labels, alone or beside the clues, or 81 labels in one word.

use std::collections::VecDeque;

use super::cages::Cages;
use super::cells::is_frame;
use crate::format::symbols::characters;
use crate::format::token::Token;
use crate::format::variant::{self, Variant};
use crate::grid::Size;

/// The last nine lines that may be rows, with their numbers.
#[derive(Default)]
pub(super) struct LabelRows(VecDeque<(String, u64)>);

/// A map of nine rows.
pub(super) struct Map {
    pub(super) rules: Vec<Variant>,
    /// What it holds in place of those, if it is one of cages.
    pub(super) cages: Option<Cages>,
    pub(super) line: u64,
    /// Whether its lines hold nothing else.
    pub(super) stands_alone: bool,
}

fn is_label(label: &&str) -> bool {
    label.len() <= 2 && label.chars().all(|c| c.is_ascii_alphanumeric()) && !Token::of_word(label).is_blank()
}

/// The nine labels that a line ends with, as words or as letters, and whether they are all of it.
fn labels_in(line: &str) -> Option<(Vec<&str>, bool)> {
    let words: Vec<&str> = line.split(is_frame).filter(|word| !word.is_empty()).collect();
    let count = 9 / Some(words.last()?.len()).filter(|length| matches!(length, 3 | 9)).unwrap_or(1);
    let last = &words[words.len().checked_sub(count)?..];
    let labels: Vec<&str> =
        if count == 9 { last.to_vec() } else { last.iter().flat_map(|word| characters(word)).collect() };
    (labels.len() == 9).then_some((labels, words.len() == count))
}

impl LabelRows {
    /// Takes a line, and gives the map that it is the last row of. One of digits alone is left to be read as a grid.
    pub(super) fn take(&mut self, text: &str, line: u64) -> Option<Map> {
        if self.0.len() == 9 {
            self.0.pop_front();
        }
        self.0.push_back((text.to_owned(), line));
        let is_no_digit = |label: &&str| is_label(label) && !matches!(Token::of_word(label), Token::Clue(_));
        if self.0.len() < 9 || !labels_in(text)?.0.iter().any(is_no_digit) {
            return None;
        }
        let rows: Vec<(Vec<&str>, bool)> = self.0.iter().map(|(text, _)| labels_in(text)).collect::<Option<_>>()?;
        let labels: Vec<&str> = rows.iter().flat_map(|(labels, _)| labels.clone()).collect();
        // The last row of the clues joins nothing, and the same word may end every line.
        let starts_here =
            (0..9).any(|at| is_label(&labels[at]) && [at + 1, at + 9].iter().any(|&next| labels[next] == labels[at]));
        let rules = variant::drawn_by(&labels, is_label).filter(|_| starts_here && rows[0].0 != rows[8].0)?;
        let line = self.0[0].1;
        let cages = (rules == [Variant::killer()]).then(|| Cages::of_map(Size::CLASSIC, &labels, line));
        let map = Map { rules, cages, line, stands_alone: rows.iter().all(|&(_, is_all)| is_all) };
        self.0.clear();
        Some(map)
    }
}

/// The rules of a map that ends a line as 81 letters, or as a word of another size's regions, and the line without it.
pub(super) fn map_at_end(line: &str) -> Option<(Vec<Variant>, &str)> {
    let line = line.trim_end_matches(is_frame);
    let word = line.bytes().rev().take_while(u8::is_ascii_alphanumeric).count();
    let length = Size::with_area(word).unwrap_or_default().area();
    let (before, labels) = line.split_at(line.len() - Some(length).filter(|&length| length <= word)?);
    let labels = Some(labels).filter(|labels| length != 81 || labels.contains(char::is_alphabetic)).map(characters)?;
    let rules = variant::drawn_by(&labels, is_label)?;
    (length == 81 || matches!(rules[..], [Variant::Regions(_)])).then_some((rules, before))
}
