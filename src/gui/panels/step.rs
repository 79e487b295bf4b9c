//! One step of reasoning in words, with a proof that can be walked. Hints and the lists of steps share it.

use eframe::egui::{Align2, Id, Response, RichText, ScrollArea, Sense, Shape, Ui, WidgetInfo, accesskit, vec2};

use super::step_picture;
use crate::app::activity::ActivityCommand;
use crate::explain::{Position, Reason, ReasonKind, Step};
use crate::gui::board::{self, Scene};
use crate::gui::icon::Icon;
use crate::gui::theme::Weight;
use crate::gui::view::View;
use crate::puzzle::Puzzle;
use crate::text::message;

/// A much longer proof is folded after this many lines, all but its last.
const FIRST_LINES: usize = 14;

/// The lines that scroll get this much room, however low the window is.
const LEAST_ROOM: f32 = 44.0;

/// A step on show.
pub(super) struct Shown<'a> {
    pub(super) puzzle: &'a Puzzle,
    /// The position before it.
    pub(super) position: &'a Position,
    pub(super) step: &'a Step,
    /// The line of its proof that is picked out.
    pub(super) line: Option<usize>,
}

/// The step's sentence.
pub(super) fn tell(view: &View, ui: &mut Ui, step: &Step) {
    View::announce(&view.body(ui, &step.text));
}

/// Its proof line by line, and a legend. Gives its picture, which follows the line that is pointed at or picked out.
pub(super) fn justify(view: &mut View, ui: &mut Ui, shown: &Shown<'_>) -> Scene {
    justify_above(view, ui, shown, None)
}

/// The same, with the proof's last line no lower than `bottom`. The lines before it scroll.
pub(super) fn justify_above(view: &mut View, ui: &mut Ui, shown: &Shown<'_>, bottom: Option<f32>) -> Scene {
    let Shown { puzzle, position, step, line } = *shown;
    let pointed = if step.reasons.is_empty() { None } else { show_proof(view, ui, step, line, bottom) };
    // The legend is that of the whole step, so that nothing moves under the pointer.
    let whole = step_picture::scene(puzzle, position, step, None);
    board::legend(view, ui, &whole);
    ui.add_space(2.0);
    pointed.or(line).map_or(whole, |line| step_picture::scene(puzzle, position, step, Some(line)))
}

/// Gives the line under the pointer.
fn show_proof(view: &mut View, ui: &mut Ui, step: &Step, picked: Option<usize>, bottom: Option<f32>) -> Option<usize> {
    let count = step.reasons.len();
    let id = Id::unique(("proof", view.text(&step.text)));
    let (was_unfolded, was_picked) = ui.data(|data| data.get_temp(id)).unwrap_or((false, None::<usize>));
    let mut is_unfolded = was_unfolded || count <= FIRST_LINES + 4 || picked.is_some_and(|line| line >= FIRST_LINES);
    // After a key, the line under a resting pointer must not hide the one that was picked.
    let pointer_leads = ui.input(|input| picked.is_none() || input.pointer.time_since_last_movement() < 0.3);
    let mut pointed = None;
    let mut show = |view: &mut View, ui: &mut Ui, index: usize| {
        let is_picked = picked == Some(index);
        let response = show_line(view, ui, &step.reasons[index], is_picked);
        if is_picked && was_picked != picked {
            response.scroll_to_me(None);
        }
        view.send_if(response.clicked(), ActivityCommand::PickLine(Some(index).filter(|_| !is_picked)));
        pointed = pointed.or((response.hovered() && pointer_leads).then_some(index));
    };
    let last = View::wrapped(ui, RichText::new(view.text(&step.reasons[count - 1].text)), ui.available_width() - 38.0);
    let room = bottom.map(|bottom| (bottom - ui.cursor().top() - last.size().y - 10.0).max(LEAST_ROOM));
    let mut before_last = |ui: &mut Ui| {
        (0..if is_unfolded { count - 1 } else { FIRST_LINES }).for_each(|index| show(view, ui, index));
        is_unfolded = is_unfolded || view.link(ui, &message!("reasons-more", count = count - 1 - FIRST_LINES));
    };
    match room {
        Some(room) => {
            ScrollArea::vertical().id_salt(id).min_scrolled_height(0.0).max_height(room).show(ui, before_last).inner
        }
        None => before_last(ui),
    }
    show(view, ui, count - 1);
    ui.data_mut(|data| data.insert_temp(id, (is_unfolded, picked)));
    ui.add_space(ui.spacing().item_spacing.y);
    view.quiet(ui, &message!("proof-help"));
    pointed
}

/// A line, after the number that its trial digit has on the board.
fn show_line(view: &View, ui: &mut Ui, reason: &Reason, is_picked: bool) -> Response {
    let palette = view.palette;
    let indent = 10.0 * reason.depth.saturating_sub(1).min(5) as f32;
    let text = view.text(&reason.text);
    let galley = View::wrapped(ui, RichText::new(&text), ui.available_width() - indent - 28.0);
    let backdrop = ui.painter().add(Shape::Noop);
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), galley.size().y + 4.0), Sense::CLICK);
    ui.add_space(-ui.spacing().item_spacing.y);
    response.widget_info(|| WidgetInfo::selected(accesskit::Role::Button, true, is_picked, &text));
    if is_picked {
        View::announce(&response);
    }
    if is_picked || response.hovered() {
        ui.painter().set(
            backdrop,
            Shape::rect_filled(rect, 4, palette.wash(palette.trial, if is_picked { 0.18 } else { 0.08 })),
        );
    }
    let badge = rect.min + vec2(indent + 11.0, 11.0);
    if let Some(number) = reason.number() {
        ui.painter().circle_filled(badge, 8.5, palette.trial);
        ui.painter().text(badge, Align2::CENTER_CENTER, number, Weight::Bold.sized(11.0), palette.paper);
    } else if reason.kind() == ReasonKind::Contradiction {
        ui.painter().circle_filled(badge, 8.5, palette.error);
        Icon::Close.paint(ui.painter(), badge, 12.0, palette.paper);
    } else {
        ui.painter().circle_filled(badge, 2.5, palette.trial);
    }
    ui.painter().galley(rect.min + vec2(indent + 25.0, 2.0), galley, palette.text);
    response
}
