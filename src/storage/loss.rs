//! Whether replacing a file loses anything. It is told from the bytes of the two files, in constant memory.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Bytes, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::Path;

use super::fingerprint::Fingerprint;
use crate::format::{Layout, Reader, Writer};
use crate::puzzle::Puzzle;

/// What the window knows of a file that it has read or written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Seen {
    /// What the file held then.
    pub(crate) content: Fingerprint,
    /// The new content is that, as the user has edited it since. So what it lacks, the user took out.
    pub(crate) is_edited: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Loss {
    /// The old file holds something that the new one lacks, or that we do not understand.
    Content,
    /// Another program or window has written it since it was seen.
    OutsideChange,
}

/// What would be lost if `new` took the place of the file at `old`.
///
/// Nothing is, if the old file is empty or the same. Nor if both are files of puzzles that we could write again from
/// what we read in them, and the new one has all of each old puzzle, in the same order.
pub(super) fn loss(old: &Path, new: &File, seen: Option<Seen>) -> io::Result<Option<Loss>> {
    let old_file = File::open(old)?;
    if old_file.metadata()?.len() == 0 || is_same(&old_file, new)? {
        return Ok(None);
    }
    if let Some(seen) = seen
        && seen.content != Fingerprint::of_file(&old_file)?
    {
        return Ok(Some(Loss::OutsideChange));
    }
    let mut later = Reader::new(Cursor::at_start(new)).any_rules().flatten().map(|record| record.puzzle);
    let is_edited = seen.is_some_and(|seen| seen.is_edited);
    let is_held = |old: &Puzzle| later.any(|new| if is_edited { !new.is_typed_over(old) } else { new.has_all_of(old) });
    let is_safe = layout_if_all(&old_file, is_held)?.is_some() && layout_if_all(new, |_| true)?.is_some();
    Ok((!is_safe).then_some(Loss::Content))
}

/// One of several readers of a file, each at a place of its own.
struct Cursor<'a> {
    file: &'a File,
    place: u64,
}

impl<'a> Cursor<'a> {
    fn at_start(file: &'a File) -> Self {
        Self { file, place: 0 }
    }
}

impl Read for Cursor<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.file.seek(SeekFrom::Start(self.place))?;
        self.file.read(buffer).inspect(|&count| self.place += count as u64)
    }
}

/// Whether two files have the same bytes.
pub(super) fn is_same(mut one: &File, mut other: &File) -> io::Result<bool> {
    if one.metadata()?.len() != other.metadata()?.len() {
        return Ok(false);
    }
    one.rewind()?;
    other.rewind()?;
    let mut blocks = [[0; 1 << 14]; 2];
    loop {
        let [here, there] = &mut blocks;
        let length = one.read(here)?;
        other.read_exact(&mut there[..length])?;
        if length == 0 || here[..length] != there[..length] {
            return Ok(length == 0);
        }
    }
}

/// The layout in which writing the puzzles of a file gives that file again.
#[cfg(feature = "gui")]
pub(crate) fn layout_of(path: &Path) -> Option<Layout> {
    layout_if_all(&path.is_file().then(|| File::open(path))?.ok()?, |_| true).ok()?
}

/// The same, if each of its puzzles in turn `passes`.
fn layout_if_all(file: &File, mut passes: impl FnMut(&Puzzle) -> bool) -> io::Result<Option<Layout>> {
    let mut writers = Vec::new();
    // A writer of JSON holds its output back, so it would not fail early.
    let mut start = BufReader::new(Cursor::at_start(file)).bytes().map_while(Result::ok);
    let is_json = start.find(u8::is_ascii_graphic) == Some(b'{');
    for layout in Layout::ALL.into_iter().filter(|&layout| is_json == (layout == Layout::Json)) {
        writers.push((layout, Writer::new(Expected::of(file, layout)?, layout)));
    }
    for record in Reader::new(Cursor::at_start(file)).any_rules() {
        let Ok(record) = record else { return Ok(None) };
        writers.retain_mut(|(_, writer)| writer.write(&record.puzzle).is_ok());
        if writers.is_empty() || !passes(&record.puzzle) {
            return Ok(None);
        }
    }
    Ok(writers.into_iter().find_map(|(layout, writer)| writer.finish().ok()?.is_used_up().then_some(layout)))
}

/// Takes only the bytes that a file has. It overlooks a byte order mark, the kind of line ends, those at the very end,
/// and the spacing of JSON.
struct Expected<'a> {
    bytes: Bytes<BufReader<Cursor<'a>>>,
    is_json: bool,
}

impl<'a> Expected<'a> {
    fn of(file: &'a File, layout: Layout) -> io::Result<Self> {
        let (mut file, mark) = (BufReader::new(Cursor::at_start(file)), "\u{feff}".as_bytes());
        if file.fill_buf()?.starts_with(mark) {
            file.consume(mark.len());
        }
        Ok(Self { bytes: file.bytes(), is_json: layout == Layout::Json })
    }

    fn is_used_up(&mut self) -> bool {
        self.bytes.all(|byte| byte.is_ok_and(|byte| byte.is_ascii_whitespace()))
    }
}

impl Write for Expected<'_> {
    fn write(&mut self, written: &[u8]) -> io::Result<usize> {
        let is_json = self.is_json;
        let counts = |byte: &u8| *byte != b'\r' && !(is_json && byte.is_ascii_whitespace());
        for byte in written.iter().copied().filter(counts) {
            if self.bytes.find(|found| found.as_ref().map_or(true, counts)).unwrap_or(Ok(b'\n'))? != byte {
                return Err(ErrorKind::InvalidData.into());
            }
        }
        Ok(written.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
