//! One line as a row of cells, without the frame, brackets and remarks around them.

use super::cells::{RowCells, Shape, cells, is_row_label, is_word};
use super::step_marks::without_step_marks;
use crate::format::token::{Token, is_cell};

/// What an empty line adds to [`Row::gap`]. A rule adds 1.
pub(super) const EMPTY_LINE: u32 = 100;

/// A line with this many cells was meant as a whole puzzle.
pub(in crate::format) const NEARLY_WHOLE: usize = 60;

/// A line that consists of cells, however many.
#[derive(Clone, Debug)]
pub(in crate::format) struct Row {
    pub(in crate::format) tokens: Vec<Token>,
    pub(super) shape: Shape,
    pub(super) line: u64,
    /// The line itself, in case it turns out to be a title.
    pub(super) text: String,
    /// Whether a label or a remark was cut off.
    pub(super) annotated: bool,
    /// Whether its cells stand in groups of different sizes.
    pub(super) uneven_groups: bool,
    /// The words that stand before it.
    pub(super) title: String,
    /// How firmly empty lines and rules set it apart from the row above; 0 if not at all.
    pub(super) gap: u32,
    /// Whether it stands straight after or before a one-line puzzle.
    pub(super) is_in_list: bool,
}

impl Row {
    /// Reads a line that was folded to ASCII. `None` if it is words or only frame.
    pub(in crate::format) fn parse(text: &str, line: u64) -> Option<Self> {
        let unmarked = without_step_marks(text);
        let text = unmarked.as_deref().unwrap_or(text);
        let unremarked = without_remark(text);
        let labelled = without_label(unremarked).and_then(cells).filter(|cells| cells.tokens.len() >= 9);
        let annotated = labelled.is_some() || unremarked.len() < text.len();
        let RowCells { tokens, shape, uneven_groups, remark } = labelled.or_else(|| cells(unremarked))?;
        let (text, annotated) = (text.to_owned(), annotated || remark);
        Some(Self {
            tokens,
            shape,
            line,
            text,
            annotated,
            uneven_groups,
            title: String::new(),
            gap: 0,
            is_in_list: false,
        })
    }

    /// Whether anything but blanks stands in it. A row of zeros counts, since no frame is drawn with them.
    pub(super) fn has_digit(&self) -> bool {
        self.tokens.iter().any(|token| !token.is_blank() || token.number().is_some())
    }

    /// Whether it has about as many cells as a puzzle, and is no row of a wide table.
    pub(super) fn is_whole_puzzle(&self) -> bool {
        let is_wide_table = matches!(self.shape, Shape::Delimited(_))
            && self.tokens.contains(&Token::Empty)
            && !matches!(self.tokens.len(), 78..=84 | 160..=165);
        self.tokens.len() >= NEARLY_WHOLE && self.has_digit() && !is_wide_table
    }

    /// Whether it is nothing but empty fields.
    pub(super) fn is_padding(&self) -> bool {
        self.tokens.iter().all(|token| *token == Token::Empty)
    }

    pub(super) fn has_only_digits_and_spaces(&self) -> bool {
        self.text.chars().all(|c| matches!(c, ' ' | '1'..='9'))
    }

    /// Whether it begins like a title, with more than the one letter that could be a label or a slip.
    pub(super) fn starts_with_word(&self) -> bool {
        let is_long = |token: &Token| matches!(token, Token::Other(word) if word.len() > 3 && !is_row_label(word));
        self.tokens.iter().find(|token| **token != Token::Empty).is_some_and(|first| is_word(first) || is_long(first))
    }

    pub(super) fn is_date_or_number(&self) -> bool {
        let parts: Vec<&str> = self.text.trim_matches([' ', '\t', ',', ';']).split(['-', '/', '.']).collect();
        let is_year = |part: &&str| part.len() == 4 && (part.starts_with("19") || part.starts_with("20"));
        let is_date = parts.len() == 3 && parts.iter().any(is_year);
        (parts.len() == 1 || is_date) && parts.iter().all(|part| part.parse::<u32>().is_ok())
    }

    pub(super) fn is_date(&self) -> bool {
        self.text.contains(['-', '/', '.']) && self.is_date_or_number()
    }

    /// Whether it is what is left of a one-line puzzle, and so no title for rows of `width` cells.
    pub(super) fn is_cut_off(&self, width: usize) -> bool {
        let cells = self.tokens.iter().filter(|token| !token.is_other() && **token != Token::Empty).count();
        let is_all_cells = self.is_in_list && cells == self.tokens.len();
        let dots = self.tokens.iter().filter(|token| **token == Token::Blank('.')).count();
        // A heading in a list may be a number of up to four digits, or an ellipsis.
        let is_start = is_all_cells && self.shape == Shape::Compact && (cells >= 5 || dots >= 2 && self.has_digit());
        let is_long = cells >= width + 11 && (!self.uneven_groups || is_all_cells);
        let is_filled = self.has_digit() || is_start && dots == cells;
        !self.annotated && is_filled && !self.counts_columns() && !self.is_date() && (is_start || is_long)
    }

    /// Whether it counts the columns, from 1 or from 0. It may still be a row of the puzzle.
    pub(super) fn counts_columns(&self) -> bool {
        let written = self.tokens.iter().filter(|token| token.number().is_some() || matches!(token, Token::Blank(_)));
        let written = written.skip_while(|token| token.number().is_none());
        let numbers = || written.clone().map(Token::number);
        [1..10, 0..9, 0..10].into_iter().any(|range| numbers().eq(range.map(Some)))
    }
}

/// The commonest value, the last of them if there is a tie.
pub(super) fn commonest<T: Copy + PartialEq>(values: impl Iterator<Item = T> + Clone) -> Option<T> {
    let sample = values.take(40);
    sample.clone().max_by_key(|&value| sample.clone().filter(|&other| other == value).count())
}

/// The width of the rows that belong to a grid.
pub(super) fn usual_width(rows: &[Row]) -> usize {
    let widths =
        |of_digits: bool| rows.iter().filter(move |row| row.has_digit() == of_digits).map(|row| row.tokens.len());
    let empty_grid = commonest(widths(false)).filter(|_| widths(true).count() < 2 && widths(false).count() >= 8);
    empty_grid.or_else(|| commonest(widths(true))).or_else(|| commonest(widths(false))).unwrap_or(0)
}

fn without_remark(text: &str) -> &str {
    // A lone `#` after a space: not a frame, and not a spreadsheet's `#VALUE!`.
    let is_remark = |&at: &usize| text[..at].ends_with(' ') && text.matches('#').count() == 1;
    let starts = [text.find("//"), text.find("/*"), text.find('#').filter(is_remark)];
    starts.into_iter().flatten().min().map_or(text, |start| &text[..start])
}

/// The line after a label such as `Row 1:`, `board[0] =`, `[1,]` or a list's dash.
fn without_label(text: &str) -> Option<&str> {
    let is_number = |label: &str| label.len() < 8 && label.trim_matches([' ', '[', ',']).parse::<u32>().is_ok();
    let has_letter = |label: &str| label.contains(|c: char| c.is_alphabetic() && !is_cell(c));
    let is_name = |label: &str| has_letter(label) && !label.contains(',');
    let after = |mark: char, is_label: &dyn Fn(&str) -> bool| {
        let (label, rest) = text.split_once(mark)?;
        (is_label(label) && !label.contains(['|', '\t'])).then_some(rest)
    };
    after('=', &has_letter)
        .or_else(|| after(':', &|label| has_letter(label) || is_number(label) && text.matches(':').count() == 1))
        .or_else(|| after('[', &|label| label.trim() == "-" || is_name(label)))
        .or_else(|| {
            after(']', &|label| {
                label.trim_start().starts_with('[')
                    && (has_letter(label) || is_number(label) && text.matches(']').count() == 1)
            })
        })
        .or_else(|| after('(', &is_name))
        .or_else(|| after(')', &|label| is_number(label)))
        .or_else(|| {
            let (bullet, rest) = text.trim().split_once(' ')?;
            let is_bullet = bullet == "-" || bullet.strip_suffix('.').is_some_and(is_number);
            (is_bullet && !rest.contains([' ', '\t', ','])).then_some(rest)
        })
        .or_else(|| {
            let rest = text.trim_start().strip_prefix(['R', 'r'])?;
            let rest = rest.strip_prefix("ow").unwrap_or(rest).trim_start();
            rest.strip_prefix(|c: char| c.is_ascii_digit())?.strip_prefix(' ')
        })
}
