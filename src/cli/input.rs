//! The command's arguments as one stream of puzzles: files, standard input, and puzzles written out.

use std::fs;
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};

use super::chunk::{Chunk, InputLoss};
use super::options::Common;
use super::pdf::{self, Document};
use super::photo::Photo;
use super::progress::Indicator;
use super::report::cause_of;
use crate::format::{ReadError, ReadErrorKind, Reader, Record};
use crate::grid::ClassicGrid;
use crate::source::{self, MAX_PICTURE_BYTES, Rewound, Source};
use crate::text::message;

type Bytes = Box<dyn Read + Send>;

/// What a command needs of its input.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Need {
    Clues,
    /// Names, the player's digits and pencil marks too.
    Everything,
    /// The same, even of a puzzle with a rule that cannot hold.
    Mistyped,
    /// Pictures and PDFs only, whose doubtful cells the command reports itself.
    Pictures,
}

pub(super) struct Inputs {
    /// The arguments that are left, the next one last.
    waiting: Vec<PathBuf>,
    has_several: bool,
    need: Need,
    all_grids: bool,
    current: Option<Open>,
    /// The name of the last PDF, and its grids that are still to come.
    document: (String, std::vec::IntoIter<pdf::Item>),
    /// The size of the inputs that are done.
    bytes_behind: u64,
    puzzles_behind: u64,
}

/// An input that is being read.
struct Open {
    name: String,
    reader: Reader<Rewound<Bytes>>,
    /// Whether reading never waits for another program or a person.
    is_file: bool,
    is_first_record: bool,
    /// A damaged first record gets its line of output only once the input proves to be a collection.
    held_back: Option<String>,
}

fn is_stdin(argument: &Path) -> bool {
    argument.as_os_str() == "-"
}

/// The file behind an argument, where the system can name it.
fn path_of(argument: &Path) -> &Path {
    if is_stdin(argument) { Path::new("/dev/stdin") } else { argument }
}

/// Whether the file at `path` is one of the inputs, or may be feeding a pipe that is.
pub(super) fn may_be_among(path: &Path, arguments: &[PathBuf]) -> bool {
    let place = fs::canonicalize(path).ok();
    or_stdin(arguments).iter().any(|argument| match path_of(argument) {
        source if source.is_file() => fs::canonicalize(source).ok() == place,
        source => is_stdin(argument) || source.exists(),
    })
}

/// Whether some input is a pipe or the like, which may never end.
pub(super) fn may_be_endless(arguments: &[PathBuf]) -> bool {
    or_stdin(arguments).iter().any(|argument| !path_of(argument).is_file() && (is_stdin(argument) || argument.exists()))
}

/// The arguments, with `-` if there are none.
pub(super) fn or_stdin(arguments: &[PathBuf]) -> Vec<PathBuf> {
    if arguments.is_empty() { vec!["-".into()] } else { arguments.to_vec() }
}

impl Inputs {
    pub(super) fn new(options: &Common, need: Need) -> Self {
        let (mut waiting, all_grids) = (or_stdin(&options.files), options.all_grids);
        waiting.reverse();
        Self {
            has_several: waiting.len() > 1,
            waiting,
            need,
            all_grids,
            current: None,
            document: Default::default(),
            bytes_behind: 0,
            puzzles_behind: 0,
        }
    }

    /// The size of all inputs, if they are all files.
    pub(super) fn size(&self) -> Option<u64> {
        let size = |argument: &PathBuf| Some(fs::metadata(path_of(argument)).ok().filter(fs::Metadata::is_file)?.len());
        self.waiting.iter().map(size).sum()
    }

    /// Up to `most` puzzles. It waits for slow input only while it has none. `None` at the end.
    ///
    /// `grids` is an empty buffer to put them in.
    pub(super) fn next(&mut self, most: usize, mut grids: Vec<ClassicGrid>, progress: &Indicator) -> Option<Chunk> {
        grids.reserve_exact(most);
        let mut chunk = Chunk { first: self.puzzles_behind, grids, ..Chunk::default() };
        while chunk.len() < most {
            let (name, grids) = &mut self.document;
            if let Some(grid) = grids.next() {
                match grid {
                    Ok((page, grid)) => {
                        chunk.push_scanned(&format!("{name}: page {page}"), grid, self.need != Need::Pictures)
                    }
                    Err(cause) => chunk.refuse(name, cause, true),
                }
                continue;
            }
            let is_empty = chunk.len() == 0;
            let Some(open) = &mut self.current else {
                // Each input starts a new chunk: opening it may wait, and a picture needs a chunk to itself.
                let Some(argument) = self.waiting.pop_if(|_| is_empty) else { break };
                self.open(&argument, &mut chunk, progress);
                continue;
            };
            let room = most - (chunk.len() - chunk.grids.len());
            open.reader.take_plain(&mut chunk.grids, room);
            if chunk.len() >= most {
                break;
            }
            let may_wait = open.is_file || chunk.len() == 0;
            match if may_wait { open.reader.next() } else { open.reader.next_at_hand() } {
                Some(record) => open.add(record, self.need, self.has_several, &mut chunk),
                None if may_wait => {
                    self.bytes_behind += open.reader.position();
                    self.current = None;
                }
                None => break,
            }
        }
        self.puzzles_behind += chunk.grids.len() as u64 + u64::from(chunk.photo.is_some());
        chunk.position = self.bytes_behind + self.current.as_ref().map_or(0, |open| open.reader.position());
        (chunk.len() > 0).then_some(chunk)
    }

    fn open(&mut self, argument: &Path, chunk: &mut Chunk, progress: &Indicator) {
        // Windows takes any row of dots for the current folder, and that is how the empty grid is written.
        let is_file = is_stdin(argument) || argument.metadata().is_ok_and(|found| !found.is_dir());
        let is_puzzle = !is_file && is_written_out(&argument.to_string_lossy());
        let name = match argument.display().to_string() {
            _ if is_stdin(argument) => "standard input".to_owned(),
            _ if is_puzzle => "the argument".to_owned(),
            path => path,
        };
        let is_scan = self.need == Need::Pictures;
        let cause = match bytes_of(argument, is_puzzle).and_then(source::open) {
            Ok(Source::Picture(bytes)) => {
                self.bytes_behind += bytes.len() as u64;
                let (keeps_place, all_grids) = (self.has_several, self.all_grids);
                chunk.photo = Some(Photo { name, bytes, warns: !is_scan, keeps_place, all_grids });
                // The puzzles after it can be numbered only when it is known how many it holds.
                if all_grids {
                    chunk.read_photo();
                }
                return;
            }
            Ok(Source::Pdf(bytes)) => {
                let before = self.bytes_behind;
                self.bytes_behind += bytes.len() as u64;
                return match pdf::read(bytes, before, progress) {
                    Ok(Document { grids, remarks }) => {
                        chunk.warnings.extend(remarks.iter().map(|remark| format!("{name}: {remark}")));
                        self.document = (name, grids.into_iter());
                    }
                    Err(cause) => chunk.refuse(&name, cause, self.has_several),
                };
            }
            Ok(Source::Text(input)) if !is_scan => {
                let (reader, is_file) = (Reader::new(input).any_rules(), path_of(argument).is_file());
                self.current = Some(Open { name, reader, is_file, is_first_record: true, held_back: None });
                return;
            }
            Ok(Source::Text(_)) => message!("picture-not-a-picture").to_string(),
            Ok(Source::OversizedPicture) => {
                let cause = message!("picture-too-many-bytes", limit = MAX_PICTURE_BYTES / 1_000_000);
                return chunk.refuse(&name, cause.to_string(), self.has_several);
            }
            Err(error) if error.kind() == io::ErrorKind::IsADirectory => "it is a folder, not a file".to_owned(),
            Err(error) => cause_of(&error),
        };
        chunk.refuse(&name, cause, is_scan && self.has_several);
    }
}

impl Open {
    fn add(&mut self, record: Result<Record, ReadError>, need: Need, several: bool, chunk: &mut Chunk) {
        let place = chunk.grids.len();
        let is_alone = std::mem::take(&mut self.is_first_record) && !several;
        chunk.damaged.extend(self.held_back.take().map(|cause| (place, cause)));
        if let Some(puzzle) = record.as_ref().err().and_then(ReadError::as_drawn).filter(|_| need == Need::Mistyped) {
            return chunk.push(puzzle.clone(), true);
        }
        match record {
            Ok(Record { puzzle, line, assumption }) => {
                chunk.warnings.extend(assumption.map(|note| format!("{}: line {line}: {note}", self.name)));
                chunk.push(puzzle, matches!(need, Need::Everything | Need::Mistyped));
            }
            Err(error) => {
                let cause = error.to_string();
                chunk.warnings.push(format!("{}: {cause}", self.name));
                chunk.loss = chunk.loss.max(if error.is_fatal() { InputLoss::CutShort } else { InputLoss::Damaged });
                match (error.is_fatal(), is_alone) {
                    (true, _) => {}
                    (false, true) => self.held_back = Some(cause),
                    (false, false) => chunk.damaged.push((place, cause)),
                }
            }
        }
    }
}

/// Whether an argument that names no file is a puzzle, a link, or a mistyped puzzle: over 30 cells and little else.
fn is_written_out(argument: &str) -> bool {
    let cells = argument.chars().filter(|c| matches!(c, '0'..='9' | '.')).count();
    let is_game = |item: Result<Record, ReadError>| {
        item.err().is_none_or(|error| {
            matches!(error.kind(), ReadErrorKind::Variant | ReadErrorKind::OnlyId | ReadErrorKind::OtherSize)
        })
    };
    cells > 30 && cells * 10 > argument.len() * 9
        || argument.contains("://")
        || Reader::new(argument.as_bytes()).any_rules().any(is_game)
}

fn bytes_of(argument: &Path, is_puzzle: bool) -> io::Result<Bytes> {
    Ok(match argument.to_string_lossy() {
        _ if is_stdin(argument) => Box::new(io::stdin()),
        text if is_puzzle => Box::new(Cursor::new(text.into_owned())),
        _ => Box::new(source::file(argument)?),
    })
}
