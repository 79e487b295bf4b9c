//! The program's parts, and which of them each command and event goes to.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::action::Action;
use super::activity::{Activities, Activity, ActivityCommand, Help};
use super::analysis::Analysis;
use super::clipboard::{self, Clipboard};
use super::clock::Clock;
use super::command::{Answer, Command, Effect};
use super::dialog::Dialog;
use super::environment::Environment;
use super::event::Event;
use super::feedback::{Feedback, Notice, Until};
use super::files::{OpenOutcome, Opened, Opening, Saving, Written, files_named_in, with_games};
use super::highlight::Highlight;
use super::job::{Job, Mailbox, Runner, Task};
use super::list::{List, ListEvent};
use super::making::{Made, Making};
use super::persistence::Persistence;
use super::practice::Practice;
use super::purpose::Purpose;
use super::solving::Solving;
use super::wording;
use crate::document::{Document, Drawing, Edit, Mode, Motion, Refusal, Returned, Sheet, Source};
use crate::explain::{Lesson, Level, Question, Step, Technique};
use crate::generate::{Generator, Kind, Series};
use crate::grid::Numerals;
use crate::puzzle::Puzzle;
use crate::solver::{Deadline, Verdict};
use crate::storage::Settings;
use crate::text::{Language, Message, message};

/// A puzzle that takes longer than this to solve when it is opened is taken to be a whole one.
const GLANCE: Duration = Duration::from_millis(30);

pub(crate) struct App {
    document: Document,
    /// The puzzle that the activity, a running Solve and passing notices are about.
    followed: Puzzle,
    analysis: Analysis,
    activities: Activities,
    list: Option<List>,
    list_runner: Runner<ListEvent>,
    practice: Option<Practice>,
    practice_runner: Runner<Vec<Step>>,
    clock: Clock,
    /// What the last new game was.
    last_game: (Kind, Level),
    highlight: Highlight,
    clipboard: Clipboard,
    solving: Solving,
    opening: Opening,
    making: Making,
    saving: Saving,
    feedback: Feedback,
    persistence: Persistence,
    mailbox: Mailbox<Event>,
    effects: Vec<Effect>,
    system_language: Language,
    is_shutting_down: bool,
}

/// Reading the state.
impl App {
    pub(crate) fn document(&self) -> &Document {
        &self.document
    }

    pub(crate) fn sheet(&self) -> &Sheet {
        self.document.sheet()
    }

    pub(crate) fn analysis(&self) -> &Analysis {
        &self.analysis
    }

    pub(crate) fn activity(&self) -> Option<&Activity> {
        self.activities.current()
    }

    /// The list of the open collection, once it has been asked for.
    pub(crate) fn list(&self) -> Option<&List> {
        self.list.as_ref()
    }

    /// The exercise that is on show.
    pub(crate) fn practice(&self) -> Option<&Practice> {
        self.practice.as_ref().filter(|practice| practice.is_on(self.sheet()))
    }

    /// Whether time counts towards the game, as long as the window is in front.
    pub(crate) fn is_timing(&self) -> bool {
        let is_elsewhere = self.dialog().is_some() || matches!(self.activity(), Some(Activity::Lessons(_)));
        Clock::runs_for(self.sheet()) && !is_elsewhere && self.practice().is_none()
    }

    pub(crate) fn last_game(&self) -> (Kind, Level) {
        self.last_game
    }

    pub(crate) fn highlight(&self) -> &Highlight {
        &self.highlight
    }

    pub(crate) fn settings(&self) -> &Settings {
        self.persistence.settings()
    }

    pub(crate) fn language(&self) -> Language {
        self.settings().language.unwrap_or(self.system_language)
    }

    /// How the digits of the grid on show are written.
    pub(crate) fn numerals(&self) -> Numerals {
        self.settings().numerals.for_size(self.document.puzzle().rules.size())
    }

    pub(crate) fn status(&self) -> Option<&Message> {
        self.feedback.status()
    }

    pub(crate) fn notice(&self) -> Option<&Notice> {
        self.feedback.notice()
    }

    pub(crate) fn dialog(&self) -> Option<&Dialog> {
        self.feedback.dialog()
    }

    /// What the user is waiting for, other than the analysis and the activity.
    pub(crate) fn tasks(&self) -> impl Iterator<Item = &Task> {
        self.solving.task().into_iter().chain(self.opening.task()).chain(self.making.task()).chain(self.saving.tasks())
    }

    /// Whether any result is still to come.
    pub(crate) fn is_busy(&self) -> bool {
        self.solving.task().is_some()
            || self.opening.is_busy()
            || self.making.is_busy()
            || self.is_writing()
            || self.analysis.is_busy()
            || self.activities.is_busy()
            || self.practice.as_ref().is_some_and(Practice::is_busy)
            || self.list.as_ref().is_some_and(List::is_busy)
    }

    pub(crate) fn is_writing(&self) -> bool {
        self.saving.is_busy()
    }

    pub(crate) fn can(&self, action: Action) -> bool {
        action.applies_to(&self.document)
    }

    /// Where a file dialog might start, the likeliest first. Some may be gone.
    pub(crate) fn folders(&self) -> Vec<PathBuf> {
        let near = self.sheet().path().into_iter().chain(self.settings().recent.iter().map(PathBuf::as_path));
        near.filter_map(Path::parent).map(Path::to_owned).chain(dirs::document_dir()).chain(dirs::home_dir()).collect()
    }

    /// The next result of a job, for [`App::receive`], if one is there or comes by `deadline`.
    pub(crate) fn next_event(&self, deadline: Instant) -> Option<Event> {
        self.mailbox.next(deadline)
    }
}

/// Changing it.
impl App {
    /// Starts with the grid of the last run. `wake` is called, on any thread, when there is an event to receive.
    pub(crate) fn new(environment: Environment, wake: impl Fn() + Send + Sync + 'static) -> Self {
        let (mailbox, runner) = Mailbox::new(|| Event::Lost, wake);
        let (persistence, document, warnings) = Persistence::open(&environment, &runner.wrapping(Event::StorageFailed));
        let mut app = Self {
            followed: document.puzzle().clone(),
            analysis: Analysis::of(document.puzzle(), runner.wrapping(Event::Analysis)),
            document,
            activities: Activities::new(runner.wrapping(Event::Activity)),
            solving: Solving::new(runner.wrapping(Event::Solved)),
            opening: Opening::new(runner.wrapping(Event::Opened), environment.recovery_folder.unwrap_or_default()),
            making: Making::new(runner.wrapping(Event::Made)),
            saving: Saving::new(runner.wrapping(Event::Written)),
            list: None,
            list_runner: runner.wrapping(Event::List),
            practice: None,
            practice_runner: runner.wrapping(Event::Practice),
            clock: Clock::default(),
            last_game: (Kind::CLASSIC, Level::Easy),
            highlight: Highlight::default(),
            clipboard: Clipboard::default(),
            feedback: Feedback::default(),
            persistence,
            mailbox,
            effects: Vec::new(),
            system_language: environment.language,
            is_shutting_down: false,
        };
        if !app.sheet().is_in_collection() {
            app.tell_of(app.document.games_on_show(), Notice::remarks([], Until::GridChanges));
        }
        app.feedback.show(Notice::remarks(warnings, Until::Closed));
        // The collection on show is read again in any case.
        let file = environment.file.map(|file| std::path::absolute(&file).unwrap_or(file));
        if let Some(file) = file.filter(|file| app.sheet().source() != Some(Source::File(file))) {
            app.opening.open(file);
        }
        app.follow();
        app
    }

    pub(crate) fn apply(&mut self, command: Command) {
        match command {
            Command::Tick(elapsed) => {
                self.activities.tick(elapsed);
                if self.is_timing() {
                    self.clock.tick(elapsed, &mut self.document);
                }
            }
            Command::Answer(answer) => self.answer(answer),
            Command::List(command) => self.list.as_mut().map_or((), |list| list.apply(command)),
            // A dialog holds back everything else but Quit.
            _ if self.dialog().is_some() && !matches!(command, Command::Do(Action::Quit)) => {}
            command => {
                self.feedback.expire(Until::NextCommand);
                self.carry_out(command);
            }
        }
        self.follow();
    }

    pub(crate) fn receive(&mut self, event: Event) {
        match event {
            Event::Analysis(finding) => match self.analysis.receive(finding).map(|changed| changed.outcome()) {
                Some(Ok((edit, status))) => {
                    self.edit(edit);
                    self.feedback.say(status);
                }
                Some(Err(why)) => self.feedback.show(Notice::remarks([why], Until::NextCommand)),
                None => {}
            },
            Event::List(event) => self.list.as_mut().map_or((), |list| list.receive(event)),
            Event::Activity(event) => self.activities.receive(event),
            Event::Solved(solved) => {
                if let Some(solution) = solved.solution() {
                    self.edit(Edit::ShowSolution(solution));
                }
                solved.tell(&mut self.feedback);
            }
            Event::Practice(steps) => self.practice.as_mut().map_or((), |practice| practice.receive(steps)),
            Event::Opened(opened) => self.take_in(opened),
            Event::Made(made) | Event::Written(Written::Made(made)) => self.take_in_new(made),
            Event::Written(written) => {
                let saved = self.saving.receive(written, &mut self.document, &mut self.feedback);
                saved.iter().for_each(|path| self.persistence.note_recent(path));
            }
            Event::StorageFailed(cause) => self.feedback.show(Notice::remarks([cause], Until::Closed)),
            Event::Lost => {
                self.feedback.stop_quitting();
                self.feedback.show(Notice::error(message!("job-lost"), Until::Closed));
            }
        }
        self.follow();
    }

    pub(crate) fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// Carries through the writes that are under way, the recovery file among them. The new puzzles that have been
    /// found so far are kept.
    pub(crate) fn shut_down(&mut self) {
        self.is_shutting_down = true;
        self.making.cancel(&|_| true);
        while self.is_writing() || self.making.is_busy() {
            if let Some(event) = self.next_event(Instant::now() + Duration::from_secs(1)) {
                self.receive(event);
            }
        }
        if self.document.puzzle().seconds > 0 {
            self.document.touch();
            self.persistence.follow(&self.document);
        }
        self.persistence.close();
    }

    fn carry_out(&mut self, command: Command) {
        match command {
            Command::Do(action) if action.needs_a_classic() && !self.document.puzzle().rules.is_classic() => {
                self.feedback.show(Notice::remarks([message!("only-for-classics")], Until::NextCommand));
            }
            Command::Do(action) if self.can(action) => self.act(action),
            Command::Resize(size) if size == self.document.puzzle().rules.size() => {}
            Command::Resize(size) => self.replace(self.sheet().resized(size)),
            Command::Edit(edit) if !self.activities.steer(&edit) => self.edit(edit),
            Command::Copy(layout) => {
                let (text, status) = clipboard::copy_as(layout, self.document.puzzle());
                self.copy(text, status);
            }
            Command::Light(digit) => self.highlight.toggle_digit(digit),
            Command::Ask(question) => self.ask_for(Help::Why(question)),
            Command::Learn(technique) => self.activities.learn(technique),
            Command::Practise(technique) => self.practise(technique),
            Command::PasteText(text) => self.paste(text),
            Command::PastePicture(pixels) => self.opening.paste_picture(pixels),
            Command::PastePictureFile(bytes) => self.opening.paste_picture_file(bytes),
            Command::PasteFailed(reason) => self.feedback.show(Notice::remarks([reason], Until::NextCommand)),
            Command::OpenPath(path) => self.opening.open(path),
            Command::OpenFirst(paths) => self.open_first(&paths),
            Command::OpenPuzzle(puzzle) => self.open(Sheet::of(*puzzle), Notice::remarks([], Until::GridChanges)),
            Command::Show(sheet) => self.replace(*sheet),
            Command::TypePath(purpose) => self.feedback.ask(Dialog::TypePath { purpose, has_dialog_failed: false }),
            Command::Generate(level) => self.make_one(Kind::CLASSIC, level),
            Command::Set(setting) => self.persistence.set(setting),
            Command::Activity(ActivityCommand::AdjustCorners) => self.opening.adjust_corners(self.document.sheet()),
            Command::Activity(ActivityCommand::ReadWithinCorners) => {
                if let Some(Activity::Corners(corners)) = self.activities.current() {
                    self.opening.read_within(corners.clone());
                }
            }
            Command::Activity(command) => {
                if let Some(edit) = self.activities.apply(command) {
                    self.edit(edit);
                }
            }
            Command::Analysis(command) => {
                if let Some(edit) = self.analysis.apply(command, self.document.puzzle()) {
                    self.edit(edit);
                }
            }
            Command::Cancel(id) => drop(self.cancel(&|job| job.id() == id)),
            Command::CloseNotice => drop(self.feedback.close_notice()),
            Command::Do(_) | Command::Edit(_) | Command::Answer(_) | Command::Tick(_) | Command::List(_) => {}
        }
    }

    fn act(&mut self, action: Action) {
        let sheet = self.document.sheet();
        let place = sheet.place();
        match action {
            Action::New => self.replace(Sheet::default()),
            Action::Open => self.feedback.ask(Dialog::ChooseFile(Purpose::Open)),
            Action::Save => self.saving.save(sheet.clone(), false, &mut self.feedback),
            Action::SaveAs => self.feedback.ask(Dialog::ChooseFile(Purpose::save(sheet))),
            Action::SaveOne => self.feedback.ask(Dialog::ChooseFile(Purpose::SaveOne(Box::new(sheet.clone())))),
            Action::SolveAll => self.feedback.ask(Dialog::ChooseFile(Purpose::save_all(sheet, sheet.puzzles(), true))),
            Action::Export => self.feedback.ask(Dialog::Export),
            Action::Booklet => self.feedback.ask(Dialog::Booklet(sheet.puzzles())),
            Action::Quit => self.quit(),
            Action::Undo => self.document.undo(),
            Action::Redo => self.document.redo(),
            Action::Copy => {
                let line = self.clipboard.copy(&sheet.puzzle);
                self.copy(line, message!("copied"));
            }
            Action::ToggleClues => self.carry_out(Edit::ToggleClues.into()),
            Action::SelectAll => self.carry_out(Edit::SelectAll.into()),
            Action::Colour(colour) => self.carry_out(Edit::Colour(colour, None).into()),
            Action::ColourLitMarks(colour) => match self.highlight.digit() {
                Some(digit) => self.carry_out(Edit::Colour(colour, Some(digit)).into()),
                None => self.feedback.say(message!("light-a-digit")),
            },
            Action::LightPairs => self.highlight.toggle_pairs(),
            Action::Why => self.ask_for(Help::Why(Question::Cell(sheet.cursor.cell()))),
            Action::Alternatives => self.ask_for(Help::Alternatives),
            Action::Paste => self.effects.push(Effect::RequestPaste),
            Action::Clear => self.edit(Edit::Clear),
            Action::Restart => self.edit(Edit::Restart),
            Action::Mode(mode) => self.edit(Edit::SetMode(mode)),
            Action::AutomaticMarks => self.edit(Edit::ToggleAutomaticMarks),
            Action::Solve => self.solve(),
            Action::Hint => self.ask_for(Help::Hint),
            Action::Steps => self.ask_for(Help::Steps),
            Action::Check => self.ask_for(Help::Check),
            Action::Reveal => self.ask_for(Help::Reveal(sheet.cursor.cell())),
            Action::FillSingles => self.ask_for(Help::FillSingles),
            Action::MarkPosition => {
                self.edit(Edit::MarkPosition);
                self.feedback.say(message!("position-marked"));
            }
            Action::ReturnToMark => self.edit(Edit::ReturnToMark),
            Action::NewGame => self.feedback.ask(Dialog::NewGame),
            Action::NextGame if self.can(Action::Next) => self.act(Action::Next),
            Action::NextGame => match Kind::of(&sheet.puzzle.rules) {
                Some(kind) => self.play(kind, self.analysis.level().unwrap_or(self.last_game.1)),
                None => self.act(Action::NewGame),
            },
            Action::Previous => self.edit(Edit::Browse(place.saturating_sub(1))),
            Action::Next => self.edit(Edit::Browse(place + 1)),
            Action::GoTo => self.feedback.ask(Dialog::GoTo),
            Action::List => {
                self.list = Some(List::open(self.list.take(), sheet, self.list_runner.clone()));
                self.feedback.ask(Dialog::List);
            }
            Action::Generate => self.feedback.ask(Dialog::Generate),
            Action::SpareClues => {
                self.activities.close();
                self.analysis.show_spare(!self.analysis.shows_spare());
            }
            Action::ChangeClues(change) => self.analysis.change_clues(change, &sheet.puzzle),
            Action::Compare => self.activities.compare(sheet.puzzle.clues, self.persistence.settings().timeout),
            Action::Watch => self.activities.watch(sheet.puzzle.clues),
            Action::Techniques => self.activities.learn(Technique::ALL[0]),
            Action::Keys => self.feedback.ask(Dialog::Keys),
            Action::About => self.feedback.ask(Dialog::About),
            Action::Back => self.back(),
        }
    }

    fn answer(&mut self, answer: Answer) {
        let Some(dialog) = self.feedback.close_dialog() else { return };
        match (dialog, answer) {
            (Dialog::ChooseFile(purpose) | Dialog::TypePath { purpose, .. }, Answer::File { path, confirmed }) => {
                self.use_file(purpose, &path, confirmed);
            }
            (Dialog::ChooseFile(purpose), answer @ (Answer::DialogFailed | Answer::TypePath)) => {
                self.feedback
                    .ask(Dialog::TypePath { purpose, has_dialog_failed: matches!(answer, Answer::DialogFailed) });
            }
            (Dialog::ChooseFile(purpose), Answer::DialogEnded) => {
                let notice = Notice::remarks([], Until::NextCommand).and_quietly(message!("dialog-ended"));
                self.feedback.show(notice.offering(message!("answer-type-path"), Command::TypePath(purpose)));
            }
            (Dialog::Replace { purpose, path }, Answer::Confirm) => self.use_file(purpose, &path, true),
            (Dialog::ChangedOnDisk(sheet), Answer::Confirm) => self.saving.save(*sheet, true, &mut self.feedback),
            (Dialog::ChangedOnDisk(sheet), Answer::SaveAs) => {
                self.feedback.ask(Dialog::ChooseFile(Purpose::Save(sheet)))
            }
            (Dialog::Quitting, Answer::Confirm) => {
                self.saving.cancel(&|_| true);
                self.feedback.ask(Dialog::Quitting);
            }
            (Dialog::GoTo | Dialog::List, Answer::Place(index)) => self.edit(Edit::Browse(index)),
            (Dialog::List, answer @ (Answer::SaveChosen { .. } | Answer::BookletOfChosen)) => {
                self.feedback.ask(match (self.list.as_ref().and_then(List::chosen), answer) {
                    (Some(chosen), Answer::SaveChosen { solve }) => {
                        Dialog::ChooseFile(Purpose::save_all(self.sheet(), chosen, solve))
                    }
                    (Some(chosen), _) => Dialog::Booklet(chosen),
                    (None, _) => Dialog::List,
                });
            }
            (Dialog::NewGame, Answer::Play(kind, level)) => self.play(kind, level),
            (Dialog::Generate, Answer::Generate(series)) => self.making.start(series, self.sheet().id),
            (Dialog::Export | Dialog::Booklet(_), Answer::Print(printout)) => {
                let sheet = Box::new(self.sheet().clone());
                self.feedback.ask(Dialog::ChooseFile(Purpose::Print(sheet, printout)));
            }
            _ => {}
        }
    }

    /// `confirmed` if the user has agreed to replace a file at just this `path`.
    fn use_file(&mut self, purpose: Purpose, path: &Path, confirmed: bool) {
        let completed = purpose.completed(path);
        let confirmed = confirmed && completed == path;
        let path = std::path::absolute(&completed).unwrap_or(completed);
        match purpose {
            Purpose::Open => self.opening.open(path),
            _ if !confirmed && path.is_file() => self.feedback.ask(Dialog::Replace { purpose, path }),
            Purpose::Save(sheet) => self.saving.save_as(*sheet, path),
            Purpose::SaveOne(sheet) => self.saving.save_one(&sheet, path),
            Purpose::SaveAll { puzzles, solve, .. } => {
                self.saving.save_all(puzzles, solve.then(|| self.persistence.settings()), path);
            }
            Purpose::Print(sheet, printout) => self.saving.export(*sheet, printout, path),
        }
    }

    fn edit(&mut self, edit: Edit) {
        let was_timing = self.is_timing();
        let result = self.document.apply(edit.clone());
        let puzzle = self.document.puzzle();
        let is_finished =
            was_timing && edit.is_aimed_at_cells() && self.analysis.only_solution() == Some(puzzle.digits());
        if let Some(level) =
            self.analysis.classic_level().filter(|_| is_finished && puzzle.hints_taken == 0 && puzzle.seconds > 0)
        {
            self.persistence.note_time(level, puzzle.seconds);
        }
        self.highlight.follow(&edit, self.document.sheet());
        match result {
            Ok(returned) => {
                self.drop_what_is_stale();
                self.tell_of(returned, Notice::remarks([], Until::GridChanges));
            }
            Err(refusal @ Refusal::PastEnd) => {
                self.feedback.show(Notice::remarks([refusal.message(self.document.puzzle())], Until::GridChanges));
            }
            Err(refusal) => self.feedback.say(refusal.message(self.document.puzzle())),
        }
    }

    fn tell_of(&mut self, returned: Returned, notice: Notice) {
        self.feedback.show(with_games(notice, returned, self.document.sheet()));
    }

    /// Shows puzzles that come from outside, with the player's games in them, and then `notice`.
    fn open(&mut self, mut sheet: Sheet, notice: Notice) {
        let is_whole = |puzzle: &Puzzle| {
            let outcome = puzzle.solve(2, &Deadline::after(GLANCE));
            !puzzle.clues.blanks().is_empty()
                && (matches!(outcome.verdict, Verdict::Unique | Verdict::Timeout) || puzzle.lacks_a_rule(&outcome))
        };
        // The clues of a picture are still to be checked, and those with no single solution to be mended.
        if sheet.mode == Mode::Clues && sheet.scan.is_none() && is_whole(&sheet.puzzle) {
            sheet = sheet.ready_to_play();
        }
        let (returned, old) = (self.document.bring_back(&mut sheet), self.document.sheet());
        let is_plain = |sheet: &Sheet| !sheet.is_in_collection() && sheet.scan.is_none();
        // The file on show, opened again, is no step to undo.
        if sheet.file.is_some() && (&sheet.file, &sheet.puzzle) == (&old.file, &old.puzzle) && is_plain(&sheet) {
            sheet = old.clone();
        }
        self.replace(sheet);
        self.tell_of(returned, notice);
    }

    /// New puzzles take the grid's place unless the user has turned to something else. Then they are set aside.
    fn take_in_new(&mut self, Made { sheet, shortfall, is_cancelled, ordered_on }: Made) {
        let notice = Notice::remarks(shortfall.filter(|_| !is_cancelled), Until::GridChanges);
        let Some(sheet) = sheet else { return self.feedback.show(notice) };
        let (count, is_leaving) = (sheet.puzzles().len(), self.is_shutting_down || self.feedback.is_quitting());
        if ordered_on == self.sheet().id && self.opening.task().is_none() && (is_leaving || !is_cancelled) {
            self.replace(*sheet);
            return self.feedback.show(if count > 1 { notice.and_quietly(message!("new-unsaved")) } else { notice });
        }
        self.document.set_aside([*sheet]);
        let found = wording::grouped(count as u64);
        let line = if is_cancelled {
            message!("new-stopped", count = count, found = found)
        } else {
            message!("new-ready", count = count, found = found)
        };
        let mut notice = notice.and_quietly(line).and_quietly(message!("new-set-aside"));
        if let Some(sheet) = self.document.undone().last() {
            notice = notice.offering(message!("new-open-found"), Command::Show(Box::new(sheet.clone())));
        }
        self.feedback.show(notice);
    }

    /// Shows another sheet, one undo away from this one.
    fn replace(&mut self, sheet: Sheet) {
        if let Some(path) = sheet.path() {
            self.persistence.note_recent(path);
        }
        // A file that is still being read would land on top of it.
        self.opening.cancel(&|_| true);
        self.edit(Edit::Replace(Box::new(sheet)));
        self.activities.close();
        self.feedback.expire(Until::GridChanges);
    }

    fn play(&mut self, kind: Kind, level: Level) {
        self.last_game = (kind, level);
        self.make_one(kind, level);
    }

    fn make_one(&mut self, kind: Kind, level: Level) {
        let generator = Generator::new(kind.nearest_level(level), fastrand::u64(..));
        if let Ok(series) = Series::new(generator, &[kind], 1) {
            self.making.start(series, self.sheet().id);
        }
    }

    fn practise(&mut self, technique: Technique) {
        let positions = Lesson::of(technique).map(|lesson| lesson.practice).unwrap_or_default();
        let before = self.practice.as_ref().filter(|practice| practice.technique == technique);
        let number = before.map_or(0, |practice| (practice.number + 1) % practice.count);
        let Some(position) = positions.get(number) else { return };
        let game = self.activities.practise(technique, position);
        self.replace(Sheet::of(game));
        self.edit(Edit::StartSolving);
        let place = (number, positions.len());
        self.practice = Some(Practice::start(technique, place, position.clone(), self.sheet(), &self.practice_runner));
    }

    fn take_in(&mut self, opened: Opened) {
        match self.opening.outcome(opened, &mut self.document) {
            OpenOutcome::Sheet(sheet, notice) => self.open(*sheet, notice),
            OpenOutcome::Corners(corners) => {
                self.feedback.expire(Until::GridChanges);
                self.activities.show(Activity::Corners(corners));
            }
            OpenOutcome::Notice(notice) => {
                self.drop_what_is_stale();
                self.feedback.show(notice);
            }
            OpenOutcome::Nothing => {}
        }
    }

    fn copy(&mut self, text: String, status: Message) {
        self.effects.push(Effect::CopyText(text));
        self.feedback.say(status);
    }

    fn paste(&mut self, text: String) {
        match self.clipboard.game_of(&text) {
            Some(game) if game == *self.document.puzzle() => self.feedback.say(message!("pasted-the-same")),
            Some(game) if game.is_started() => self.replace(Sheet::of(game)),
            Some(puzzle) => self.open(Sheet::of(puzzle), Notice::remarks([], Until::GridChanges)),
            None => match &files_named_in(&text)[..] {
                [] => {
                    if let Some(opened) = self.opening.paste_text(text) {
                        self.take_in(opened);
                    }
                }
                paths => self.open_first(paths),
            },
        }
    }

    fn open_first(&mut self, paths: &[PathBuf]) {
        if let Some(first) = paths.first() {
            self.opening.open(first.clone());
        }
        if paths.len() > 1 {
            self.feedback.say(message!("first-file-only", count = paths.len()));
        }
    }

    fn solve(&mut self) {
        self.activities.close();
        self.feedback.expire(Until::GridChanges);
        self.edit(Edit::CompleteClues);
        self.solving.start(self.document.puzzle().as_set(), self.persistence.settings());
    }

    /// Help needs the verdict, so `follow` gives it as soon as that is known.
    fn ask_for(&mut self, help: Help) {
        self.edit(Edit::CompleteClues);
        self.activities.ask_for(help);
    }

    /// Escape ends the first of these: all running jobs, the notice, the activity, the selection, the marks on spare clues.
    fn back(&mut self) {
        if self.cancel(&|_| true) || self.feedback.close_notice() {
            return;
        }
        if self.activity().is_some() {
            return self.activities.close();
        }
        let sheet = self.document.sheet();
        if sheet.mode == Mode::Rules {
            self.edit(if sheet.sketch.is_begun() { Edit::Draw(Drawing::Abandon) } else { Edit::SetMode(Mode::Clues) });
        } else if sheet.selected().len() > 1 {
            self.edit(Edit::Move(Motion::To(sheet.cursor.cell())));
        } else if sheet.mode == Mode::MarkingClues {
            self.edit(Edit::StartSolving);
        } else {
            self.analysis.show_spare(false);
        }
        self.highlight.put_out();
    }

    /// Cancels the running jobs that `which` picks. True if the user was waiting for any of them.
    fn cancel(&mut self, which: &impl Fn(&Job) -> bool) -> bool {
        let cancelled = self.solving.cancel(which)
            | self.opening.cancel(which)
            | self.making.cancel(which)
            | self.saving.cancel(which)
            | self.analysis.cancel(which)
            | self.activities.cancel(which);
        if cancelled {
            self.feedback.say(message!("cancelled"));
        }
        cancelled
    }

    /// Any open question is dropped, and `follow` quits once no file is being written.
    fn quit(&mut self) {
        while self.feedback.close_dialog().is_some() {}
        self.feedback.ask(Dialog::Quitting);
    }

    /// Drops whatever was about an older grid.
    fn drop_what_is_stale(&mut self) {
        if !self.document.puzzle().has_position_of(&self.followed) {
            self.followed = self.document.puzzle().clone();
            self.activities.close();
            self.solving.cancel(&|_| true);
            self.feedback.expire(Until::GridChanges);
        }
    }

    /// Brings every part up to date with the document, after each command and event.
    fn follow(&mut self) {
        self.drop_what_is_stale();
        self.analysis.follow(self.document.sheet());
        while let Some(edit) = self.activities.give_help(
            &mut self.document,
            &self.analysis,
            self.persistence.settings(),
            &mut self.feedback,
        ) {
            self.edit(edit);
        }
        self.follow_list();
        self.opening.follow(self.document.sheet());
        self.saving.follow(&self.document);
        self.persistence.follow(&self.document);
        if self.feedback.is_quitting() && !self.is_writing() {
            self.feedback.stop_quitting();
            self.effects.push(Effect::Quit);
        }
    }

    fn follow_list(&mut self) {
        let is_on_show = matches!(self.dialog(), Some(Dialog::List));
        self.list.take_if(|list| !self.document.sheet().is_among(list.puzzles()));
        match &mut self.list {
            Some(list) => list.follow(is_on_show),
            // A file that was still being read has taken the collection's place.
            None if is_on_show => drop(self.feedback.close_dialog()),
            None => {}
        }
    }
}
