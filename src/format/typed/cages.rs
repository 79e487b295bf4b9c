//! The cages of a killer in text: a map of labels and then their sums, or one cage a line.

use crate::format::found::Found;
use crate::format::token::Token;
use crate::format::variant::Variant;
use crate::grid::{Cell, CellSet, Size};
use crate::rules::{Cage, MOST_RULES, Regions};

/// The cages that have been read so far.
pub(super) struct Cages {
    line: u64,
    /// The labels of the map that have no sum yet.
    outlines: Vec<(String, CellSet)>,
    cages: Vec<Cage>,
    /// Whether they are cages for sure, and not a remark such as `r1c3=4`.
    is_certain: bool,
    /// Whether a cage could not be read.
    has_lost_one: bool,
}

fn words_of(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty() && !word.eq_ignore_ascii_case("cage"))
}

impl Cages {
    pub(super) fn of_map(size: Size, labels: &[&str], line: u64) -> Self {
        let labelled = |cells: CellSet| Some((labels[size.position(cells.first()?)].to_owned(), cells));
        let outlines = Regions::labelled(size, labels).cells(size).into_iter().filter_map(labelled).collect();
        Self { line, outlines, cages: Vec::new(), is_certain: true, has_lost_one: false }
    }

    /// The list that starts here, if the line is a sum and the names of cells, as in `15: r1c1 r1c2`.
    pub(super) fn of_line(text: &str, line: u64) -> Option<Self> {
        // In `A1+A2=15` the letter may be the row or the column.
        let is_unclear = |word: &&str| matches!(word.as_bytes(), [b'A'..=b'I' | b'a'..=b'i', b'1'..=b'9']);
        let has_name = |text: &str| {
            text.as_bytes().windows(2).any(|pair| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit())
        };
        let cell = |word: &str| Size::LARGEST.cell_named(word);
        let words =
            Some(text).filter(|text| text.len() < 150 && has_name(text) && !text.contains('<')).map(words_of)?;
        let (names, others): (Vec<&str>, Vec<&str>) = words.partition(|word| is_unclear(word) || cell(word).is_some());
        let [sum] = others[..] else { return None };
        let sum: u16 = sum.parse().ok().filter(|_| !names.is_empty())?;
        let cells: Option<Vec<Cell>> = names.iter().map(|name| cell(name)).collect();
        let is_certain = names.len() > 1 && sum >= 10;
        let cages = Vec::from_iter(cells.map(|cells| Cage { sum: Some(sum), cells: cells.into_iter().collect() }));
        Some(Self { line, outlines: Vec::new(), has_lost_one: cages.is_empty(), cages, is_certain })
    }

    pub(super) fn is_certain(&self) -> bool {
        self.is_certain
    }

    /// Takes a line if it goes on with the cages, and tells whether it did.
    pub(super) fn take(&mut self, text: &str) -> bool {
        if let Some(mut next) = Self::of_line(text, self.line).filter(|_| self.outlines.is_empty()) {
            self.cages.append(&mut next.cages);
            self.cages.truncate(MOST_RULES + 1);
            self.is_certain |= next.is_certain || self.cages.iter().filter(|cage| cage.cells.len() > 1).count() > 3;
            self.has_lost_one |= next.has_lost_one;
            return true;
        }
        if self.outlines.is_empty() {
            let is_damaged = self.is_certain && words_of(text).any(|word| Size::LARGEST.cell_named(word).is_some());
            self.has_lost_one |= is_damaged;
            return is_damaged;
        }
        let words: Vec<&str> = words_of(text).collect();
        let place = |label: &str| self.outlines.iter().position(|(own, _)| own == label);
        let (pairs, rest) = words.as_chunks::<2>();
        let is_numbered = words.first().is_some_and(|label| label.parse::<u16>().is_ok());
        let are_sums = rest.is_empty()
            && pairs.first().is_some_and(|[label, sum]| place(label).is_some() && sum.parse::<u16>().is_ok())
            && (!is_numbered || text.contains(['=', ':']));
        for [label, sum] in pairs.iter().filter(|_| are_sums) {
            match (self.outlines.iter().position(|(own, _)| own == label), sum.parse()) {
                (Some(at), Ok(sum)) => self.cages.push(Cage { sum: Some(sum), cells: self.outlines.remove(at).1 }),
                _ => self.has_lost_one = true,
            }
        }
        // A heading may stand over the sums.
        are_sums
            || self.cages.is_empty()
                && matches!(words[..], [word] if word.len() > 3 && word.chars().all(char::is_alphabetic))
    }

    /// The map, now that no more belongs to it.
    pub(super) fn found(self) -> Option<Found> {
        let lacks_a_sum = self.outlines.iter().any(|(label, _)| !Token::of_word(label).is_blank());
        let rules = match self.has_lost_one || lacks_a_sum {
            true => vec![Variant::killer()],
            false => self.cages.into_iter().map(Variant::from).collect(),
        };
        self.is_certain.then_some(Found::Map(rules, self.line))
    }
}
