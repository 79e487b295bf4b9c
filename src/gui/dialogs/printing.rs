//! The choices for an exported picture and for a booklet.

use eframe::egui::Ui;

use super::form::{choice, field, form, plain_row, row};
use super::order::OrderForm;
use super::parts::{Offer, answers, answers_with, scrolling, title};
use crate::app::activity::Activity;
use crate::app::wording::grouped;
use crate::app::{Answer, App, BookletSource, Content, Printout};
use crate::document::{Puzzles, Sheet};
use crate::gui::view::View;
use crate::print::{Format, MOST_PUZZLES, Options, Paper, PerPage};
use crate::text::{Message, message};

/// The number of new puzzles at first. It fills its last page at any number to a page.
const FIRST_COUNT: usize = 12;

pub(super) struct ExportForm {
    content: Content,
    offers: Vec<(Content, Message)>,
    format: Format,
    options: Options,
}

impl ExportForm {
    /// It starts with what the window shows.
    pub(super) fn new(app: &App) -> Self {
        let (puzzle, step) = (&app.sheet().puzzle, app.activity().and_then(Activity::step_on_show));
        let step = step.map(|shown| Content::Step(Box::new(shown)));
        let content =
            step.clone().unwrap_or(if puzzle.solution.is_some() { Content::Solution } else { Content::Puzzle });
        let mut offers = vec![(Content::Puzzle, message!("export-puzzle"))];
        offers.extend(puzzle.is_started().then(|| (Content::Position, message!("export-position"))));
        offers.extend(step.map(|step| (step, message!("export-hint"))));
        offers.push((Content::Solution, message!("export-solved")));
        Self { content, offers, format: Format::Pdf, options: Options::default() }
    }

    pub(super) fn show(&mut self, view: &mut View, ui: &mut Ui) {
        title(view, ui, &message!("title-export"));
        form(ui, |ui| {
            let grids = self.offers.iter().map(|(content, name)| (content.clone(), view.text(name)));
            choice(view, ui, &message!("export-what"), &mut self.content, grids);
            let formats = [(Format::Pdf, "PDF"), (Format::Png, "PNG"), (Format::Svg, "SVG")];
            choice(view, ui, &message!("export-format"), &mut self.format, formats);
            if self.format == Format::Pdf {
                paper(view, ui, &mut self.options);
            }
        });
        if answers(view, ui, Offer::Ready(message!("answer-export"))) {
            let options = Options { language: view.language, numerals: view.numerals, ..self.options.clone() };
            let printout = Printout::One { content: self.content.clone(), format: self.format, options };
            view.send(Answer::Print(printout));
        }
    }
}

pub(super) struct BookletForm {
    is_new: bool,
    order: OrderForm,
    options: Options,
}

impl BookletForm {
    pub(super) fn new(sheet: &Sheet, open: &Puzzles) -> Self {
        let order = OrderForm::new(sheet, FIRST_COUNT, MOST_PUZZLES);
        let is_new = open.len() == 1 && !open.is_narrowed();
        let sizes = open.iter().take(if is_new { 0 } else { MOST_PUZZLES }).map(|puzzle| puzzle.rules.size());
        Self { is_new, order, options: Options { per_page: PerPage::suiting(sizes), ..Options::default() } }
    }

    pub(super) fn show(&mut self, view: &mut View, ui: &mut Ui, open: &Puzzles) {
        title(view, ui, &message!("booklet-title"));
        scrolling(ui, |ui| form(ui, |ui| self.rows(view, ui, open)));
        let source = match open.len() {
            _ if self.is_new => self.order.series().map(BookletSource::New),
            ..=MOST_PUZZLES => Ok(BookletSource::Open(open.clone())),
            _ => Err(message!("booklet-too-many", most = grouped(MOST_PUZZLES as u64))),
        };
        if let Some(source) = answers_with(view, ui, source, message!("answer-export")) {
            let options = Options { language: view.language, numerals: view.numerals, ..self.options.clone() };
            view.send(Answer::Print(Printout::Booklet { source, options }));
        }
    }

    fn rows(&mut self, view: &View, ui: &mut Ui, open: &Puzzles) {
        if open.len() > 1 || open.is_narrowed() {
            let count = grouped(open.len() as u64);
            let these = if open.is_narrowed() {
                message!("booklet-chosen", count = count)
            } else {
                message!("booklet-open", count = count)
            };
            let sources = [(false, view.text(&these)), (true, view.text(&message!("booklet-new")))];
            choice(view, ui, &message!("booklet-source"), &mut self.is_new, sources);
        }
        if self.is_new {
            let before = PerPage::suiting(self.order.sizes());
            self.order.rows(view, ui);
            if self.options.per_page == before {
                self.options.per_page = PerPage::suiting(self.order.sizes());
            }
        }
        paper(view, ui, &mut self.options);
        let per_page = PerPage::ALL.iter().map(|&per_page| (per_page, per_page.count().to_string()));
        choice(view, ui, &message!("booklet-per-page"), &mut self.options.per_page, per_page);
        row(view, ui, &message!("booklet-heading"), |ui| ui.add(field(&mut self.options.title)));
        plain_row(view, ui, None, |ui| {
            ui.spacing_mut().item_spacing.x = 20.0;
            view.checkbox(ui, &mut self.options.solutions, &message!("booklet-solutions"));
            let mut is_large = matches!(self.options.per_page, PerPage::One | PerPage::Two);
            if view.checkbox(ui, &mut is_large, &message!("booklet-large-print")) {
                self.options.per_page = if is_large { PerPage::Two } else { PerPage::default() };
            }
        });
    }
}

fn paper(view: &View, ui: &mut Ui, options: &mut Options) {
    let papers = [(Paper::A4, "A4"), (Paper::A5, "A5"), (Paper::Letter, "Letter"), (Paper::Legal, "Legal")];
    choice(view, ui, &message!("export-paper"), &mut options.paper, papers);
}
