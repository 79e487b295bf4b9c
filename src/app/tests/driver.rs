//! The program in a folder of its own, and a user's moves in a word each.

use std::fs;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::app::{Action, Answer, App, Command, Dialog, Effect, Environment};
use crate::document::{Edit, Mode, Motion};
use crate::grid::{Cell, Digit, Grid};
use crate::puzzle::Puzzle;

pub const EASY: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
pub const EASY_SOLVED: &str = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
pub const INKALA: &str = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

pub fn grid(line: &str) -> Grid {
    format!("{line:.<81}").parse().unwrap()
}

pub fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

pub struct User {
    pub app: App,
    folder: TempDir,
}

fn start(folder: &TempDir, file: Option<&str>) -> App {
    let (state, file) = (Some(folder.path().join("state")), file.map(|name| folder.path().join(name)));
    App::new(
        Environment { settings_folder: state.clone(), recovery_folder: state, file, ..Environment::default() },
        || {},
    )
}

impl User {
    pub fn new() -> Self {
        let folder = TempDir::new().unwrap();
        Self { app: start(&folder, None), folder }
    }

    pub fn with(text: &str) -> Self {
        let mut user = Self::new();
        user.paste(text);
        user
    }

    pub fn restart(&mut self) -> &mut Self {
        self.restart_with(None)
    }

    /// Starts again with this file on the command line.
    pub fn restart_with(&mut self, file: Option<&str>) -> &mut Self {
        self.app.shut_down();
        self.app = self.start_another(file);
        self.wait()
    }

    pub fn start_another(&self, file: Option<&str>) -> App {
        start(&self.folder, file)
    }

    /// Receives events until `done`. The limit only keeps a broken test from hanging.
    pub fn until(&mut self, done: impl Fn(&App) -> bool) -> &mut Self {
        while !done(&self.app) {
            let event = self.app.next_event(Instant::now() + Duration::from_secs(120));
            self.app.receive(event.expect("no job has anything to say"));
        }
        self
    }

    pub fn wait(&mut self) -> &mut Self {
        self.until(|app| !app.is_busy())
    }

    /// Gives a command, and takes in no result.
    pub fn begin(&mut self, command: impl Into<Command>) -> &mut Self {
        self.app.apply(command.into());
        self
    }

    pub fn does(&mut self, command: impl Into<Command>) -> &mut Self {
        self.begin(command).wait()
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.does(Command::PasteText(text.to_owned()))
    }

    pub fn types(&mut self, keys: &str) -> &mut Self {
        keys.chars().fold(self, |user, key| user.begin(Edit::Type(Digit::from_char(key)))).wait()
    }

    pub fn select(&mut self, name: &str) -> &mut Self {
        self.does(Edit::Move(Motion::To(cell(name))))
    }

    pub fn enter(&mut self, name: &str, digit: &str) -> &mut Self {
        self.does(Action::Mode(Mode::Entries)).select(name).types(digit)
    }

    pub fn pencil(&mut self, name: &str, digits: &str) -> &mut Self {
        self.does(Action::Mode(Mode::Marks)).select(name).types(digits)
    }

    pub fn take_hint(&mut self) -> &mut Self {
        (0..4).fold(self, |user, _| user.does(Action::Hint))
    }

    pub fn puzzle(&self) -> Puzzle {
        self.app.sheet().puzzle.clone()
    }

    pub fn clues(&self) -> Grid {
        self.puzzle().clues
    }

    pub fn marks(&self, name: &str) -> String {
        self.puzzle().marks()[cell(name)].iter().map(Digit::to_char).collect()
    }

    /// Presses the notice's button.
    #[track_caller]
    pub fn accepts(&mut self) -> &mut Self {
        let offer = self.app.notice().and_then(|notice| notice.offers().first());
        self.does(offer.expect("nothing is offered").1.clone())
    }

    /// What `command` puts on the clipboard.
    pub fn copies(&mut self, command: impl Into<Command>) -> String {
        let [Effect::CopyText(text)] = &self.does(command).app.take_effects()[..] else { panic!("nothing was copied") };
        text.clone()
    }

    /// The status line and the notice.
    pub fn told(&self) -> String {
        let lines =
            self.app.status().into_iter().chain(self.app.notice().into_iter().flat_map(|notice| notice.lines()));
        lines.map(|line| format!("{line}\n")).collect()
    }

    #[track_caller]
    pub fn is_told(&mut self, text: &str) -> &mut Self {
        assert!(self.told().contains(text), "no {text:?} in {:?}", self.told());
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn files_in(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut names = Vec::from_iter(entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()));
        names.sort();
        names
    }

    /// The names of the user's own files.
    pub fn files(&self) -> Vec<String> {
        self.files_in("").into_iter().filter(|name| name != "state").collect()
    }

    pub fn undone(&self) -> Vec<Puzzle> {
        self.app.document().undone().iter().map(|sheet| sheet.puzzle.clone()).collect()
    }

    pub fn write(&mut self, name: &str, content: impl AsRef<[u8]>) -> &mut Self {
        fs::write(self.path(name), content).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn open(&mut self, name: &str) -> &mut Self {
        self.does(Command::OpenPath(self.path(name)))
    }

    pub fn is_asked_for_a_name(&self) -> bool {
        matches!(self.app.dialog(), Some(Dialog::ChooseFile(_)))
    }

    /// Answers the file dialog, and takes in no result.
    #[track_caller]
    pub fn names(&mut self, name: &str) -> &mut Self {
        assert!(self.is_asked_for_a_name());
        self.begin(Answer::File { path: self.path(name), confirmed: false })
    }

    pub fn save_as(&mut self, name: &str) -> &mut Self {
        self.does(Action::SaveAs).names(name).wait()
    }

    /// Every grid that undo, redo or the list of undone grids reaches. The grid on show stays.
    pub fn reachable(&mut self) -> Vec<Puzzle> {
        let mut grids = vec![self.puzzle()];
        for (away, back) in [(Action::Undo, Action::Redo), (Action::Redo, Action::Undo)] {
            let mut steps = 0;
            while self.app.can(away) {
                grids.push(self.begin(away).puzzle());
                steps += 1;
            }
            for _ in 0..steps {
                self.begin(back);
            }
        }
        grids.extend(self.wait().undone());
        grids
    }
}
