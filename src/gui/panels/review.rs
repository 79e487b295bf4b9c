//! The straightened picture beside the grid, for checking what was read.

use std::sync::{Arc, Weak};

use eframe::egui::{
    Color32, ColorImage, Context, Rect, Sense, Stroke, StrokeKind, TextureHandle, TextureOptions, Ui, Vec2, WidgetInfo,
    accesskit, pos2, vec2,
};

use crate::document::{Edit, Motion, Scan, Sheet};
use crate::grid::Cell;
use crate::gui::board::{Flag, Scene};
use crate::gui::command::Command;
use crate::gui::view::View;
use crate::picture::Pixels;
use crate::text::message;

/// These stand out on paper and on any app's colours, whatever our own theme is.
const DOUBT: Color32 = Color32::from_rgb(0xf0, 0x8c, 0x00);
pub(super) const SELECTION: Color32 = Color32::from_rgb(0x24, 0x7a, 0xf0);

/// The texture of the scan that was last on show.
#[derive(Default)]
pub(in crate::gui) struct Review(Option<(Weak<Scan>, TextureHandle)>);

pub(super) fn texture(context: &Context, pixels: &Pixels) -> TextureHandle {
    let options = TextureOptions::LINEAR.with_mipmap_mode(Some(eframe::egui::TextureFilter::Linear));
    context.load_texture("picture", ColorImage::from_rgba_unmultiplied(pixels.size, &pixels.rgba), options)
}

pub(super) fn paint_texture(ui: &Ui, texture: &TextureHandle, rect: Rect) {
    ui.painter().image(texture.id(), rect, Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)), Color32::WHITE);
}

impl Review {
    pub(in crate::gui) fn show(&mut self, view: &mut View, ui: &mut Ui, scene: &mut Scene, sheet: &Sheet, height: f32) {
        if sheet.scan.is_none() && sheet.doubtful.is_empty() {
            self.0 = None;
            return;
        }
        scene.flag(sheet.doubtful, Flag::Doubtful);
        if let Some(scan) = &sheet.scan {
            self.0.take_if(|(shown, _)| shown.as_ptr() != Arc::as_ptr(scan));
            let (_, texture) =
                self.0.get_or_insert_with(|| (Arc::downgrade(scan), texture(ui.ctx(), &scan.reading.straightened)));
            let side = ui.available_width().min(height - 82.0).max(160.0);
            ui.vertical_centered(|ui| show_picture(view, ui, texture, sheet, side));
        }
        view.quiet(ui, &message!("review-doubts", count = sheet.doubtful.len()));
        ui.horizontal_wrapped(|ui| {
            view.send_if(view.button(ui, &message!("review-done")), Command::Edit(Edit::FinishReview));
            view.send_if(sheet.scan.is_some() && view.button(ui, &message!("review-corners")), Command::AdjustCorners);
        });
    }
}

fn show_picture(view: &mut View, ui: &mut Ui, texture: &TextureHandle, sheet: &Sheet, side: f32) {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(accesskit::Role::Image, true, view.text(&message!("review-picture"))));
    paint_texture(ui, texture, rect);
    let ninth = rect.size() / 9.0;
    let place =
        |cell: Cell| Rect::from_min_size(rect.min + ninth * vec2(cell.column() as f32, cell.row() as f32), ninth);
    for cell in sheet.doubtful {
        ui.painter().circle_stroke(place(cell).center(), ninth.x * 0.46, Stroke::new(2.0, DOUBT));
    }
    ui.painter().rect_stroke(place(sheet.cursor.cell()), 2, Stroke::new(2.0, SELECTION), StrokeKind::Middle);
    let pointer = response.interact_pointer_pos().filter(|_| response.clicked());
    if let Some(cell) = pointer.and_then(|pointer| Cell::all().find(|&cell| place(cell).contains(pointer))) {
        view.commands.push(Command::Edit(Edit::Move(Motion::To(cell))));
    }
}
