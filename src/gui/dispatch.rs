//! Carrying out commands.

use std::time::Instant;

use eframe::egui::ViewportCommand;

use super::app::App;
use super::command::{Action, Command, Setting};
use super::dialogs::{BookletForm, Dialog, ExportForm};
use super::files::Purpose;
use super::panels::{Activity, Check, Compare, Hint, Notice, Steps, Watch};
use super::tasks::Kind;
use super::{menu, wording};
use crate::document::{Edit, Progress, Refusal, Sheet};
use crate::explain::Level;
use crate::format::Layout;
use crate::generate::Generator;
use crate::grid::Grid;
use crate::solver::Verdict;
use crate::text::message;

impl App {
    pub(super) fn dispatch(&mut self, command: Command) {
        match command {
            Command::Do(action) if self.can(action) => self.act(action),
            Command::Do(_) => {}
            Command::Edit(edit) => self.edit_or_steer(edit),
            Command::Copy(layout) => self.copy(layout),
            Command::PasteText(text) => self.paste_text(text),
            Command::PasteImage(image) => self.paste_image(image),
            Command::OpenPath(path) => self.open(path),
            Command::Generate(level) => self.generate(level),
            Command::Set(setting) => self.set(setting),
            Command::Choose(purpose) => self.choose(purpose),
            Command::Chosen { purpose, path, confirmed } => self.use_path(purpose, path, confirmed),
            Command::AdjustCorners => self.adjust_corners(),
            Command::ReadWithin { picture, corners, path } => self.read_within(picture, corners, path),
            Command::CloseActivity => self.activity = None,
        }
        self.follow_document();
    }

    /// Whether `action` makes sense now. Menus and buttons grey out those that do not.
    pub(super) fn can(&self, action: Action) -> bool {
        let sheet = self.document.sheet();
        let browsing = sheet.browsing.as_ref();
        match action {
            Action::Undo => self.document.can_undo(),
            Action::Redo => self.document.can_redo(),
            Action::Clear => !sheet.is_blank(),
            Action::Restart => !sheet.is_clues_only(),
            Action::Hint | Action::Steps | Action::Check | Action::Reveal => sheet.puzzle.clues != Grid::EMPTY,
            Action::SaveAll | Action::SolveAll | Action::GoTo => browsing.is_some(),
            Action::Previous => browsing.is_some_and(|browsing| browsing.index() > 0),
            Action::Next => browsing.is_some_and(|browsing| browsing.index() + 1 < browsing.len()),
            _ => true,
        }
    }

    fn act(&mut self, action: Action) {
        let sheet = self.document.sheet();
        let (index, count) = sheet.browsing.as_ref().map_or((0, 1), |browsing| (browsing.index(), browsing.len()));
        match action {
            Action::New => self.edit(Edit::Replace(Box::default())),
            Action::Open => self.choose(Purpose::Open),
            Action::Save => self.save(),
            Action::SaveAs => self.choose(Purpose::save(sheet)),
            Action::SaveAll | Action::SolveAll => self.choose(Purpose::save_all(sheet, action == Action::SolveAll)),
            Action::Export => self.dialog = Some(Dialog::Export(ExportForm::new(sheet))),
            Action::Booklet => self.dialog = Some(Dialog::Booklet(BookletForm::new(sheet))),
            Action::Quit => self.context.send_viewport_cmd(ViewportCommand::Close),
            Action::Undo => self.document.undo(),
            Action::Redo => self.document.redo(),
            Action::Copy => self.copy(Layout::Line),
            Action::Paste => self.context.send_viewport_cmd(ViewportCommand::RequestPaste),
            Action::Clear => self.edit(Edit::Clear),
            Action::Restart => self.edit(Edit::Restart),
            Action::Mode(mode) => self.edit(Edit::SetMode(mode)),
            Action::AutomaticMarks => self.edit(Edit::ToggleAutomaticMarks),
            Action::Solve => self.solve(),
            Action::Hint | Action::Steps | Action::Check | Action::Reveal => self.help(action),
            Action::Previous => self.edit(Edit::Browse(index.saturating_sub(1))),
            Action::Next => self.edit(Edit::Browse(index + 1)),
            Action::GoTo => self.dialog = Some(Dialog::GoTo { number: String::new(), count }),
            Action::Compare => {
                let compare = Compare::start(&self.context, sheet.puzzle.clues, self.settings.timeout);
                self.activity = Some(Activity::Compare(compare));
            }
            Action::Watch => self.activity = Some(Activity::Watch(Watch::start(&self.context, sheet.puzzle.clues))),
            Action::Keys => self.dialog = Some(Dialog::Keys),
            Action::About => self.dialog = Some(Dialog::About),
            Action::Menu => menu::request_focus(&self.context),
            Action::Back => self.back(),
        }
    }

    pub(super) fn edit(&mut self, edit: Edit) {
        match self.document.apply(edit) {
            Ok(()) => self.follow_document(),
            Err(Refusal::PastEnd) => self.notice = Some(Notice::passing(message!("refusal-past-end"))),
            Err(Refusal::IsClue) => self.status = Some(message!("refusal-is-clue")),
            Err(Refusal::IsFilled) => self.status = Some(message!("refusal-is-filled")),
        }
    }

    /// While the board shows a step or a search in place of the user's grid, keys steer that and type nothing.
    fn edit_or_steer(&mut self, edit: Edit) {
        if !self.activity.as_mut().is_some_and(|activity| activity.steer(&edit)) {
            self.edit(edit);
        }
    }

    fn back(&mut self) {
        if self.tasks.cancel_latest() {
            self.status = Some(message!("cancelled"));
        } else if self.notice.take().is_none() {
            self.activity = None;
        }
    }

    fn copy(&mut self, layout: Layout) {
        let text = layout.text(self.document.puzzle());
        self.context.copy_text(if layout == Layout::Line { text.trim_end().to_owned() } else { text });
        self.status = Some(message!("copied"));
    }

    fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Language(language) => self.settings.language = language,
            Setting::Theme(theme) => self.settings.theme = theme,
            Setting::Engine(engine) => self.settings.engine = engine,
            Setting::Timeout(timeout) => self.settings.timeout = timeout,
        }
        self.follow_settings();
        self.persistence.save_settings(&self.settings);
    }

    fn solve(&mut self) {
        self.activity = None;
        self.notice.take_if(|notice| notice.is_passing());
        self.edit(Edit::Settle);
        let (clues, engine, timeout) = (self.document.clues(), self.settings.engine, self.settings.timeout);
        self.start_task(Kind::Solve, message!("solving"), move |job| {
            let started = Instant::now();
            let outcome = engine.solve(&clues, 2, &job.within(timeout));
            let time = wording::duration(started.elapsed());
            move |app: &mut App| {
                if let Some(solution) = outcome.solution {
                    app.edit(Edit::ShowSolution(solution));
                }
                let (engine, after) = (engine.name(), wording::timeout(timeout));
                match (outcome.verdict, outcome.solution) {
                    (Verdict::Timeout, Some(_)) => {
                        app.notice =
                            Some(Notice::passing(message!("gave-up-with-one", engine = engine, after = after)));
                    }
                    (Verdict::Timeout, None) => {
                        app.notice = Some(Notice::passing(message!("gave-up", engine = engine, after = after)));
                    }
                    (_, Some(_)) => app.status = Some(message!("solved-in", time = time)),
                    (_, None) => app.status = Some(message!("nothing-to-show")),
                }
            }
        });
    }

    /// Hint, the steps, a check or one cell: each goes on from the user's position, and needs one solution.
    fn help(&mut self, action: Action) {
        self.edit(Edit::Settle);
        let Some(solution) = self.analysis.only_solution() else {
            self.notice = Some(Notice::passing(message!("needs-one-solution")));
            return;
        };
        let (puzzle, cursor) = (self.document.puzzle(), self.document.sheet().cursor.cell());
        let progress = Progress::of(puzzle, &solution);
        match (action, &mut self.activity) {
            (Action::Hint, Some(Activity::Hint(hint))) => hint.go_on().into_iter().for_each(|edit| self.edit(edit)),
            (Action::Hint | Action::Check, Some(Activity::Check(check))) if progress.has_mistake() => check.go_on(),
            (Action::Hint, _) if !progress.has_mistake() && !progress.is_finished => {
                self.activity = Some(Activity::Hint(Hint::start(&self.context, puzzle, &progress)));
                self.edit(Edit::StartSolving);
            }
            (Action::Steps, _) => {
                self.activity = Some(Activity::Steps(Steps::start(&self.context, puzzle, &progress)));
            }
            (Action::Reveal, _) if puzzle.clues.get(cursor).is_some() => self.status = Some(message!("reveal-a-blank")),
            (Action::Reveal, _) => {
                let place = Vec::from_iter(solution.get(cursor).map(|digit| (cursor, digit)));
                self.edit(Edit::Advance { place, marks: None });
            }
            _ => self.activity = Some(Activity::Check(Check::of(puzzle, progress))),
        }
    }

    fn generate(&mut self, level: Level) {
        self.start_task(Kind::Load, message!("generating"), move |job| {
            let clues = Generator::new(level, fastrand::u64(..)).puzzle(0, &job.until_cancelled());
            move |app: &mut App| {
                if let Some(clues) = clues {
                    app.replace(Sheet::of(clues.into(), None));
                    app.edit(Edit::StartSolving);
                }
            }
        });
    }
}
