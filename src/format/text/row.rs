//! One line as a row of cells, without the frame, brackets and remarks around them.

use crate::format::slot::{Slot, is_cell};

/// How a row's cells are set apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    Compact,
    Spaced,
    Barred,
    Delimited(char),
}

/// A line that consists of cells, however many.
#[derive(Clone, Debug)]
pub(super) struct Row {
    pub(super) slots: Vec<Slot>,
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
    /// Whether it comes straight after a one-line puzzle.
    pub(super) follows_list: bool,
}

/// Characters that stand between or around cells and are never one.
fn is_frame(c: char) -> bool {
    matches!(c, ' ' | '\t' | '|' | '!' | ':' | '#' | '/' | '\\' | ',' | ';' | '>' | '&' | '`') || is_wrapping(c)
}

fn is_wrapping(c: char) -> bool {
    matches!(c, '[' | ']' | '{' | '}' | '(' | ')' | '"' | '\'')
}

/// Whether a line is only frame.
pub(super) fn is_rule(trimmed: &str) -> bool {
    trimmed.chars().all(|c| c.is_ascii_punctuation() || c.is_whitespace())
}

/// Whether a line is the letters or names above the nine columns.
pub(super) fn is_column_header(trimmed: &str) -> bool {
    let words: Vec<&str> = trimmed.split(is_frame).filter(|word| !word.is_empty()).take(12).collect();
    (9..=10).contains(&words.len()) && words.iter().all(|word| word.len() == 1 || word.ends_with(char::is_numeric))
}

impl Row {
    /// Reads a line that was folded to ASCII. `None` if it is words or only frame.
    pub(super) fn parse(text: &str, line: u64) -> Option<Self> {
        let unremarked = without_remark(text);
        let labelled = without_label(unremarked).and_then(cells).filter(|cells| cells.slots.len() >= 9);
        let annotated = labelled.is_some() || unremarked.len() < text.len();
        let Cells { slots, shape, uneven_groups, remark } = labelled.or_else(|| cells(unremarked))?;
        let (text, annotated) = (text.to_owned(), annotated || remark);
        Some(Self {
            slots,
            shape,
            line,
            text,
            annotated,
            uneven_groups,
            title: String::new(),
            gap: 0,
            follows_list: false,
        })
    }

    /// Whether anything but blanks stands in it. A row of zeros counts, since no frame is drawn with them.
    pub(super) fn has_digit(&self) -> bool {
        self.slots.iter().any(|slot| !slot.is_blank() || slot.number().is_some())
    }

    /// Whether it counts the columns, from 1 or from 0. It may still be a row of the puzzle.
    pub(super) fn counts_columns(&self) -> bool {
        let numbers = || self.slots.iter().filter(|slot| !slot.is_blank() || slot.number().is_some()).map(Slot::number);
        [1..10, 0..9, 0..10].into_iter().any(|range| numbers().eq(range.map(Some)))
    }
}

struct Cells {
    slots: Vec<Slot>,
    shape: Shape,
    uneven_groups: bool,
    /// Whether words after the cells were cut off.
    remark: bool,
}

impl Cells {
    fn even(slots: Vec<Slot>, shape: Shape) -> Self {
        Self { slots, shape, uneven_groups: false, remark: false }
    }
}

fn without_remark(text: &str) -> &str {
    let is_framed = text.trim_start().starts_with('#');
    let starts =
        [text.find("//"), text.find("/*"), text.find('#').filter(|_| !is_framed && text.matches('#').count() == 1)];
    starts.into_iter().flatten().min().map_or(text, |start| &text[..start])
}

/// The line after a label such as `Row 1:`, `board[0] =`, `[1,]` or a list's dash.
fn without_label(text: &str) -> Option<&str> {
    let is_number = |label: &str| label.len() < 8 && label.trim_matches([' ', '[', ',']).parse::<u32>().is_ok();
    let has_letter = |label: &str| label.contains(|c: char| c.is_alphabetic() && !is_cell(c));
    let after = |mark: char, is_label: &dyn Fn(&str) -> bool| {
        let (label, rest) = text.split_once(mark)?;
        (is_label(label) && !label.contains(['|', '\t'])).then_some(rest)
    };
    after('=', &has_letter)
        .or_else(|| after(':', &|label| has_letter(label) || is_number(label) && text.matches(':').count() == 1))
        .or_else(|| after('[', &|label| label.trim() == "-" || has_letter(label)))
        .or_else(|| after(']', &|label| is_number(label) && text.matches(']').count() == 1))
        .or_else(|| after(')', &|label| is_number(label)))
        .or_else(|| {
            let rest = text.trim_start().strip_prefix(['R', 'r'])?;
            let rest = rest.strip_prefix("ow").unwrap_or(rest).trim_start();
            rest.strip_prefix(|c: char| c.is_ascii_digit())?.strip_prefix(' ')
        })
}

fn cells(text: &str) -> Option<Cells> {
    let mut cells = delimited(text).or_else(|| barred(text)).or_else(|| spread(text))?;
    // Words far enough to the right are a remark, such as the level beside a grid.
    let is_word =
        |slot: &Slot| matches!(slot, Slot::Other(word) if word.chars().filter(|c| c.is_alphabetic()).count() > 1);
    if let Some(first) = cells.slots.iter().position(is_word).filter(|&first| first >= 9) {
        match cells.shape {
            Shape::Delimited(_) if first < 81 => cells.slots[first..].fill(Slot::Empty),
            _ => cells.slots.truncate(first),
        }
        cells.remark = true;
    }
    let slots = &cells.slots;
    let is_row_label = |slot: &Slot| matches!(slot, Slot::Other(word) if is_row_label(word));
    let body = &slots[usize::from(slots.len() > 9 && is_row_label(&slots[0]))..];
    let others = body.iter().filter(|slot| slot.is_other()).count();
    let written = body.iter().filter(|slot| **slot != Slot::Empty).count();
    let long_words = body.iter().filter(|slot| matches!(slot, Slot::Other(word) if word.len() > 2)).count();
    // Larger grids are written with letters and two-digit numbers, and must be refused by their size.
    let is_larger_grid = matches!(slots.len(), 12 | 16 | 25 | 144 | 256 | 625) && long_words == 0;
    let is_words = others * 2 >= written && others > 0 || long_words > 0 && (written - others < 4 || slots.len() < 9);
    (!slots.is_empty() && (is_larger_grid || !is_words)).then_some(cells)
}

/// Whether a word is like `A`, `r1` or `Row 1`.
fn is_row_label(word: &str) -> bool {
    let letters = word.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end_matches([' ', '_']);
    letters.len() == 1 || letters.eq_ignore_ascii_case("row")
}

/// Fields with commas, semicolons or tabs between them, of which an empty one counts.
fn delimited(text: &str) -> Option<Cells> {
    let count = |mark: char| text.matches(mark).count();
    let mark = [',', ';', '\t'].into_iter().max_by_key(|&mark| count(mark)).filter(|&mark| count(mark) >= 3)?;
    // In source code the comma after the closing bracket is no field's.
    let text = match text.rfind([']', '}', ')']) {
        Some(end) if text[end..].chars().all(is_frame) => text[..end].trim_start(),
        _ => text,
    };
    let field =
        |field: &str| Slot::of_word(field.trim_matches(|c: char| is_wrapping(c) || c == '|' || c.is_whitespace()));
    let slots: Vec<Slot> = text.split(mark).map(field).collect();
    // Fields that hold several cells each are groups, as in `53.,.7.,...`.
    let is_group = |slot: &Slot| matches!(slot, Slot::Other(word) if word.len() > 2 && word.chars().all(|c| is_cell(c) || is_frame(c)));
    let has_groups = slots.iter().any(is_group);
    let is_title = slots.iter().filter(|slot| **slot != Slot::Empty).count() == 1;
    let is_short = slots.len() < 7 && slots.iter().any(|slot| matches!(slot, Slot::Marks(_)));
    if has_groups && let Some(cells) = rows_between_dots(text, mark) {
        return Some(cells);
    }
    let is_decimal = |slot: &Slot| matches!(slot, Slot::Other(word) if word.len() < 5 && word.contains('.'));
    let is_table = !has_groups
        || slots.len() >= 9
            && (is_title && text.trim().len() != 9 || slots.iter().all(|slot| !is_group(slot) || is_decimal(slot)));
    let is_one_row = is_title && text.split(is_frame).any(|word| word.len() == 9 && word.chars().all(is_cell));
    (is_table && !is_short && !is_one_row).then(|| Cells::even(slots, Shape::Delimited(mark)))
}

/// A whole grid on a line, with `mark` between its cells and a full stop between its rows.
fn rows_between_dots(text: &str, mark: char) -> Option<Cells> {
    let rows = || text.trim().split_terminator('.');
    let is_grid = rows().count() == 9 && rows().all(|row| row.split(mark).count() == 9);
    is_grid.then(|| Cells::even(rows().flat_map(|row| row.split(mark)).map(Slot::of_word).collect(), Shape::Spaced))
}

/// Cells between bars, where a space is a blank.
fn barred(text: &str) -> Option<Cells> {
    if !text.contains('|') {
        return None;
    }
    let mut fields: Vec<&str> = text.split(['|', ':', '!', '#']).collect();
    if fields.len() > 11 || fields.len() < 9 {
        // Doubled bars, as between boxes, hold no cell.
        let last = fields.len() - 1;
        let single = fields.iter().enumerate().filter(|&(at, field)| !field.is_empty() || at == 0 || at == last);
        let single: Vec<&str> = single.map(|(_, field)| *field).collect();
        if single.len() >= 9 || fields.len() < 9 {
            fields = single;
        }
    }
    let is_margin = |field: &str| field.trim_matches(is_frame).chars().count() <= 2;
    if matches!(fields.len(), 5 | 11..) && is_margin(fields[0]) {
        let after = fields[fields.len() - 1];
        let is_remark = after.contains(|c: char| c.is_alphabetic());
        if is_margin(after) || is_remark {
            let inner = &fields[1..fields.len() - 1];
            let remark = is_remark || fields[0].contains(char::is_alphanumeric);
            let slots = if inner.len() == 3 { boxes(inner, true) } else { one_cell_each(inner) };
            let slots = slots.or_else(|| spread(&inner.join("|")).map(|cells| cells.slots))?;
            return Some(Cells { remark, ..Cells::even(slots, Shape::Barred) });
        }
    }
    let slots = if fields.len() == 3 { boxes(&fields, false) } else { one_cell_each(&fields) };
    slots.map(|slots| Cells::even(slots, Shape::Barred))
}

fn one_cell_each(fields: &[&str]) -> Option<Vec<Slot>> {
    let slots: Vec<Slot> = fields.iter().map(|field| Slot::of_word(field.trim().trim_matches('`'))).collect();
    let is_cell = |slot: &Slot| !matches!(slot, Slot::Other(word) if word.len() > 2 && !is_row_label(word));
    (slots.len() >= 7 && slots.iter().all(is_cell)).then_some(slots)
}

/// Three fields of three cells, each found by its place because blanks are spaces.
fn boxes(fields: &[&str], framed: bool) -> Option<Vec<Slot>> {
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
    Some(padded.iter().flat_map(|field| places.map(|at| Slot::of_char(field.as_bytes()[at].into()))).collect())
}

/// Cells with any amount of spacing and frame between them, all of them written out.
fn spread(text: &str) -> Option<Cells> {
    let has_digit = text.contains(|c: char| c.is_ascii_digit());
    if !has_digit && text.contains(['+', '=', '~']) && !text.contains('"') {
        return None;
    }
    let text = text.replace("\\n", " ");
    let words: Vec<&str> = text.split(is_frame).filter(|word| !word.is_empty() && *word != "+").collect();
    let shape = match words.len() {
        _ if text.contains('|') => Shape::Barred,
        1 => Shape::Compact,
        _ => Shape::Spaced,
    };
    let singly: Vec<Slot> = words.iter().map(|word| Slot::of_word(word)).collect();
    let is_run = |word: &str| word.chars().filter(|&c| is_cell(c)).count() * 5 >= word.chars().count() * 2;
    let group_sizes = || words.iter().filter(|word| is_run(word)).map(|word| Slot::of_run(word).count());
    let are_rows =
        words.len() == 9 && group_sizes().filter(|&size| size == 9).count() > 4 && singly.iter().any(Slot::is_other);
    let are_boxes = words.len() >= 18 && group_sizes().all(|size| size == 3);
    if words.len() >= 7 && !are_rows && !are_boxes {
        return Some(Cells::even(without_inner_frame(singly), shape));
    }
    let mut slots = Vec::new();
    for word in &words {
        let boxes: Vec<&str> = word.split('+').collect();
        if boxes.len() >= 3 && boxes.iter().all(|cells| matches!(cells.len(), 0 | 3)) {
            slots.extend(boxes.into_iter().flat_map(Slot::of_run));
        } else if is_run(word) || word.len() >= 12 && word.contains('.') {
            slots.extend(Slot::of_run(word));
        } else {
            slots.push(Slot::Other((*word).into()));
        }
    }
    let uneven_groups = group_sizes().min() != group_sizes().max();
    Some(Cells { uneven_groups, ..Cells::even(without_inner_frame(slots), shape) })
}

/// Takes out a frame that is drawn with a character that could also be a blank: `* 5 3 . * . 7 . * . . . *`.
fn without_inner_frame(mut slots: Vec<Slot>) -> Vec<Slot> {
    let first = match slots.len() {
        11 => 3,
        13 => 0,
        _ => return slots,
    };
    let frame = slots[first].clone();
    let on_frame = |at: usize| at % 4 == first;
    let is_frame = matches!(frame, Slot::Blank('*' | '.' | '-'))
        && slots.iter().enumerate().all(|(at, slot)| on_frame(at) == (*slot == frame));
    if is_frame {
        slots.retain(|slot| *slot != frame);
    }
    slots
}
