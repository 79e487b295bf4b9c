//! The sentence that says how many solutions the clues have.

use eframe::egui::{Label, RichText, Sense, Ui, vec2};

use crate::app::analysis::Analysis;
use crate::diagnose::FEWEST_CLUES;
use crate::document::Sheet;
use crate::grid::Grid;
use crate::gui::icon::Icon;
use crate::gui::theme::Weight;
use crate::gui::view::View;
use crate::solver::Verdict;
use crate::text::message;

pub(in crate::gui) fn verdict(view: &View, ui: &mut Ui, sheet: &Sheet, analysis: &Analysis) {
    let (clues, palette) = (sheet.puzzle.clues, view.palette);
    let count = message!("clue-count", count = clues.filled().len());
    let is_untouched = clues == Grid::EMPTY && sheet.puzzle.solution.is_none();
    let (icon, headline) = match (analysis.verdict(), clues.conflicts().first()) {
        _ if is_untouched => (None, message!("verdict-empty")),
        (_, Some(conflict)) => {
            let (digit, house) = (conflict.digit, conflict.house);
            let text = message!("verdict-duplicate", count = conflict.cells.len(), digit = digit, house = house);
            (Some((Icon::Alert, palette.error)), text)
        }
        (Some(Verdict::Unique), _) => (Some((Icon::Check, palette.good)), message!("verdict-unique")),
        (Some(Verdict::None), _) => (Some((Icon::Close, palette.error)), message!("verdict-none")),
        (Some(Verdict::Multiple), _) => {
            // Half a puzzle always has several solutions, which is no fault.
            let is_fault = sheet.clues_complete && clues.filled().len() >= FEWEST_CLUES;
            (
                Some((Icon::Several, if is_fault { palette.warning } else { palette.quiet })),
                message!("verdict-multiple"),
            )
        }
        (Some(_), _) => (None, message!("verdict-unknown")),
        (None, _) => (None, message!("verdict-pending")),
    };
    ui.horizontal(|ui| {
        if let Some((icon, colour)) = icon {
            let (rect, _) = ui.allocate_exact_size(vec2(24.0, 26.0), Sense::hover());
            let centre = rect.center() - vec2(1.0, 0.0);
            ui.painter().circle_filled(centre, 11.0, colour);
            icon.paint(ui.painter(), centre, 17.0, palette.window);
        }
        let headline = RichText::new(view.text(&headline)).font(Weight::Bold.sized(19.0));
        View::announce(&ui.add(Label::new(headline).wrap()));
    });
    ui.add_space(-4.0);
    match analysis.difficulty() {
        _ if is_untouched => drop(view.quiet(ui, &message!("verdict-empty-help"))),
        Some(difficulty) if clues.filled().len() < 81 => {
            let (rating, level) = (difficulty.rating.to_string(), difficulty.rating.level().message());
            let hardest = message!("rating-help", technique = difficulty.hardest.message());
            let line = message!("clues-and-rating", clues = count, level = level, rating = rating);
            view.quiet(ui, &line).on_hover_text(view.text(&hardest));
        }
        _ => drop(view.quiet(ui, &count)),
    }
    ui.add_space(4.0);
}
