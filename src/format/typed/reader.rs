//! Plain text. Each line is a link, a record of a data set, a whole puzzle, a row of one, a frame, or words.

use super::cages::Cages;
use super::data_set::{self, DataSet};
use super::frame::Frame;
use super::label_rows::{self, LabelRows, Map};
use super::lines;
use super::list::{self, List};
use super::pending::PendingRows;
use super::row::Row;
use super::square::{self, Square, Squares};
use crate::format::error::{ReadError, ReadErrorKind};
use crate::format::found::{Found, Role};
use crate::format::programs::sadman::{self, Sections};
use crate::format::programs::simple_sudoku::Move;
use crate::format::programs::{gnome_sudoku, iss, sukaku, table};
use crate::format::record::Item;
use crate::format::records::Records;
use crate::format::token::Token;
use crate::format::unicode;
use crate::format::words::names_solution;
use crate::text::message;

#[derive(Default)]
pub(in crate::format) struct TextReader {
    /// What has been found since it was last taken.
    found: Vec<Found>,
    list: List,
    rows: PendingRows,
    label_rows: LabelRows,
    frame: Frame,
    data_set: Option<DataSet>,
    sections: Sections,
    /// The words that stand before the next puzzle.
    title: String,
    /// Whether they are the description in a header, which the header's other lines do not replace.
    is_described: bool,
    /// Whether the last line with anything on it was a whole puzzle.
    follows_list: bool,
    /// Whether the last line is how HoDoKu or Simple Sudoku end a part of a game, so that more parts may follow.
    expects_more: bool,
    /// Lines that are held until it is known where their puzzle or their map ends.
    squares: Squares,
    cages: Option<Cages>,
    iss: iss::Lines,
    /// The rows of a pencil-mark puzzle so far, and its first line.
    candidates: Option<(String, u64)>,
}

/// What is found in lines, each with its number.
pub(in crate::format) fn found_in<T: AsRef<str>>(lines: impl Iterator<Item = (T, u64)>) -> impl Iterator<Item = Found> {
    let mut reader = TextReader::default();
    lines.map(Some).chain([None]).flat_map(move |next| match next {
        Some((text, line)) => reader.take(text.as_ref(), line),
        None => reader.flush(),
    })
}

/// The records in a string that stands on `line` inside JSON, XML or CSV.
pub(in crate::format) fn records_in(text: &str, line: u64) -> Vec<Item> {
    Records::among(found_in(text.lines().map(|text| (text, line))))
}

impl TextReader {
    /// Whether plain lines may bypass this reader.
    #[inline]
    pub(in crate::format) fn is_amid_list(&self) -> bool {
        self.follows_list && self.data_set.is_none() && !self.holds_lines()
    }

    #[inline]
    fn holds_lines(&self) -> bool {
        !self.squares.is_empty() || self.cages.is_some() || self.iss.is_waiting() || self.candidates.is_some()
    }

    pub(in crate::format) fn is_in_data_set(&self) -> bool {
        self.data_set.as_ref().is_some_and(|data_set| data_set.is_certain() || data_set.is_amid_record())
    }

    /// Whether the last puzzle may be yielded if the input stops here for now.
    pub(in crate::format) fn is_at_rest(&self) -> bool {
        self.rows.is_empty() && !self.expects_more && !self.sections.has_begun() && !self.holds_lines()
    }

    /// What need not wait any longer, since the input stops here for now.
    pub(in crate::format) fn pause(&mut self) -> Vec<Found> {
        let items = self.iss.ready(true);
        self.take_iss(items);
        std::mem::take(&mut self.found)
    }

    /// What a line, and those before it, are now known to hold.
    pub(in crate::format) fn take(&mut self, written: &str, line: u64) -> Vec<Found> {
        let folded = unicode::folded(written);
        if !self.hold(written, &folded, line) {
            self.take_unheld(written, &folded, line);
        }
        std::mem::take(&mut self.found)
    }

    /// Holds a line that starts or goes on with a puzzle of several lines, and tells whether it did. What it does not
    /// belong to is ended.
    fn hold(&mut self, written: &str, folded: &str, line: u64) -> bool {
        // A comment may stand between the items of one puzzle, or be the title of the next.
        if self.iss.is_waiting() && lines::is_comment(folded.trim()) {
            written.clone_into(&mut self.title);
            return true;
        }
        if self.iss.have_begun() && self.hold_iss(written, line) {
            return true;
        }
        self.end_iss();
        let row = folded.trim();
        let is_row = row.len() == 81 && sukaku::cells_in(row).is_some() && row.contains(['.', '0']);
        if let Some((rows, _)) = self.candidates.as_mut().filter(|(rows, _)| rows.len() < 729)
            && (is_row || row == "123456789".repeat(9))
        {
            rows.push_str(row);
            return true;
        }
        self.end_candidates();
        if !self.squares.is_empty() {
            if self.squares.hold(written, folded, line) {
                return true;
            }
            self.found.extend(self.squares.samurai_before(folded).map(Found::from));
            self.end_squares();
        }
        if let Some(cages) = &mut self.cages
            && (folded.trim().is_empty() || cages.take(folded))
        {
            return cages.is_certain() && !folded.trim().is_empty();
        }
        self.end_cages();
        if self.is_in_data_set() {
            return false;
        }
        if self.hold_iss(written, line) {
            return true;
        }
        self.cages = Cages::of_line(folded, line);
        self.candidates = is_row.then(|| (row.to_owned(), line));
        is_row
            || self.cages.as_ref().is_some_and(Cages::is_certain)
            || !self.rows.ends_in_cells() && self.squares.hold(written, folded, line)
    }

    fn take_unheld(&mut self, written: &str, folded: &str, line: u64) {
        if !self.take_record(written, folded, line) {
            self.take_line(written, folded, line);
        }
        self.collect_rows();
    }

    fn hold_iss(&mut self, written: &str, line: u64) -> bool {
        let is_taken =
            !lines::is_comment(written.trim()) && self.iss.take(written, line, &self.title, self.data_set.is_none());
        if is_taken {
            self.take_title();
            let items = self.iss.ready(false);
            self.take_iss(items);
        }
        is_taken
    }

    fn end_iss(&mut self) {
        if self.iss.have_begun() {
            let items = self.iss.end();
            self.take_iss(items);
        }
    }

    /// They have their titles, and the words that have come since are for the next puzzle.
    fn take_iss(&mut self, items: Vec<Item>) {
        if !items.is_empty() {
            let next_title = self.take_title();
            self.take_listed(items, "");
            self.title = next_title;
        }
    }

    fn end_candidates(&mut self) {
        if let Some((rows, line)) = self.candidates.take() {
            let item = table::games_in_line(&rows, line).pop().map(|(_, item)| item);
            self.take_listed(vec![item.unwrap_or_else(|| Err(ReadError::not_81_cells(line, 729)))], "");
        }
    }

    fn end_cages(&mut self) {
        if let Some(map) = self.cages.take().and_then(Cages::found) {
            self.end_rows();
            self.found.push(map);
        }
    }

    fn end_squares(&mut self) {
        let squares = match self.squares.end() {
            Ok(squares) => squares,
            Err(lines) => {
                return lines.iter().for_each(|(text, line)| self.take_unheld(text, &unicode::folded(text), *line));
            }
        };
        let mut title = self.rows.take_back_title().unwrap_or_else(|| self.take_title());
        self.end_rows();
        self.follows_list = false;
        for square in squares {
            self.end_cages();
            match square {
                Square::Cages(cages) => self.cages = Some(cages),
                Square::Found(Found::Grid(part)) => {
                    let title = std::mem::take(&mut title);
                    let role = if names_solution(&title) { Role::Solution } else { part.role };
                    self.found.push(Found::Grid(role.of(part.item.map(|record| record.titled(&title)))));
                }
                Square::Found(other) => self.found.push(other),
            }
        }
    }

    /// What is pending, since the text ends or something else stands here.
    pub(in crate::format) fn flush(&mut self) -> Vec<Found> {
        self.end_iss();
        self.end_candidates();
        self.end_squares();
        self.end_cages();
        self.end_rows();
        self.follows_list = false;
        self.take_title();
        self.found.extend(self.data_set.as_mut().and_then(DataSet::finish).map(Found::from));
        std::mem::take(&mut self.found)
    }

    fn take_line(&mut self, written: &str, folded: &str, line: u64) {
        let trimmed = folded.trim();
        // Tabs alone may be a row of empty cells.
        if trimmed.is_empty() && folded.matches('\t').count() < 8 {
            return self.rows.take_empty_line();
        }
        let follows_list = std::mem::take(&mut self.follows_list);
        self.expects_more = ["*-", ".-", "'-"].iter().any(|corner| trimmed.starts_with(corner))
            || self.expects_more && lines::is_surely_rule(trimmed);
        if self.take_part_of_save(trimmed, line) {
            return;
        }
        if lines::is_comment(trimmed) && gnome_sudoku::read_line(trimmed).is_none() {
            return self.take_comment(written, trimmed, line);
        }
        if let Some((rules, before)) = label_rows::map_at_end(trimmed) {
            self.take_line(before, before, line);
            self.end_rows();
            return self.found.push(Found::Map(rules, line));
        }
        let items = self.whole_puzzles(written, folded, line);
        if !items.is_empty() {
            return self.take_listed(items, folded);
        }
        let inside = self.frame.inside(folded);
        let is_rule = lines::is_rule(inside.trim());
        match Row::parse(inside, line).filter(|_| !list::is_rounded(inside) && !lines::is_surely_rule(inside.trim())) {
            Some(row) if row.is_whole_puzzle() => {
                let item = self.list.read_spread(&row);
                return self.take_listed(vec![item], folded);
            }
            Some(mut row) => {
                // A table's row of words may be the header of a data set.
                if row.tokens.iter().all(|token| token.is_other() || *token == Token::Empty) && self.data_set.is_none()
                {
                    self.data_set = DataSet::under(folded);
                }
                (row.is_in_list, row.title) = (follows_list, self.take_title());
                self.rows.take_row(row);
            }
            None if is_rule => self.rows.take_rule(),
            None if list::has_packed_word(trimmed) && list::damage_in(folded, line).is_none() => {
                self.end_rows();
                let error = ReadError::damaged(line, message!("format-no-grid-in-record", line = line));
                self.found.push(if follows_list { error.into() } else { Found::LoneRows(error) });
            }
            None => self.take_words(written, folded, line),
        }
        if let Some(Map { rules, cages, line, stands_alone }) =
            (!is_rule).then(|| self.label_rows.take(folded, line)).flatten()
        {
            if stands_alone {
                self.rows.discard_from(line);
            }
            self.end_rows();
            self.found.extend(cages.is_none().then_some(Found::Map(rules, line)));
            self.cages = cages;
        }
        self.found.extend(list::doubtful_empty_grid(trimmed, line).map(|record| Found::LastResort(Ok(record))));
    }

    fn take_title(&mut self) -> String {
        self.is_described = false;
        std::mem::take(&mut self.title)
    }

    fn end_rows(&mut self) {
        if !self.rows.is_empty() {
            self.rows.end();
        }
        self.collect_rows();
    }

    fn collect_rows(&mut self) {
        for mut found in self.rows.found.drain(..) {
            if let Found::Grid(part) = &mut found {
                let is_labelled = part.item.as_ref().is_ok_and(|record| names_solution(&record.puzzle.name));
                part.role =
                    self.sections.role_of_grid().unwrap_or(if is_labelled { Role::Solution } else { part.role });
            }
            self.found.push(found);
        }
    }

    /// Tells whether the line is a record of a data set, or part of one.
    fn take_record(&mut self, written: &str, folded: &str, line: u64) -> bool {
        let is_remark = |data_set: &DataSet| !data_set.is_amid_record() && folded.starts_with("# ");
        let Some(data_set) = self.data_set.as_mut().filter(|data_set| !is_remark(data_set)) else { return false };
        match data_set.take(written, folded, line, records_in) {
            data_set::Row::Record(items) => {
                self.found = self.flush();
                self.found.extend(items.into_iter().map(|item| Found::Grid(Role::Clues.of(item))));
                true
            }
            data_set::Row::Open => true,
            data_set::Row::Other => false,
        }
    }

    /// Tells whether the line is a section's heading or a row of notes in a SadMan file, or a move of Simple Sudoku's.
    fn take_part_of_save(&mut self, trimmed: &str, line: u64) -> bool {
        let step = Move::parse(trimmed);
        if step.is_some() || Sections::is_heading(trimmed) {
            self.end_rows();
        }
        self.expects_more |= step.is_some();
        self.found.extend(step.map(|step| Found::Move(step, line)));
        step.is_some() || self.sections.take(trimmed, line, &mut self.found)
    }

    /// The links and the runs of 81 cells in a line.
    fn whole_puzzles(&mut self, written: &str, folded: &str, line: u64) -> Vec<Item> {
        let mut games = table::games_in_line(folded, line);
        if games.is_empty() {
            let items = self.list.read(written, folded, line);
            if items.iter().any(Result::is_ok) || self.rows.ends_in_cells() && folded.len() < 81 {
                return items;
            }
            let others = square::records_in_line(folded, line);
            return if others.is_empty() { items } else { list::puzzles_among(others.into_iter()) };
        }
        // Markdown may have the same link as its text and as its target.
        if folded.contains("](") {
            games.dedup();
        }
        let words = games.iter().fold(folded.to_owned(), |words, (part, _)| words.replacen(part, " ", 1));
        let mut items: Vec<Item> = games.into_iter().map(|(_, item)| item).collect();
        items.extend(self.list.read(&words, &words, line));
        // Beside a puzzle or among words, a link with only an id tells where something came from.
        if items.iter().any(Result::is_ok) || words.contains(char::is_alphabetic) {
            let has_only_id = |item: &mut Item| item.as_ref().is_err_and(|error| error.kind() == ReadErrorKind::OnlyId);
            self.found.extend(items.extract_if(.., has_only_id).map(Found::LastResort));
        }
        items
    }

    fn take_listed(&mut self, items: Vec<Item>, folded: &str) {
        self.rows.note_list_follows();
        self.end_rows();
        let title = self.take_title();
        // Lines are puzzles in their own right, unless they are called a solution.
        let is_labelled = names_solution(&title) || folded.len() > 81 && names_solution(folded);
        let role = self.sections.role_of_grid().unwrap_or(if is_labelled { Role::Solution } else { Role::Listed });
        self.follows_list = items.iter().any(Result::is_ok);
        self.found.extend(items.into_iter().map(|item| Found::Grid(role.of(item.map(|record| record.titled(&title))))));
    }

    fn take_words(&mut self, written: &str, folded: &str, line: u64) {
        self.end_rows();
        if let Some(error) = list::damage_in(folded, line) {
            return self.found.push(error.into());
        }
        let is_header = self.list.take_header(folded.trim()) || lines::is_header(folded.trim());
        match DataSet::under(folded) {
            Some(data_set) => self.data_set = Some(data_set),
            None if !is_header => written.clone_into(&mut self.title),
            None => {}
        }
    }

    fn take_comment(&mut self, written: &str, trimmed: &str, line: u64) {
        if self.rows.is_amid_grid() {
            return self.rows.take_rule();
        }
        self.end_rows();
        // Source code cites its puzzles after `//`. Anything else in a comment has been put out of use.
        let items = self.whole_puzzles(trimmed, trimmed, line);
        let is_title = items.is_empty() && !trimmed.contains("://");
        let is_link = trimmed.contains("://") || !table::games_in_line(trimmed, line).is_empty();
        let has_link = trimmed.starts_with("//") && is_link;
        for item in items {
            let is_cited = has_link && item.as_ref().err().is_none_or(|error| error.kind() == ReadErrorKind::Variant);
            self.found.push(if is_cited { Found::Grid(Role::Cited.of(item)) } else { Found::LastResort(item) });
        }
        if let Some(description) = sadman::description(written.trim()) {
            description.clone_into(&mut self.title);
            self.is_described = true;
        } else if !sadman::is_header(trimmed, self.is_described) && is_title {
            written.clone_into(&mut self.title);
        }
    }
}
