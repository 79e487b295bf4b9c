//! The straightened picture beside the grid, for checking what was read.

use std::sync::Arc;

use eframe::egui::{Color32, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, accesskit, vec2};

use crate::app::activity::ActivityCommand;
use crate::document::{Edit, Motion, Scan, Sheet};
use crate::grid::Cell;
use crate::gui::board::{Flag, Scene};
use crate::gui::texture;
use crate::gui::view::View;
use crate::text::message;

/// These stand out on paper and on any app's colours, whatever our own theme is.
const DOUBT: Color32 = Color32::from_rgb(0xf0, 0x8c, 0x00);
pub(super) const SELECTION: Color32 = Color32::from_rgb(0x24, 0x7a, 0xf0);

pub(in crate::gui) fn review(view: &mut View, ui: &mut Ui, scene: &mut Scene, sheet: &Sheet, height: f32) {
    if sheet.scan.is_none() && sheet.doubtful.is_empty() {
        return;
    }
    scene.flag(sheet.doubtful, Flag::Doubtful);
    if let Some(scan) = &sheet.scan {
        let side = ui.available_width().min(height - 82.0).max(160.0);
        ui.vertical_centered(|ui| show_picture(view, ui, scan, sheet, side));
    }
    view.quiet(ui, &message!("review-doubts", count = sheet.doubtful.len()));
    ui.horizontal_wrapped(|ui| {
        view.send_if(view.button(ui, &message!("review-done")), Edit::FinishReview);
        view.send_if(
            sheet.scan.is_some() && view.button(ui, &message!("review-corners")),
            ActivityCommand::AdjustCorners,
        );
    });
}

fn show_picture(view: &mut View, ui: &mut Ui, scan: &Arc<Scan>, sheet: &Sheet, side: f32) {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(accesskit::Role::Image, true, view.text(&message!("review-picture"))));
    texture::paint(ui, scan, &scan.reading.straightened, rect);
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
