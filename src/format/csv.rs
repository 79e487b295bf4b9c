//! The fields of one record of CSV.

use std::cell::RefCell;

use csv_core::{ReadRecordResult, Reader, ReaderBuilder, Terminator};

pub(super) const DELIMITERS: [char; 3] = [',', ';', '\t'];

thread_local! {
    /// One for each delimiter, since building a reader takes longer than a line does.
    static READERS: RefCell<[Reader; 3]> = RefCell::new(
        DELIMITERS.map(|mark| ReaderBuilder::new().delimiter(mark as u8).terminator(Terminator::Any(b'\r')).build()),
    );
}

/// Fields without their quotes.
pub(super) struct Fields {
    text: String,
    ends: Vec<usize>,
    /// Whether the last field opens a quote that is not closed.
    pub(super) is_open: bool,
}

impl Fields {
    /// Splits `record`, which has no carriage return, at one of the [`DELIMITERS`].
    pub(super) fn of(record: &str, delimiter: char) -> Self {
        let most = memchr::memchr_iter(delimiter as u8, record.as_bytes()).count() + 2;
        let (mut text, mut ends) = (vec![0; record.len() + 2], vec![0; most]);
        let (length, count, is_open) = READERS.with_borrow_mut(|readers| {
            let reader = &mut readers[DELIMITERS.iter().position(|&mark| mark == delimiter).unwrap_or(0)];
            reader.reset();
            let (_, _, length, count) = reader.read_record(record.as_bytes(), &mut text, &mut ends);
            let (result, _, _, last) = reader.read_record(b"\r", &mut text[length..], &mut ends[count..]);
            (length, count + last, result != ReadRecordResult::Record)
        });
        text.truncate(length);
        ends.truncate(count);
        ends.extend(is_open.then_some(length));
        // Only ASCII characters were taken out.
        Self { text: String::from_utf8(text).unwrap_or_default(), ends, is_open: is_open && !record.is_empty() }
    }

    pub(super) fn len(&self) -> usize {
        self.ends.len()
    }

    pub(super) fn get(&self, index: usize) -> Option<&str> {
        let end = *self.ends.get(index)?;
        self.text.get(index.checked_sub(1).map_or(0, |before| self.ends[before])..end)
    }

    pub(super) fn iter(&self) -> impl DoubleEndedIterator<Item = &str> + Clone {
        (0..self.len()).filter_map(|index| self.get(index))
    }
}

/// The delimiter that stands most often in `line`.
pub(super) fn delimiter_of(line: &str) -> char {
    DELIMITERS.into_iter().max_by_key(|&mark| line.matches(mark).count()).unwrap_or(',')
}

/// Cells as a line with tabs between them.
pub(super) fn tab_separated<T: AsRef<str>>(cells: impl Iterator<Item = T>) -> String {
    let field = |cell: T| {
        let cell = cell.as_ref().replace(char::is_control, " ");
        if cell.contains('"') { format!("\"{}\"", cell.replace('"', "\"\"")) } else { cell }
    };
    cells.map(field).collect::<Vec<_>>().join("\t")
}
