//! Solve, Hint and Clear. The main one is Solve, or Hint while the player solves by hand.

use eframe::egui::{Button, Id, Rect, Ui, UiBuilder, vec2};

use crate::app::{Action, App};
use crate::gui::shortcuts;
use crate::gui::view::View;
use crate::text::message;

const TALL: f32 = 42.0;
const LOW: f32 = 34.0;

pub(in crate::gui) fn buttons(app: &App, view: &mut View, ui: &mut Ui, compact: bool) {
    let (sheet, puzzle) = (app.sheet(), &app.sheet().puzzle);
    let is_done = puzzle.is_solved_by(&puzzle.shown());
    let cleared = match puzzle.solution {
        Some(_) => message!("clear-solution"),
        None if puzzle.is_started() => message!("clear-own-work"),
        None => message!("clear-everything"),
    };
    let (places, whole) = places(ui, sheet.is_played(), compact);
    for (index, (action, place)) in places.into_iter().enumerate() {
        let name = action.name();
        let button = if index == 0 && !is_done { view.accent_button(&name) } else { Button::new(view.text(&name)) };
        // The focus stays with its button when the order changes.
        let scope = UiBuilder::new().scope_id(Id::unique(format!("{action:?}"))).max_rect(place);
        let scope = if app.can(action) { scope } else { scope.disabled() };
        let response = ui.new_child(scope).add_sized(place.size(), button);
        let tip = shortcuts::names_for(action, view.size, ui.ctx()).next().unwrap_or_else(|| view.text(&cleared));
        view.send_if(response.on_hover_text(tip).clicked(), action);
    }
    ui.advance_cursor_after_rect(whole);
}

/// Each button's place, the main one first, and the room that they take together.
///
/// Hint starts the solving by hand, so it grows over its own place: a second click there must not land on Solve.
fn places(ui: &Ui, is_played: bool, compact: bool) -> ([(Action, Rect); 3], Rect) {
    let (corner, width, gap) = (ui.cursor().min, ui.available_width(), ui.spacing().item_spacing.x);
    let at = |x: f32, y: f32, width: f32, height: f32| Rect::from_min_size(corner + vec2(x, y), vec2(width, height));
    let (half, small) = ((width - gap) / 2.0, (width - 2.0 * gap) * 0.28);
    let (wide, last) = (width - 2.0 * (small + gap), width - small);
    let [solve, hint, clear] = match (compact, is_played) {
        (true, false) => [at(0.0, 0.0, wide, LOW), at(wide + gap, 0.0, small, LOW), at(last, 0.0, small, LOW)],
        (true, true) => [at(0.0, 0.0, small, LOW), at(small + gap, 0.0, wide, LOW), at(last, 0.0, small, LOW)],
        (false, false) => {
            [at(0.0, 0.0, width, TALL), at(0.0, TALL + gap, half, LOW), at(half + gap, TALL + gap, half, LOW)]
        }
        (false, true) => [at(0.0, 0.0, half, LOW), at(0.0, LOW + gap, width, TALL), at(half + gap, 0.0, half, LOW)],
    };
    let mut places = [(Action::Solve, solve), (Action::Hint, hint), (Action::Clear, clear)];
    places.swap(0, usize::from(is_played));
    (places, solve.union(hint).union(clear))
}
