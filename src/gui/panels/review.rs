//! The straightened picture beside the grid, for checking what was read.

use std::sync::Arc;

use eframe::egui::{Button, Color32, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, accesskit, vec2};

use crate::app::Action;
use crate::app::activity::ActivityCommand;
use crate::document::{Edit, Mode, Motion, Sheet};
use crate::grid::{Cell, Grid};
use crate::gui::board::{Flag, Scene};
use crate::gui::texture;
use crate::gui::view::View;
use crate::picture::Reading;
use crate::puzzle::Puzzle;
use crate::text::message;

/// These stand out on paper and on any app's colours, whatever our own theme is.
const DOUBT: Color32 = Color32::from_rgb(0xf0, 0x8c, 0x00);
pub(super) const SELECTION: Color32 = Color32::from_rgb(0x24, 0x7a, 0xf0);

/// The room that the lines and buttons round the picture take, and the least that is left for the picture.
const TEXT_HEIGHT: f32 = 132.0;
const LINE_HEIGHT: f32 = 24.0;
const LEAST_SIDE: f32 = 160.0;

pub(in crate::gui) fn review(view: &mut View, ui: &mut Ui, scene: &mut Scene, sheet: &Sheet, height: f32) {
    let reading = sheet.reading();
    if reading.is_none() && sheet.doubtful.is_empty() {
        return;
    }
    scene.flag(sheet.doubtful, Flag::Doubtful);
    if reading.is_some() && sheet.mode != Mode::MarkingClues {
        next_step(view, ui, &sheet.puzzle);
    }
    let is_still_blank =
        |cell: &Cell| sheet.puzzle.marks[*cell].is_empty() && sheet.puzzle.shown().get(*cell).is_none();
    let unread: Vec<String> = reading
        .iter()
        .flat_map(|reading| reading.unread_marks)
        .filter(is_still_blank)
        .map(|cell| cell.to_string())
        .collect();
    if let Some(reading) = reading {
        let text_height = TEXT_HEIGHT + if unread.is_empty() { 0.0 } else { LINE_HEIGHT };
        let side = ui.available_width().min(height - text_height).max(LEAST_SIDE);
        ui.vertical_centered(|ui| show_picture(view, ui, reading, sheet, side));
    }
    view.quiet(ui, &message!("review-doubts", count = sheet.doubtful.len()));
    if !unread.is_empty() {
        view.quiet(ui, &message!("review-unread-marks", cells = unread.join(", ")));
    }
    ui.horizontal_wrapped(|ui| {
        view.send_if(view.button(ui, &message!("review-done")), Edit::FinishReview);
        let has_picture = reading.is_some() && sheet.picture().is_some();
        view.send_if(has_picture && view.button(ui, &message!("review-corners")), ActivityCommand::AdjustCorners);
    });
}

/// Offers to check the player's digits, or to mark them where the picture did not tell them from the clues.
fn next_step(view: &mut View, ui: &mut Ui, puzzle: &Puzzle) {
    if puzzle.entries != Grid::EMPTY {
        let button = Button::new(view.text(&Action::Check.name()));
        view.send_if(ui.add_sized(vec2(ui.available_width(), 34.0), button).clicked(), Action::Check);
    } else if puzzle.clues != Grid::EMPTY {
        ui.horizontal_wrapped(|ui| {
            view.quiet(ui, &message!("review-all-clues"));
            view.send_if(view.link(ui, &message!("review-mark-mine")), Action::Mode(Mode::MarkingClues));
        });
    }
}

fn show_picture(view: &mut View, ui: &mut Ui, reading: &Arc<Reading>, sheet: &Sheet, side: f32) {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(accesskit::Role::Image, true, view.text(&message!("review-picture"))));
    texture::paint(ui, reading, &reading.straightened, rect);
    let ninth = rect.size() / 9.0;
    let place =
        |cell: Cell| Rect::from_min_size(rect.min + ninth * vec2(cell.column() as f32, cell.row() as f32), ninth);
    for cell in sheet.doubtful {
        ui.painter().circle_stroke(place(cell).center(), ninth.x * 0.46, Stroke::new(2.0, DOUBT));
    }
    ui.painter().rect_stroke(place(sheet.cursor.cell()), 2, Stroke::new(2.0, SELECTION), StrokeKind::Middle);
    let pointer = response.interact_pointer_pos().filter(|_| response.clicked());
    if let Some(cell) = pointer.and_then(|pointer| Cell::all().find(|&cell| place(cell).contains(pointer))) {
        view.send(Edit::Move(Motion::To(cell)));
    }
}
