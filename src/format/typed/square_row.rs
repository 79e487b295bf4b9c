//! One line as a row of a grid that is not 9×9. Only regular rows are read: every cell is written out or fenced in.

use super::cells::is_frame;
use crate::format::csv::{Fields, delimiter_of};
use crate::format::symbols::{Symbol, characters};

pub(in crate::format) struct SquareRow {
    pub(in crate::format) cells: Vec<String>,
    /// How many cells stand in each box, if bars or spaces show that.
    pub(super) box_width: Option<usize>,
    /// Whether it is fields between commas or the like, so that empty ones may lie outside the grid.
    pub(super) is_in_table: bool,
}

impl SquareRow {
    /// Reads a line of four or more cells that was folded to ASCII.
    pub(in crate::format) fn parse(line: &str) -> Option<Self> {
        // In source code, the comma after the closing bracket is no field's.
        let line = line
            .rsplit_once([']', '}', ')'])
            .filter(|(_, after)| after.chars().all(is_frame))
            .map_or(line, |cut| cut.0);
        let mark = delimiter_of(line);
        let fenced = || line.trim().split('|').filter(|field| !field.is_empty()).map(str::trim);
        let row = if line.matches(mark).count() >= 3 {
            let cells = Fields::of(line, mark).iter().map(|field| field.trim_matches(is_frame).to_owned()).collect();
            Self { cells, box_width: None, is_in_table: true }
        } else if let Some(row) = Self::by_place(line) {
            row
        } else if fenced().count() >= 4 && fenced().all(|field| Symbol::of(field).is_some()) {
            Self { cells: fenced().map(str::to_owned).collect(), box_width: None, is_in_table: false }
        } else {
            Self::spread(line)?
        };
        let is_group = |word: &str| row.box_width.is_some() && word.chars().all(|c| c.is_digit(17) || c == '?');
        (row.cells.len() >= 4 && row.cells.iter().all(|word| Symbol::of(word).is_some() || is_group(word)))
            .then_some(row)
    }

    /// Boxes between bars, with a space round each cell, so that a further space can only be a blank.
    fn by_place(line: &str) -> Option<Self> {
        let boxes: Vec<&str> = line.trim().strip_prefix('|')?.strip_suffix('|')?.split('|').collect();
        let width = boxes[0].len() / 2;
        let is_regular =
            |cells: &&str| cells.len() == 2 * width + 1 && cells.bytes().step_by(2).all(|byte| byte == b' ');
        // Four or more narrow fields are single cells with wide margins.
        let are_boxes = width > 1 && (boxes.len() < 4 || width > 3) && line.is_ascii() && boxes.iter().all(is_regular);
        let cells = boxes.iter().flat_map(|cells| cells.chars().skip(1).step_by(2)).map(String::from);
        are_boxes.then(|| Self { cells: cells.collect(), box_width: Some(width), is_in_table: false })
    }

    /// A word for each cell, or a character for each, with or without bars between the boxes.
    fn spread(line: &str) -> Option<Self> {
        let words_in = |text| str::split(text, is_frame).filter(|word| !word.is_empty()).collect::<Vec<&str>>();
        let boxes: Vec<Vec<&str>> =
            line.split(['|', '!', ':']).map(words_in).filter(|words| !words.is_empty()).collect();
        let (words, is_framed) = (boxes.concat(), line.contains('|'));
        let is_title = |word: &str| word.starts_with(char::is_uppercase) && word[1..].chars().all(char::is_lowercase);
        let are_cells = is_framed && boxes.iter().all(|words| words.len() > 1)
            || words.len() >= 4 && words.iter().all(|word| word.len() <= 2);
        let groups = match words[..] {
            _ if !line.is_ascii() => return None,
            _ if are_cells => boxes,
            [word] if is_title(word) => return None,
            _ => words.into_iter().map(characters).collect(),
        };
        let width = groups.last()?.len();
        // The first group may be a label, or have one.
        let is_even = groups[1..].iter().all(|group| group.len() == width);
        let cells = groups.concat().into_iter().map(str::to_owned).collect();
        (is_even && (are_cells || groups[0].len() == width)).then(|| Self {
            cells,
            box_width: Some(width).filter(|_| groups.len() > 1 || is_framed),
            is_in_table: false,
        })
    }

    pub(super) fn is_all(&self, word: &str) -> bool {
        self.cells.iter().all(|cell| cell == word)
    }
}
