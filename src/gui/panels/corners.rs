//! Pointing out a grid that the picture reader missed, by dragging its four corners.

use eframe::egui::{Color32, EventFilter, Id, Key, Rect, Sense, Shape, Stroke, Ui, Vec2, WidgetInfo, accesskit, vec2};

use super::review::SELECTION;
use crate::app::activity::{ActivityCommand, Corners};
use crate::gui::texture;
use crate::gui::view::View;
use crate::picture::Point;
use crate::text::message;

const HANDLE_RADIUS: f32 = 11.0;
/// How far an arrow key moves a corner on the screen.
const NUDGE: f32 = 6.0;

pub(super) fn show(view: &mut View, ui: &mut Ui, corners: &Corners) {
    view.activity_title(ui, &message!("corners-title"));
    if let Some(cause) = corners.cause() {
        View::announce(&view.body(ui, cause));
    }
    view.quiet(ui, &message!("corners-help"));
    view.send_if(ui.add(view.accent_button(&message!("corners-read"))).clicked(), ActivityCommand::ReadWithinCorners);
}

/// The picture with its four handles, in place of the board.
pub(in crate::gui) fn corner_picture(view: &mut View, ui: &mut Ui, corners: &Corners, area: Rect) {
    let (size, area) = (Vec2::from(corners.preview().size.map(|side| side as f32)), area.shrink(HANDLE_RADIUS));
    let rect = Rect::from_center_size(area.center(), (size * (area.size() / size).min_elem()).max(Vec2::splat(1.0)));
    texture::paint(ui, corners.preview(), corners.preview(), rect);
    let mut handles = Vec::new();
    for (index, share) in corners.shares().into_iter().enumerate() {
        let place = area.clamp(rect.lerp_inside(vec2(share.x, share.y)));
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
            let share = (area.clamp(target) - rect.min) / rect.size();
            view.send(ActivityCommand::MoveCorner(index, Point::new(share.x, share.y)));
        }
        handles.push(area.clamp(target));
    }
    for stroke in [Stroke::new(4.0, Color32::WHITE), Stroke::new(2.0, SELECTION)] {
        ui.painter().add(Shape::closed_line(handles.clone(), stroke));
        ui.painter().extend(handles.iter().map(|&handle| Shape::circle_stroke(handle, HANDLE_RADIUS, stroke)));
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
