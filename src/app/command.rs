//! Everything that a key or a click can ask for, and what the program asks of its window in turn.

use std::path::PathBuf;
use std::time::Duration;

use super::action::Action;
use super::activity::{ActivityCommand, WatchCommand};
use super::analysis::{AnalysisCommand, SolutionsCommand, TyposCommand};
use super::job::JobId;
use super::list::ListCommand;
use super::persistence::Setting;
use super::printout::Printout;
use super::purpose::Purpose;
use crate::conversions::impl_from;
use crate::document::{Drawing, Edit, Sheet};
use crate::explain::{Level, Question, Technique};
use crate::format::Layout;
use crate::generate::{Kind, Series};
use crate::grid::{Digit, Size};
use crate::picture::Pixels;
use crate::puzzle::Puzzle;
use crate::text::Message;

#[derive(Clone)]
pub(crate) enum Command {
    Do(Action),
    Edit(Edit),
    Copy(Layout),
    PasteText(String),
    PastePicture(Pixels),
    /// A picture in a format such as PNG.
    PastePictureFile(Vec<u8>),
    /// The clipboard gave nothing, for this reason.
    PasteFailed(Message),
    OpenPath(PathBuf),
    /// Opens the first of the files that were pasted or dropped.
    OpenFirst(Vec<PathBuf>),
    OpenPuzzle(Box<Puzzle>),
    /// Shows this sheet just as it is, with no other game put into it.
    Show(Box<Sheet>),
    /// Asks for a file with the path field, in place of the system's dialog.
    TypePath(Purpose),
    Generate(Level),
    /// Starts an empty grid of this size.
    Resize(Size),
    Set(Setting),
    /// Lights a digit, or puts it out.
    Light(Digit),
    Ask(Question),
    /// Opens the page of a technique.
    Learn(Technique),
    /// Opens a position in which to look for it, another each time.
    Practise(Technique),
    Activity(ActivityCommand),
    Analysis(AnalysisCommand),
    List(ListCommand),
    /// Replies to the dialog on show.
    Answer(Answer),
    Cancel(JobId),
    CloseNotice,
    /// So much time has passed for whatever is being played.
    Tick(Duration),
}

#[derive(Clone)]
pub(crate) enum Answer {
    Cancel,
    /// Go ahead.
    Confirm,
    /// Save under another name instead.
    SaveAs,
    /// The system's file dialog did not work.
    DialogFailed,
    /// It ended with no file, and does not tell whether it failed or the user closed it.
    DialogEnded,
    /// The user would rather type the path.
    TypePath,
    /// `confirmed` if the user has agreed to replace a file of just this name.
    File {
        path: PathBuf,
        confirmed: bool,
    },
    /// The place of a puzzle in its collection, counted from 0.
    Place(usize),
    Print(Printout),
    Generate(Series),
    Play(Kind, Level),
    /// Save the puzzles that are chosen in the list.
    SaveChosen {
        solve: bool,
    },
    BookletOfChosen,
}

/// What only the window can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    CopyText(String),
    /// Send what the clipboard holds as a command.
    RequestPaste,
    Quit,
}

impl_from! {
    for Command;
    Action => Command::Do;
    Edit => Command::Edit;
    Drawing => |drawing| Command::Edit(Edit::Draw(drawing));
    Answer => Command::Answer;
    ActivityCommand => Command::Activity;
    AnalysisCommand => Command::Analysis;
    ListCommand => Command::List;
    WatchCommand => |command| Command::Activity(ActivityCommand::Watch(command));
    TyposCommand => |command| Command::Analysis(AnalysisCommand::Typos(command));
    SolutionsCommand => |command| Command::Analysis(AnalysisCommand::Solutions(command));
}
