//! Plain text. Each line is a link, a record of a data set, a whole puzzle, a row of one, a frame, or words.

use super::data_set::{self, DataSet};
use super::error::ReadError;
use super::layout::Layout;
use super::open_game::OpenGame;
use super::programs::sadman::{self, Section};
use super::programs::simple_sudoku::Move;
use super::programs::table;
use super::queue::{RecordQueue, is_full};
use super::record::{Item, Record};
use super::typed::{Found, List, PendingRows, Row, Shape, lines, list};
use super::unicode;
use super::words::names_solution;
use crate::grid::Grid;
use crate::text::message;

#[derive(Default)]
pub(super) struct TextReader {
    list: List,
    rows: PendingRows,
    game: OpenGame,
    data_set: Option<DataSet>,
    section: Section,
    /// The words that stand before the next puzzle.
    title: String,
    /// Whether they are the description in a header, which the header's other lines do not replace.
    is_described: bool,
    /// Whether the last line with anything on it was a whole puzzle.
    follows_list: bool,
    /// How many such lines this reader has seen.
    listed: u64,
    /// Whether the last line is how HoDoKu or Simple Sudoku end a part of a game, so that more parts may follow.
    expects_more: bool,
    /// What is a damaged record if a whole one follows.
    remnant: Option<ReadError>,
    /// How many rows the last record had, if it was only part of a grid.
    fragment_rows: usize,
}

/// The records in lines that stand inside JSON, XML or CSV, each with the line of the input that it is on.
pub(super) fn read_embedded<'a>(lines: impl IntoIterator<Item = (&'a str, u64)>) -> Vec<Item> {
    let (mut reader, mut queue) = (TextReader::default(), RecordQueue::default());
    for (text, line) in lines {
        reader.take(text, line, &mut queue);
    }
    reader.finish(&mut queue);
    queue.release();
    std::iter::from_fn(|| queue.pop()).collect()
}

/// The records in a string that stands on `line`.
pub(super) fn read_string(text: &str, line: u64) -> Vec<Item> {
    read_embedded(text.lines().map(|text| (text, line)))
}

impl TextReader {
    /// Whether plain lines may bypass this reader. The first two do not, to see whether solutions stand among them.
    #[inline]
    pub(super) fn is_amid_list(&self) -> bool {
        self.follows_list && self.listed >= 2 && self.data_set.is_none()
    }

    pub(super) fn is_in_data_set(&self) -> bool {
        self.data_set.as_ref().is_some_and(|data_set| data_set.is_certain() || data_set.is_amid_record())
    }

    pub(super) fn take(&mut self, written: &str, line: u64, queue: &mut RecordQueue) {
        let folded = &*unicode::folded(written);
        let trimmed = folded.trim();
        if self.take_record(written, folded, line, queue) {
            return;
        }
        // Tabs alone may be a row of empty cells.
        if trimmed.is_empty() && folded.matches('\t').count() < 8 {
            self.rows.take_empty_line();
            return self.deliver(queue);
        }
        let follows_list = std::mem::take(&mut self.follows_list);
        self.expects_more = ["*-", ".-", "'-"].iter().any(|corner| trimmed.starts_with(corner))
            || self.expects_more && lines::is_surely_rule(trimmed);
        if self.take_section(trimmed, queue) || self.take_move(trimmed, line, queue) {
            return;
        }
        if lines::is_comment(trimmed) {
            return self.take_comment(written, trimmed, queue);
        }
        let items = self.whole_puzzles(written, folded, line, queue);
        if !items.is_empty() {
            return self.take_listed(items, folded, queue);
        }
        match Row::parse(folded, line).filter(|_| !list::is_rounded(folded) && !lines::is_surely_rule(trimmed)) {
            Some(row) if row.tokens.len() >= list::NEARLY_WHOLE && row.has_digit() => {
                let item = self.list.read_spread(row, queue);
                self.take_listed(vec![item], folded, queue);
            }
            Some(mut row) => {
                row.is_in_list = follows_list;
                row.title = self.take_title();
                self.rows.take_row(row);
                self.deliver(queue);
            }
            None if lines::is_rule(trimmed) => self.rows.take_rule(),
            None if list::has_packed_word(trimmed) && list::damage_in(folded, line).is_none() => {
                self.end_rows(queue);
                queue.note_extra();
                let error = ReadError::damaged(line, message!("format-no-grid-in-record", line = line));
                if follows_list { self.add_damaged(error, queue) } else { self.remnant = Some(error) }
            }
            None => self.take_words(written, folded, line, queue),
        }
        if let Some(record) = list::doubtful_empty_grid(trimmed, line) {
            queue.offer_last_resort(Ok(record));
        }
    }

    /// Notes that the input has stopped for now, and tells whether that frees a grid that was waiting for more.
    pub(super) fn pause(&mut self, queue: &mut RecordQueue) -> bool {
        let is_free = self.game.is_open() && self.rows.is_empty() && !self.expects_more && !self.game.has_sections();
        if is_free {
            self.game.close(queue);
        }
        is_free
    }

    /// Reads all that is pending, since nothing that follows belongs to it.
    pub(super) fn flush(&mut self, queue: &mut RecordQueue) {
        self.end_rows(queue);
        self.game.close(queue);
    }

    /// Notes that something other than plain text stands here.
    pub(super) fn interrupt(&mut self, queue: &mut RecordQueue) {
        self.flush(queue);
        self.follows_list = false;
        self.take_title();
    }

    pub(super) fn finish(mut self, queue: &mut RecordQueue) {
        self.flush(queue);
        if let Some(error) = self.data_set.and_then(DataSet::finish) {
            queue.add(Err(error));
        }
    }

    fn take_title(&mut self) -> String {
        self.is_described = false;
        std::mem::take(&mut self.title)
    }

    fn end_rows(&mut self, queue: &mut RecordQueue) {
        if !self.rows.is_empty() {
            self.rows.end();
            self.deliver(queue);
        }
    }

    /// Tells whether the line is a record of a data set, or part of one.
    fn take_record(&mut self, written: &str, folded: &str, line: u64, queue: &mut RecordQueue) -> bool {
        let is_remark = |data_set: &DataSet| !data_set.is_amid_record() && folded.starts_with("# ");
        let Some(data_set) = self.data_set.as_mut().filter(|data_set| !is_remark(data_set)) else { return false };
        match data_set.take(written, folded, line, read_string) {
            data_set::Row::Record(item) => {
                self.interrupt(queue);
                queue.add(*item);
                true
            }
            data_set::Row::Open => true,
            data_set::Row::Other => false,
        }
    }

    /// The links and the runs of 81 cells in a line.
    fn whole_puzzles(&mut self, written: &str, folded: &str, line: u64, queue: &mut RecordQueue) -> Vec<Item> {
        let mut games = table::games_in_line(folded, line);
        if games.is_empty() {
            return self.list.read(written, folded, line, queue);
        }
        queue.note_extra();
        // Markdown may have the same link as its text and as its target.
        if folded.contains("](") {
            games.dedup();
        }
        let mut words = folded.to_owned();
        let mut items: Vec<Item> = Vec::new();
        for (part, item) in games {
            words = words.replacen(part, " ", 1);
            items.push(item);
        }

        items.extend(self.list.read(&words, &words, line, queue));
        // Beside a puzzle or among words, a link with only an id tells where something came from.
        if items.iter().any(Result::is_ok) || words.contains(char::is_alphabetic) {
            queue.set_ids_aside(&mut items);
        }
        items
    }

    fn take_listed(&mut self, items: Vec<Item>, folded: &str, queue: &mut RecordQueue) {
        self.rows.note_list_follows();
        self.end_rows(queue);
        self.report_remnant(queue);
        let title = self.take_title();
        queue.note_layout(Layout::Line);
        for item in items {
            let mut record = match item {
                Ok(record) if matches!(self.section, Section::Puzzle | Section::State) => {
                    self.take_grid(record.titled(&title), queue);
                    continue;
                }
                Ok(record) => record.titled(&title),
                Err(error) => {
                    self.add_damaged(error, queue);
                    continue;
                }
            };
            self.game.close(queue);
            (self.follows_list, self.listed) = (true, self.listed + 1);
            // Lines are puzzles in their own right, unless they are called a solution.
            if is_full(&record.puzzle.clues) && queue.solves_last(&record.puzzle.clues) {
                if names_solution(&title) || names_solution(folded) {
                    queue.skip_grid();
                    continue;
                }
                if self.listed == 2 {
                    record = record.assuming(message!("format-assumed-solutions-are-puzzles"));
                }
            }
            queue.add(Ok(record));
        }
    }

    fn take_words(&mut self, written: &str, folded: &str, line: u64, queue: &mut RecordQueue) {
        self.end_rows(queue);
        queue.note_extra();
        let trimmed = folded.trim();
        if let Some(error) = list::damage_in(folded, line) {
            self.add_damaged(error, queue);
            return;
        }
        let is_header = self.list.take_header(trimmed) || lines::is_header(trimmed);
        match DataSet::under(folded) {
            Some(data_set) => self.data_set = Some(data_set),
            None if !is_header => written.clone_into(&mut self.title),
            None => {}
        }
    }

    fn take_comment(&mut self, written: &str, trimmed: &str, queue: &mut RecordQueue) {
        queue.note_extra();
        if self.rows.is_amid_grid() {
            return self.rows.take_rule();
        }
        self.end_rows(queue);
        if let Some(description) = sadman::description(written.trim()) {
            description.clone_into(&mut self.title);
            self.is_described = true;
        } else if !sadman::is_header(trimmed, self.is_described) {
            written.clone_into(&mut self.title);
        }
    }

    /// Tells whether the line opens a section of a SadMan file, or is a row of its pencil marks.
    fn take_section(&mut self, trimmed: &str, queue: &mut RecordQueue) -> bool {
        if let Some(section) = Section::opened_by(trimmed) {
            self.end_rows(queue);
            self.section = section;
            queue.note_extra();
            return true;
        }
        self.section.take_marks(trimmed, self.game.puzzle())
    }

    /// Tells whether the line is one of Simple Sudoku's moves.
    fn take_move(&mut self, trimmed: &str, line: u64, queue: &mut RecordQueue) -> bool {
        let Some(step) = Move::parse(trimmed) else { return false };
        self.end_rows(queue);
        queue.note_extra();
        self.expects_more = true;
        self.game.take_move(step, line, queue);
        true
    }

    fn add_damaged(&mut self, error: ReadError, queue: &mut RecordQueue) {
        self.game.close(queue);
        queue.add(Err(error));
    }

    /// Notes that a whole record is next.
    fn report_remnant(&mut self, queue: &mut RecordQueue) {
        self.fragment_rows = 0;
        if let Some(error) = self.remnant.take() {
            self.add_damaged(error, queue);
        }
    }

    /// Reports some rows of a grid, unless they are the rest of the one that was just reported. A row that
    /// could not be read parts the two.
    fn add_fragment(&mut self, error: ReadError, rows: usize, queue: &mut RecordQueue) {
        let earlier = std::mem::take(&mut self.fragment_rows);
        if earlier == 0 || !(7..=9).contains(&(earlier + rows)) {
            self.fragment_rows = rows;
            self.add_damaged(error, queue);
        }
    }

    fn deliver(&mut self, queue: &mut RecordQueue) {
        while let Some(found) = self.rows.pop() {
            match found {
                Found::Grid { record, shape, bare } => {
                    queue.note_extra_if(!bare || record.assumption.is_some() || record.puzzle.entries != Grid::EMPTY);
                    queue.note_layout(match shape {
                        Shape::Delimited('\t') => Layout::Cells,
                        Shape::Delimited(_) => Layout::Csv,
                        Shape::Compact => Layout::Sdk,
                        Shape::Spaced | Shape::Barred => Layout::Grid,
                    });
                    self.report_remnant(queue);
                    self.take_grid(*record, queue);
                }
                Found::Damaged(_) | Found::Fragment(..) if self.section == Section::Colours => {
                    self.section = Section::None
                }
                Found::Damaged(error) => self.add_damaged(error, queue),
                Found::Fragment(error, rows) => self.add_fragment(error, rows, queue),
                Found::Remnant(error, rows) if self.game.is_open() || queue.grids_seen() > 0 => {
                    self.add_fragment(error, rows, queue)
                }
                Found::Remnant(error, _) => {
                    queue.offer_last_resort(Err(error.clone()));
                    self.remnant = Some(error);
                }
                Found::Scrap(error) => queue.offer_last_resort(Err(error)),
            }
        }
    }

    fn take_grid(&mut self, record: Record, queue: &mut RecordQueue) {
        match (std::mem::take(&mut self.section), self.game.puzzle()) {
            (Section::Puzzle, _) => self.game.open_with_sections(record, queue),
            (Section::State, Some(puzzle)) => {
                puzzle.entries = record.puzzle.clues.restricted_to(!puzzle.clues.filled())
            }
            (Section::Colours, _) => queue.skip_grid(),
            (Section::None | Section::State | Section::Marks(_), _) => self.game.take_grid(record, queue),
        }
    }
}
