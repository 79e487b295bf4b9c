//! The letters of a page, put together into words and lines.

use hayro::kurbo::{Point, Rect};

use super::pixels::{CONTRAST, Pixels};
use crate::format::Reader;
use crate::grid::FEWEST_PROPER_CLUES;
use crate::puzzle::Puzzle;
use crate::text::one_line;

/// A wider gap is a space. It is measured in the size of the type.
const SPACE: f64 = 0.15;
/// A wider gap parts the number of a puzzle from its name, and that from any remark.
const TAB: f64 = 0.6;
/// The baseline of a caption lies no further above its grid.
const CAPTION_REACH: f64 = 2.5;
const LONGEST_CAPTION: usize = 200;

pub(super) struct Letter {
    /// U+FFFD if the font does not tell.
    pub(super) text: String,
    pub(super) ink: Rect,
    /// Where it starts on its baseline.
    pub(super) origin: Point,
    /// How far right the next would start, if it is upright.
    pub(super) end: f64,
    pub(super) style: Style,
    /// How many quarter turns clockwise would make it upright.
    pub(super) turns: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Style {
    pub(super) font: u128,
    pub(super) grey: u8,
    pub(super) size: u32,
}

impl Letter {
    /// Whether it shows. Answers are sometimes hidden in white type, or under a white box.
    pub(super) fn is_seen_in(&self, pixels: &Pixels) -> bool {
        let margin = self.ink.size().max_side() / 4.0 + 1.0;
        let ground = pixels.ground(self.ink.inflate(margin, margin));
        let stands_out = |grey: u8| grey.abs_diff(ground) >= CONTRAST;
        stands_out(self.style.grey) && pixels.greys(self.ink).any(|(_, grey)| stands_out(grey))
    }

    pub(super) fn is_digit(&self) -> bool {
        self.text.chars().all(char::is_numeric)
    }

    /// Whether there is a gap of more than `sizes` of its type before `next`.
    fn is_apart_from(&self, next: &Self, sizes: f64) -> bool {
        next.origin.x - self.end > sizes * f64::from(self.style.size)
    }
}

/// The letters from left to right. One that is drawn twice to look bold counts once.
pub(super) fn in_order(mut letters: Vec<&Letter>) -> Vec<&Letter> {
    letters.sort_by(|a, b| a.origin.x.total_cmp(&b.origin.x));
    letters.dedup_by(|a, b| a.text == b.text && b.ink.contains(a.ink.center()));
    letters
}

pub(super) fn ink_of(letters: &[&Letter]) -> Option<Rect> {
    letters.iter().map(|letter| letter.ink).reduce(|all, ink| all.union(ink))
}

/// The upright ones among `letters` as lines, from the top.
fn lines<'a>(letters: impl Iterator<Item = &'a Letter>) -> Vec<Vec<&'a Letter>> {
    let mut letters = Vec::from_iter(letters.filter(|letter| letter.turns == 0));
    letters.sort_by(|a, b| a.origin.y.total_cmp(&b.origin.y));
    let is_level = |a: &&Letter, b: &&Letter| b.origin.y - a.origin.y < 0.3 * f64::from(a.style.size);
    letters.chunk_by(is_level).map(|line| in_order(line.to_vec())).collect()
}

fn words<'a>(line: &'a [&'a Letter]) -> impl Iterator<Item = &'a [&'a Letter]> {
    line.chunk_by(|a, b| !a.is_apart_from(b, SPACE))
}

pub(super) fn spelt(word: &[&Letter]) -> String {
    word.iter().map(|letter| letter.text.as_str()).collect()
}

fn written(line: &[&Letter]) -> String {
    Vec::from_iter(words(line).map(spelt)).join(" ")
}

fn lone_digits(line: &[&Letter]) -> usize {
    words(line).filter(|word| matches!(word, [only] if only.is_digit())).count()
}

/// Whether many lines hold nothing but lone digits and signs, as the rows of a grid do.
pub(super) fn has_grid_of_digits(letters: &[Letter]) -> bool {
    let rows = lines(letters.iter()).into_iter().filter(|line| !spelt(line).contains(char::is_alphabetic));
    rows.map(|row| lone_digits(&row)).filter(|&count| count > 1).sum::<usize>() >= FEWEST_PROPER_CLUES
}

/// The line just above `grid`, without a number that stands apart before it or a remark in smaller type.
pub(super) fn caption(letters: &[Letter], grid: Rect) -> String {
    let is_above =
        |letter: &&Letter| (0.0..CAPTION_REACH * f64::from(letter.style.size)).contains(&(grid.y0 - letter.origin.y));
    let line = lines(letters.iter().filter(is_above)).pop().unwrap_or_default();
    let is_over_grid =
        |part: &&[&Letter]| ink_of(part).is_some_and(|ink| grid.x0 - 10.0 < ink.x0 && ink.x1 < grid.x1 + 10.0);
    let parts = Vec::from_iter(line.chunk_by(|a, b| !a.is_apart_from(b, TAB)).filter(is_over_grid));
    let is_number = |part: &&&[&Letter]| part.iter().all(|letter| letter.is_digit());
    let name = parts.iter().skip_while(is_number).filter(|part| part[0].style.size >= parts[0][0].style.size);
    let name = Vec::from_iter(name.map(|part| written(part))).join(" ");
    if name.contains(char::REPLACEMENT_CHARACTER) { String::new() } else { one_line(&name, LONGEST_CAPTION) }
}

/// The puzzles that are typed out, as in a printed text file, each with the lines that it takes.
pub(super) fn typed_puzzles(letters: &[Letter]) -> Vec<(Rect, Puzzle)> {
    let lines = lines(letters.iter());
    let text: String = lines.iter().map(|line| written(line) + "\n").collect();
    let records = Reader::new(text.as_bytes()).flatten().filter(|record| record.assumption.is_none());
    let placed = records.filter_map(|record| {
        let (clues, rest) = (record.puzzle.clues, lines.get((record.line as usize).saturating_sub(1)..)?);
        let digits = rest.iter().flatten().filter(|letter| letter.is_digit() && letter.text != "0");
        let area = ink_of(&Vec::from_iter(digits.copied().take(clues.filled().len())))?;
        (clues.filled().len() >= FEWEST_PROPER_CLUES && !clues.has_conflict()).then_some((area, record.puzzle))
    });
    placed.collect()
}
