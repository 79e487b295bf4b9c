//! The choices for an exported picture and for a booklet.

use eframe::egui::{Button, Grid, Margin, RichText, TextEdit, Ui};

use super::parts::{Offer, answers, scrolling, title};
use crate::app::wording::grouped;
use crate::app::{Answer, BookletSource, Printout};
use crate::document::Sheet;
use crate::explain::Level;
use crate::generate::LEVELS;
use crate::gui::theme::{BODY_SIZE, Weight};
use crate::gui::view::View;
use crate::print::{Format, MOST_PUZZLES, Options, Paper, PerPage};
use crate::text::{Message, message};

/// The numbers of new puzzles on offer. Each fills its last page at any number to a page.
const BATCHES: [usize; 4] = [12, 24, 48, 96];

pub(super) struct ExportForm {
    solved: bool,
    format: Format,
    options: Options,
}

impl ExportForm {
    pub(super) fn new(sheet: &Sheet) -> Self {
        let solved = sheet.puzzle.solution.is_some();
        Self { solved, format: Format::Pdf, options: Options::default() }
    }

    pub(super) fn show(&mut self, view: &mut View, ui: &mut Ui) {
        title(view, ui, &message!("title-export"));
        form(ui, |ui| {
            let grids = [(false, view.text(&message!("export-puzzle"))), (true, view.text(&message!("export-solved")))];
            choice(view, ui, &message!("export-what"), &mut self.solved, grids);
            let formats = [(Format::Pdf, "PDF"), (Format::Png, "PNG"), (Format::Svg, "SVG")];
            choice(view, ui, &message!("export-format"), &mut self.format, formats);
            if self.format == Format::Pdf {
                paper(view, ui, &mut self.options);
            }
        });
        if answers(view, ui, Offer::Ready(message!("answer-export"))) {
            let options = Options { language: view.language, ..self.options.clone() };
            let printout = Printout::One { solved: self.solved, format: self.format, options };
            view.send(Answer::Print(printout));
        }
    }
}

pub(super) struct BookletForm {
    /// How many puzzles are open.
    open: usize,
    is_new: bool,
    level: Level,
    count: usize,
    options: Options,
}

impl BookletForm {
    pub(super) fn new(sheet: &Sheet) -> Self {
        let is_new = sheet.browsing().is_none();
        Self {
            open: sheet.puzzles().len(),
            is_new,
            level: Level::Medium,
            count: BATCHES[0],
            options: Options::default(),
        }
    }

    pub(super) fn show(&mut self, view: &mut View, ui: &mut Ui) {
        title(view, ui, &message!("booklet-title"));
        scrolling(ui, |ui| form(ui, |ui| self.rows(view, ui)));
        let fits = self.is_new || self.open <= MOST_PUZZLES;
        if !fits {
            view.quiet(ui, &message!("booklet-too-many", most = grouped(MOST_PUZZLES as u64)));
        }
        if answers(view, ui, Offer::when(fits, message!("answer-export"))) {
            let source = if self.is_new { BookletSource::New(self.level, self.count) } else { BookletSource::Open };
            let options = Options { language: view.language, ..self.options.clone() };
            view.send(Answer::Print(Printout::Booklet { source, options }));
        }
    }

    fn rows(&mut self, view: &View, ui: &mut Ui) {
        if self.open > 1 {
            let these = view.text(&message!("booklet-open", count = grouped(self.open as u64)));
            let sources = [(false, these), (true, view.text(&message!("booklet-new")))];
            choice(view, ui, &message!("booklet-source"), &mut self.is_new, sources);
        }
        if self.is_new {
            choice(
                view,
                ui,
                &message!("booklet-count"),
                &mut self.count,
                BATCHES.map(|count| (count, count.to_string())),
            );
            let levels = LEVELS.map(|level| (level, view.text(&level.message())));
            choice(view, ui, &message!("booklet-level"), &mut self.level, levels);
        }
        paper(view, ui, &mut self.options);
        let per_page = PerPage::ALL.iter().map(|&per_page| (per_page, per_page.count().to_string()));
        choice(view, ui, &message!("booklet-per-page"), &mut self.options.per_page, per_page);
        let label = ui.horizontal(|ui| ui.label(view.text(&message!("booklet-heading")))).inner;
        let field = TextEdit::singleline(&mut self.options.title).char_limit(80).margin(Margin::symmetric(8, 5));
        ui.add(field).labelled_by(label.id);
        ui.end_row();
        ui.label("");
        view.checkbox(ui, &mut self.options.solutions, &message!("booklet-solutions"));
        ui.end_row();
    }
}

fn form(ui: &mut Ui, rows: impl FnOnce(&mut Ui)) {
    Grid::new("form").spacing([16.0, 8.0]).show(ui, rows);
}

fn paper(view: &View, ui: &mut Ui, options: &mut Options) {
    choice(view, ui, &message!("export-paper"), &mut options.paper, [(Paper::A4, "A4"), (Paper::Letter, "Letter")]);
}

/// A row of a form: its label, and a button for each value.
fn choice<T: PartialEq, N: Into<String>>(
    view: &View,
    ui: &mut Ui,
    label: &Message,
    chosen: &mut T,
    offers: impl IntoIterator<Item = (T, N)>,
) {
    ui.horizontal(|ui| ui.label(view.text(label)));
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for (value, name) in offers {
            let weight = if value == *chosen { Weight::Bold } else { Weight::Regular };
            let name = RichText::new(name).font(weight.sized(BODY_SIZE));
            if ui.add(Button::new(name).selected(value == *chosen)).clicked() {
                *chosen = value;
            }
        }
    });
    ui.end_row();
}
