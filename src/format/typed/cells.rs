//! Cutting a line into cells: at commas or tabs, at bars, or at whatever is no cell.

use crate::format::csv::{DELIMITERS, Fields};
use crate::format::token::{Token, is_cell};

/// How a row's cells are set apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    Compact,
    Spaced,
    Barred,
    Delimited(char),
}

pub(in crate::format) struct RowCells {
    pub(super) tokens: Vec<Token>,
    pub(super) shape: Shape,
    pub(super) uneven_groups: bool,
    /// Whether words after the cells were cut off.
    pub(super) remark: bool,
}

impl RowCells {
    /// Whether these are meant as cells, mistakes and all, and not as a title with numbers in it.
    fn are_row(&self) -> bool {
        let is_labelled = matches!(self.tokens.first(), Some(Token::Other(word)) if is_row_label(word));
        let body = &self.tokens[usize::from(is_labelled && self.tokens.len() > 9)..];
        let count = |is_counted: fn(&Token) -> bool| body.iter().filter(|token| is_counted(token)).count();
        let (words, others, written) = (count(is_word), count(Token::is_other), count(|token| *token != Token::Empty));
        match (words, self.shape) {
            // Larger grids are written with letters and two-digit numbers, and must be refused by their size.
            (0, _) if matches!(self.tokens.len(), 12 | 16 | 25 | 144 | 256 | 625) && others < written => true,
            // Cages may be numbered, and clues may be three digits each.
            _ if body.len() == 9 && body.iter().all(|token| token.number().is_some_and(|number| number < 1000)) => true,
            // In a table, a few words may be titles, labels, remarks or mistakes. The rows around them will tell.
            (_, Shape::Delimited(_)) if self.is_table_row() && others <= 3 => true,
            (0, _) => !body.is_empty() && (others == 0 || others * 2 < written),
            (1, _) => others == 1 && (written > 81 || written >= 9 && !is_word(&body[0])),
            _ => false,
        }
    }

    fn is_table_row(&self) -> bool {
        matches!(self.shape, Shape::Delimited(_)) && (9..78).contains(&self.tokens.len())
    }

    fn even(tokens: Vec<Token>, shape: Shape) -> Self {
        Self { tokens, shape, uneven_groups: false, remark: false }
    }
}

/// Characters that stand between or around cells and are never one.
pub(super) fn is_frame(c: char) -> bool {
    matches!(c, ' ' | '\t' | '|' | '!' | ':' | '#' | '/' | '\\' | ',' | ';' | '>' | '&' | '`') || is_wrapping(c)
}

fn is_wrapping(c: char) -> bool {
    matches!(c, '[' | ']' | '{' | '}' | '(' | ')' | '"' | '\'')
}

/// The cells of a line. `None` if it is words, or only frame.
pub(super) fn cells(text: &str) -> Option<RowCells> {
    let mut cells = bracketed(text).or_else(|| delimited(text)).or_else(|| barred(text)).or_else(|| spread(text))?;
    // Words far enough to the right are a remark, such as the level beside a grid.
    if let Some(first) = cells.tokens.iter().position(is_word).filter(|&first| first >= 9 && !cells.is_table_row()) {
        cells.tokens.truncate(first);
        cells.remark = true;
    }
    cells.are_row().then_some(cells)
}

/// Whether a token holds two letters or more, and is no row's label.
pub(super) fn is_word(token: &Token) -> bool {
    matches!(token, Token::Other(word) if word.chars().filter(|c| c.is_alphabetic()).count() > 1 && !is_row_label(word))
}

/// Whether a word is like `A`, `r1` or `Row 1`.
pub(super) fn is_row_label(word: &str) -> bool {
    let letters = word.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end_matches([' ', '_']);
    letters.len() == 1 && letters.starts_with(char::is_alphabetic) || letters.eq_ignore_ascii_case("row")
}

/// Cells that each have their own brackets, as in LaTeX's `{5}{ }{3}`.
fn bracketed(text: &str) -> Option<RowCells> {
    let insides = text.split(['{', '[']).skip(1).filter_map(|rest| Some(rest.split_once(['}', ']'])?.0.trim()));
    let tokens: Vec<Token> =
        insides.map(|inside| (inside.len() <= 1).then(|| Token::of_word(inside))).collect::<Option<_>>()?;
    (tokens.len() >= 7).then(|| RowCells::even(tokens, Shape::Spaced))
}

/// Fields with commas, semicolons or tabs between them, of which an empty one counts.
fn delimited(text: &str) -> Option<RowCells> {
    // Where each field has a comma, that is its decimal mark.
    let count = |mark: char| text.matches(mark).count();
    let rank = |&mark: &char| count(mark) + if mark != ',' && count(mark) >= 8 { 1 } else { 0 };
    let mark = DELIMITERS.into_iter().max_by_key(rank).filter(|&mark| count(mark) >= 3)?;
    // In source code the comma after the closing bracket is no field's.
    let text = match text.rfind([']', '}', ')']) {
        Some(end)
            if text[end..].chars().all(is_frame)
                && !text[..end].rsplit(mark).take(1).any(|field| field.contains('(')) =>
        {
            text[..end].trim_start()
        }
        _ => text,
    };
    let is_padding = |c: char| is_wrapping(c) || c == '|' || c.is_whitespace();
    let mut fields = Fields::of(text, mark);
    // Source code and spreadsheets may put a whole row in one pair of quotes.
    if fields.is_open || fields.iter().any(|field| field.matches(mark).count() >= 8) {
        fields = Fields::of(&text.replace('"', " "), mark);
    }
    let tokens: Vec<Token> = fields.iter().map(|field| Token::of_word(field.trim_matches(is_padding))).collect();
    // Several cells in a field, as in `53.,.7.,...`, mean that the marks part groups and not cells.
    let is_group = |token: &Token| match token {
        Token::Other(word) => {
            word.len() > 2
                && word.chars().all(|c| is_cell(c) || is_frame(c))
                && word.parse::<f32>().map_or(true, |_| word.len() > 4)
        }
        Token::Marks(digits) => {
            tokens.len() < 7 || digits.len() == 9 && tokens.len() == 9 && tokens.iter().any(Token::is_other)
        }
        _ => false,
    };
    let groups = tokens.iter().filter(|token| is_group(token)).count();
    let is_alone = tokens.iter().filter(|token| **token != Token::Empty).count() == 1;
    let is_whole_row = |word: &str| word.len() == 9 && word.chars().all(is_cell);
    if groups == 0 || is_alone && tokens.len() >= 9 && !text.split(is_frame).any(is_whole_row) {
        return rows_between_dots(text, mark).or(Some(RowCells::even(tokens, Shape::Delimited(mark))));
    }
    rows_between_dots(text, mark)
}

/// A whole grid on a line, with `mark` between its cells and a full stop between its rows.
fn rows_between_dots(text: &str, mark: char) -> Option<RowCells> {
    let rows = || text.trim().split_terminator('.');
    let is_grid = rows().count() == 9 && rows().all(|row| row.split(mark).count() == 9);
    is_grid.then(|| RowCells::even(rows().flat_map(|row| row.split(mark)).map(Token::of_word).collect(), Shape::Spaced))
}

/// Cells between bars, where a space is a blank.
fn barred(text: &str) -> Option<RowCells> {
    // LaTeX has ampersands between cells, and two backslashes after them.
    if let Some(row) = text.split("\\\\").next().filter(|row| row.matches('&').count() >= 8) {
        return Some(RowCells::even(one_cell_each(&row.split('&').collect::<Vec<_>>())?, Shape::Barred));
    }
    if !text.contains('|') {
        return None;
    }
    let fields = without_doubled_bars(text.split(['|', ':', '!', '#']).collect());
    let [before, inner @ .., after] = fields.as_slice() else { return None };
    let (before, after) = (before.trim_matches(is_frame), after.trim_matches(is_frame));
    let is_remark = after.contains(|c: char| c.is_alphabetic() && !is_cell(c));
    let is_label = before.is_empty() || before.len() <= 2 && before.chars().all(|c| c.is_ascii_alphanumeric());
    // LaTeX ends each row with a full stop.
    let is_framed = after.is_empty()
        || is_remark
        || after == "." && before.is_empty() && fields.len() == 11 && fields[0].is_empty();
    let tokens = match fields.len() {
        3 => boxes(&fields, false)?,
        5 if is_label && (is_framed || after == before) => {
            boxes(inner, true).or_else(|| Some(spread(&inner.join("|"))?.tokens))?
        }
        11.. if is_framed && before.is_empty() => one_cell_each(inner)?,
        // What stands before the first bar may be a label or a cell. The other rows will tell.
        11.. if is_framed => one_cell_each(&fields[..fields.len() - 1])?,
        _ => one_cell_each(&fields)?,
    };
    let remark = is_remark || fields.len() == 5 && !before.is_empty();
    Some(RowCells { remark, ..RowCells::even(tokens, Shape::Barred) })
}

/// Takes out the nothing between two bars, unless that is how blanks are written.
fn without_doubled_bars(fields: Vec<&str>) -> Vec<&str> {
    let last = fields.len() - 1;
    let single = fields.iter().enumerate().filter(|&(at, field)| !field.is_empty() || at == 0 || at == last);
    let single: Vec<&str> = single.map(|(_, field)| *field).collect();
    let is_doubled = match fields.len() {
        ..9 => true,
        9 | 10 => single.len() == 5 && single[1..4].iter().all(|field| field.len() >= 3 && field.trim().len() > 1),
        11 => single.len() == 9 && fields[3].is_empty() && fields[7].is_empty() && !fields[0].is_empty(),
        _ => single.len() >= 9,
    };
    if is_doubled { single } else { fields }
}

fn one_cell_each(fields: &[&str]) -> Option<Vec<Token>> {
    let tokens: Vec<Token> = fields.iter().map(|field| Token::of_word(unmarked(field.trim()))).collect();
    let is_cell = |token: &Token| !matches!(token, Token::Other(word) if word.len() > 2 && !is_row_label(word));
    (tokens.len() >= 7 && tokens.iter().all(is_cell)).then_some(tokens)
}

/// A word without Markdown's marks for bold or code.
fn unmarked(word: &str) -> &str {
    ["**", "`"].iter().find_map(|mark| word.strip_prefix(mark)?.strip_suffix(mark)).unwrap_or(word)
}

/// Three fields of three cells, each found by its place because blanks are spaces.
fn boxes(fields: &[&str], framed: bool) -> Option<Vec<Token>> {
    let width = fields[1].len();
    let is_spaced = fields.iter().all(|field| field.chars().all(|c| matches!(c, ' ' | '1'..='9')));
    let digits = fields.iter().flat_map(|field| field.matches(char::is_numeric)).count();
    if !is_spaced || digits >= 9 || width > 11 || framed && fields.iter().any(|field| field.len() != width) {
        return None;
    }
    // Without an outer frame, the margins may have been trimmed or indented.
    let padded = [
        format!("{:>width$}", fields[0].trim_start()),
        fields[1].to_owned(),
        format!("{:width$}", fields[2].trim_end()),
    ];
    let arrangements: &[[usize; 3]] = match width {
        3 => &[[0, 1, 2]],
        5 => &[[0, 2, 4], [1, 2, 3]],
        6 => &[[0, 2, 4], [1, 3, 5]],
        7 => &[[1, 3, 5]],
        9 => &[[1, 4, 7], [2, 5, 8], [0, 3, 6]],
        11 => &[[1, 5, 9]],
        _ => &[],
    };
    let fits = |places: &&[usize; 3]| {
        padded
            .iter()
            .all(|field| field.len() == width && field.char_indices().all(|(at, c)| c == ' ' || places.contains(&at)))
    };
    let places = arrangements.iter().find(fits)?;
    Some(padded.iter().flat_map(|field| places.map(|at| Token::of_char(field.as_bytes()[at].into()))).collect())
}

/// Cells with any amount of spacing and frame between them, all of them written out.
fn spread(text: &str) -> Option<RowCells> {
    let has_digit = text.contains(|c: char| c.is_ascii_digit());
    if !has_digit && (text.contains(['=', '~']) || text.contains('+') && text.contains('-') && !text.contains('"')) {
        return None;
    }
    let text = text.replace("\\n", " ");
    // The rules of a frame stand among its cells if the line breaks were lost.
    let is_rule = |word: &str| word == "+" || text.len() > 120 && is_rule_word(word);
    let words: Vec<&str> = text.split(is_frame).filter(|word| !word.is_empty() && !is_rule(word)).collect();
    let shape = match words.len() {
        _ if text.contains('|') => Shape::Barred,
        1 => Shape::Compact,
        _ => Shape::Spaced,
    };
    let singly: Vec<Token> = words.iter().map(|word| Token::of_word(word)).collect();

    let group_sizes = || words.iter().filter(|word| is_run(word)).map(|word| Token::of_run(word).count());
    let are_rows =
        words.len() == 9 && group_sizes().filter(|&size| size == 9).count() > 4 && singly.iter().any(Token::is_other);
    let are_boxes = words.len() >= 18 && group_sizes().all(|size| size == 3);
    if words.len() >= 7 && !are_rows && !are_boxes {
        return Some(RowCells::even(singly, shape));
    }
    let mut tokens = Vec::new();
    for word in &words {
        let boxes: Vec<&str> = word.split('+').collect();
        if boxes.len() >= 3 && boxes.iter().all(|cells| matches!(cells.len(), 0 | 3)) {
            tokens.extend(boxes.into_iter().flat_map(Token::of_run));
        } else if is_run(word) {
            tokens.extend(Token::of_run(word));
        } else {
            tokens.push(Token::Other((*word).into()));
        }
    }
    // A short group among long ones may be a number that makes up for missing cells.
    let uneven_groups = group_sizes().min() != group_sizes().max() && group_sizes().any(|size| size < 5);
    Some(RowCells { uneven_groups, ..RowCells::even(tokens, shape) })
}

/// Whether a word is like `+---+---+` or `.-------.`, and not a few blanks.
pub(super) fn is_rule_word(word: &str) -> bool {
    let is_long = word.contains(['+', '=']) || word.matches('-').count() > 3 && word.len() != 9;
    word.len() > 3 && is_long && word.bytes().all(|byte| b"+-=.*:'".contains(&byte))
}

/// Whether a word is cells side by side, with at most a slip among them, or a row of a larger grid.
fn is_run(word: &str) -> bool {
    let (length, cells) = (word.chars().count(), word.chars().filter(|&c| is_cell(c) || c == '+').count());
    let is_larger = matches!(length, 12 | 16 | 25 | 144 | 256 | 625) && cells * 5 >= length * 2;
    cells == length
        || matches!(length, 3 | 8..) && cells + 1 == length
        || length >= 40 && cells * 10 >= length * 8
        || is_larger
}
