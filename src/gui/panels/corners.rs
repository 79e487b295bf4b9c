//! Pointing out a grid that the picture reader missed, by dragging its four corners.

use std::path::PathBuf;
use std::sync::Arc;

use eframe::egui::{
    Color32, Context, EventFilter, Id, Key, Pos2, Rect, Sense, Shape, Stroke, TextureHandle, Ui, Vec2, WidgetInfo,
    accesskit, pos2, vec2,
};

use super::review::{self, SELECTION};
use crate::gui::command::Command;
use crate::gui::view::View;
use crate::picture::{Picture, Pixels, Point};
use crate::text::{Message, message};

const PREVIEW_SIDE: usize = 1400;
const HANDLE_RADIUS: f32 = 11.0;
/// How far an arrow key moves a corner on the screen.
const NUDGE: f32 = 6.0;

/// A picture made ready, off the window's thread, for the user to place the corners on.
pub(in crate::gui) struct Unplaced {
    picture: Arc<Picture>,
    preview: Pixels,
    /// As shares of the picture's width and height.
    corners: [Pos2; 4],
    path: Option<PathBuf>,
}

fn size_of(picture: &Picture) -> Vec2 {
    Vec2::from(picture.size().map(|side| side as f32))
}

impl Unplaced {
    pub(in crate::gui) fn new(picture: Arc<Picture>, corners: Option<[Point; 4]>, path: Option<PathBuf>) -> Self {
        let size = size_of(&picture);
        let inset = [pos2(0.15, 0.15), pos2(0.85, 0.15), pos2(0.85, 0.85), pos2(0.15, 0.85)];
        let corners = corners.map_or(inset, |corners| corners.map(|corner| pos2(corner.x / size.x, corner.y / size.y)));
        Self { preview: picture.preview(PREVIEW_SIDE), picture, corners, path }
    }
}

pub(in crate::gui) struct Corners {
    unplaced: Unplaced,
    texture: TextureHandle,
    /// Why the reader did not manage alone.
    cause: Option<Message>,
}

impl Corners {
    pub(in crate::gui) fn new(context: &Context, unplaced: Unplaced, cause: Option<Message>) -> Self {
        Self { texture: review::texture(context, &unplaced.preview), unplaced, cause }
    }

    pub(super) fn show(&self, view: &mut View, ui: &mut Ui) {
        view.activity_title(ui, &message!("corners-title"));
        if let Some(cause) = &self.cause {
            View::announce(&view.body(ui, cause));
        }
        view.quiet(ui, &message!("corners-help"));
        if ui.add(view.accent_button(&message!("corners-read"))).clicked() {
            let Unplaced { picture, corners, path, .. } = &self.unplaced;
            let size = size_of(picture);
            let corners = corners.map(|share| Point::new(share.x * size.x, share.y * size.y));
            view.commands.push(Command::ReadWithin { picture: picture.clone(), corners, path: path.clone() });
        }
    }

    /// The picture with its four handles, in place of the board.
    pub(in crate::gui) fn show_picture(&mut self, view: &View, ui: &mut Ui, area: Rect) {
        let (size, area) = (self.texture.resolution_vec2(), area.shrink(HANDLE_RADIUS));
        let rect =
            Rect::from_center_size(area.center(), (size * (area.size() / size).min_elem()).max(Vec2::splat(1.0)));
        review::paint_texture(ui, &self.texture, rect);
        let mut handles = Vec::new();
        for (index, share) in self.unplaced.corners.iter_mut().enumerate() {
            let place = area.clamp(rect.lerp_inside(share.to_vec2()));
            let grip = Rect::from_center_size(place, Vec2::splat(HANDLE_RADIUS * 3.0));
            let response = ui.interact(grip, Id::unique(("corner", index)), Sense::click_and_drag());
            let name = view.text(&message!("corner-name", number = index + 1));
            response.widget_info(|| WidgetInfo::labeled(accesskit::Role::Button, true, &name));
            let target = match response.interact_pointer_pos().filter(|_| response.dragged()) {
                Some(pointer) => pointer,
                None if response.has_focus() => place + nudge(ui, response.id),
                None => place,
            };
            if target != place {
                *share = ((area.clamp(target) - rect.min) / rect.size()).to_pos2();
            }
            handles.push(area.clamp(target));
        }
        for stroke in [Stroke::new(4.0, Color32::WHITE), Stroke::new(2.0, SELECTION)] {
            ui.painter().add(Shape::closed_line(handles.clone(), stroke));
            ui.painter().extend(handles.iter().map(|&handle| Shape::circle_stroke(handle, HANDLE_RADIUS, stroke)));
        }
    }
}

fn nudge(ui: &Ui, handle: Id) -> Vec2 {
    let arrows = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(handle, arrows));
    ui.input(|input| {
        let along = |less, more| input.num_presses(more) as f32 - input.num_presses(less) as f32;
        vec2(along(Key::ArrowLeft, Key::ArrowRight), along(Key::ArrowUp, Key::ArrowDown)) * NUDGE
    })
}
