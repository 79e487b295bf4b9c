//! Text beside a frame, as a program in a terminal has its keys or a clock beside the grid.

use std::ops::Range;

use crate::format::token::is_cell;

/// The columns that the last rule of a frame spans.
#[derive(Default)]
pub(super) struct Frame(Option<Range<usize>>);

impl Frame {
    /// The part of a line that is inside the frame, or all of it if the line is not part of one.
    pub(super) fn inside<'a>(&mut self, line: &'a str) -> &'a str {
        let is_rule = |word: &&str| {
            word.len() >= 13 && word.starts_with('+') && word.ends_with('+') && word.chars().all(|c| "+-=".contains(c))
        };
        let rules = || line.split(' ').filter(is_rule);
        if let Some((first, last)) = rules().next().zip(rules().next_back()) {
            self.0 = line.find(first).zip(line.rfind(last)).map(|(start, at)| start..at + last.len());
        }
        let is_side = |byte: Option<u8>| byte.is_some_and(|byte| b"|+".contains(&byte));
        let framed = self.0.clone().and_then(|columns| {
            let (inside, after) = (line.get(columns.clone())?, &line[columns.end..]);
            let is_whole = is_side(inside.bytes().next()) && is_side(inside.bytes().last()) && !after.contains('|');
            is_whole.then_some(inside)
        });
        self.0.take_if(|_| framed.is_none());
        // A frame without sides ends where words stand well apart from it.
        let last = line.rfind(['|', '+']).unwrap_or(line.len());
        let is_before_words = |at: &usize| {
            line.get(*at..)
                .and_then(|rest| rest.strip_prefix("  "))
                .is_some_and(|rest| rest.starts_with(|c: char| c.is_alphabetic() && !is_cell(c)))
        };
        framed.unwrap_or_else(|| (last + 6..line.len()).find(is_before_words).map_or(line, |end| &line[..end]))
    }
}
