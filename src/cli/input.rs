//! The command's arguments as one stream of puzzles: files, standard input, and puzzles written out.

use std::fs::{self, File};
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Path, PathBuf};

use super::chunk::Chunk;
use super::report::{cause_of, cell_names};
use crate::format::{self, Puzzle, ReadError, Reader, Record};
use crate::grid::{CellSet, Grid};

/// Bytes read to tell a picture from text.
const HEAD: usize = 8192;

/// What could and could not be read.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub(super) puzzles: u64,
    /// Whether some record was damaged.
    pub(super) damaged: bool,
    /// Whether some input was not read to its end.
    pub(super) cut_short: bool,
}

/// What a command needs of its input.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Need {
    Clues,
    /// Names, the player's digits and pencil marks too.
    Everything,
    /// Pictures only, whose doubtful cells the command reports itself.
    Pictures,
}

pub(super) struct Inputs {
    /// The arguments that are left, the next one last.
    waiting: Vec<PathBuf>,
    has_several: bool,
    need: Need,
    current: Option<Open>,
    /// The size of the inputs that are done.
    bytes_behind: u64,
    pub(super) tally: Tally,
}

/// An input that is being read.
struct Open {
    name: String,
    reader: Reader<Box<dyn Read + Send>>,
    /// Whether reading never waits for another program or a person.
    is_file: bool,
    is_first_record: bool,
    /// A damaged first record gets its line of output only once the input proves to be a collection.
    owed: Option<String>,
}

fn is_stdin(argument: &Path) -> bool {
    argument.as_os_str() == "-"
}

/// The file behind an argument, where the system can name it.
pub(super) fn path_of(argument: &Path) -> &Path {
    if is_stdin(argument) { Path::new("/dev/stdin") } else { argument }
}

/// The arguments, with `-` if there are none.
pub(super) fn or_stdin(arguments: &[PathBuf]) -> Vec<PathBuf> {
    if arguments.is_empty() { vec!["-".into()] } else { arguments.to_vec() }
}

impl Inputs {
    pub(super) fn new(arguments: &[PathBuf], need: Need) -> Self {
        let mut waiting = or_stdin(arguments);
        waiting.reverse();
        Self { has_several: waiting.len() > 1, waiting, need, current: None, bytes_behind: 0, tally: Tally::default() }
    }

    /// The size of all inputs, if they are all files.
    pub(super) fn size(&self) -> Option<u64> {
        let size = |argument: &PathBuf| Some(fs::metadata(path_of(argument)).ok().filter(fs::Metadata::is_file)?.len());
        self.waiting.iter().map(size).sum()
    }

    /// Up to `most` puzzles. It waits for slow input only while it has none. `None` at the end.
    pub(super) fn next(&mut self, most: usize) -> Option<Chunk> {
        let mut chunk = Chunk { first: self.tally.puzzles, grids: Vec::with_capacity(most), ..Chunk::default() };
        while chunk.len() < most {
            let is_empty = chunk.len() == 0;
            let Some(open) = &mut self.current else {
                // Opening may wait, and a picture is work enough.
                let Some(argument) = self.waiting.pop_if(|_| is_empty) else { break };
                self.open(&argument, &mut chunk);
                continue;
            };
            open.reader.take_plain(&mut chunk.grids, most);
            if chunk.len() >= most {
                break;
            }
            let may_wait = open.is_file || chunk.len() == 0;
            match if may_wait { open.reader.next() } else { open.reader.next_at_hand() } {
                Some(record) => open.add(record, self.need, self.has_several, &mut self.tally, &mut chunk),
                None if may_wait => {
                    self.bytes_behind += open.reader.position();
                    self.current = None;
                }
                None => break,
            }
        }
        self.tally.puzzles += chunk.grids.len() as u64;
        chunk.position = self.bytes_behind + self.current.as_ref().map_or(0, |open| open.reader.position());
        (chunk.len() > 0).then_some(chunk)
    }

    fn open(&mut self, argument: &Path, chunk: &mut Chunk) {
        let mut name = if is_stdin(argument) { "standard input".to_owned() } else { argument.display().to_string() };
        let opened: io::Result<Box<dyn Read + Send>> = match (!is_stdin(argument)).then(|| File::open(argument)) {
            None => Ok(Box::new(io::stdin())),
            Some(Ok(file)) => Ok(Box::new(file)),
            Some(Err(_)) if !argument.exists() && is_written_out(&name) => {
                Ok(Box::new(Cursor::new(std::mem::replace(&mut name, "the argument".to_owned()))))
            }
            Some(Err(error)) => Err(error),
        };
        let cause = match opened.and_then(|mut input| Ok((read_head(&mut input)?, input))) {
            Err(_) if argument.is_dir() => "it is a folder, not a file".to_owned(),
            Err(error) => cause_of(&error),
            Ok((head, input)) => {
                let is_picture = format::is_picture(&head) || self.need == Need::Pictures;
                // A terminal would wait to be told a second time that the input has ended.
                let input: Box<dyn Read + Send> =
                    if head.is_empty() { Box::new(io::empty()) } else { Box::new(Cursor::new(head).chain(input)) };
                if !is_picture {
                    let (reader, is_file) = (Reader::new(input), path_of(argument).is_file());
                    self.current = Some(Open { name, reader, is_file, is_first_record: true, owed: None });
                    return;
                }
                self.bytes_behind += fs::metadata(argument).map_or(0, |file| file.len());
                match read_picture(input) {
                    Ok((grid, doubtful)) => return self.add_picture(&name, grid, doubtful, chunk),
                    Err(cause) => cause,
                }
            }
        };
        self.tally.cut_short = true;
        if self.has_several && self.need == Need::Pictures {
            chunk.damaged.push((chunk.grids.len(), cause.clone()));
        }
        chunk.warnings.push(format!("{name}: {cause}"));
    }

    fn add_picture(&self, name: &str, grid: Grid, doubtful: CellSet, chunk: &mut Chunk) {
        if !doubtful.is_empty() && self.need != Need::Pictures {
            let cells = cell_names(doubtful);
            chunk.warnings.push(format!("{name}: check these doubtful cells against the picture: {}", cells.join(",")));
        }
        chunk.doubts.push((chunk.grids.len(), doubtful));
        chunk.grids.push(grid);
    }
}

impl Open {
    fn add(
        &mut self,
        record: Result<Record, ReadError>,
        need: Need,
        several: bool,
        tally: &mut Tally,
        chunk: &mut Chunk,
    ) {
        let place = chunk.grids.len();
        let is_alone = std::mem::take(&mut self.is_first_record) && !several;
        chunk.damaged.extend(self.owed.take().map(|cause| (place, cause)));
        match record {
            Ok(Record { puzzle, line, assumption }) => {
                chunk.warnings.extend(assumption.map(|note| format!("{}: line {line}: {note}", self.name)));
                chunk.grids.push(puzzle.clues);
                if need == Need::Everything && puzzle != Puzzle::from(puzzle.clues) {
                    chunk.details.push((place, puzzle));
                }
            }
            Err(error) => {
                let cause = error.to_string();
                chunk.warnings.push(format!("{}: {cause}", self.name));
                tally.cut_short |= error.is_fatal();
                tally.damaged = true;
                match (error.is_fatal(), is_alone) {
                    (true, _) => {}
                    (false, true) => self.owed = Some(cause),
                    (false, false) => chunk.damaged.push((place, cause)),
                }
            }
        }
    }
}

/// Whether an argument that names no file is a puzzle, or a near miss at one.
fn is_written_out(argument: &str) -> bool {
    let cells = argument.chars().filter(|c| matches!(c, '0'..='9' | '.')).count();
    cells > 30 && cells * 10 > argument.len() * 9 || format::read(argument.as_bytes()).iter().any(Result::is_ok)
}

/// The first bytes, without waiting for more than a line.
fn read_head(input: &mut dyn Read) -> io::Result<Vec<u8>> {
    let (mut head, mut length) = (vec![0; HEAD], 0);
    while length < 12 && !head[..length].ends_with(b"\n") {
        match input.read(&mut head[length..]) {
            Ok(0) => break,
            Ok(count) => length += count,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
    head.truncate(length);
    Ok(head)
}

fn read_picture(_: impl Read) -> Result<(Grid, CellSet), String> {
    Err("it is a picture, and this build cannot read pictures: build it with the feature `picture`".to_owned())
}
