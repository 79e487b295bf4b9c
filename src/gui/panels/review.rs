//! The straightened picture beside the grid, for checking what was read.

use std::sync::Arc;

use eframe::egui::{
    Button, Color32, Rect, ScrollArea, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, accesskit, vec2,
};

use crate::app::Action;
use crate::app::activity::ActivityCommand;
use crate::document::{Edit, Mode, Motion, RuleTool, Sheet};
use crate::grid::{Cell, CellSet, Size};
use crate::gui::board::{Flag, Scene};
use crate::gui::texture;
use crate::gui::view::View;
use crate::picture::Reading;
use crate::rules::{Gesture, Tool};
use crate::text::{Message, message};

/// These stand out on paper and on any app's colours, whatever our own theme is.
const DOUBT: Color32 = Color32::from_rgb(0xf0, 0x8c, 0x00);
pub(super) const SELECTION: Color32 = Color32::from_rgb(0x24, 0x7a, 0xf0);

/// More cells than this are not named one by one.
const MOST_NAMED: usize = 8;
/// The room that the buttons and each sentence below the picture take, and the least that is left for the picture.
const BUTTONS_HEIGHT: f32 = 48.0;
const LINE_HEIGHT: f32 = 42.0;
const LEAST_SIDE: f32 = 160.0;
/// Under the pointer, a small picture is shown with cells of this side, so that sums can be read.
const LOUPE_PITCH: f32 = 72.0;

pub(in crate::gui) fn review(view: &mut View, ui: &mut Ui, scene: &mut Scene, sheet: &Sheet, height: f32) {
    let reading = sheet.reading();
    if reading.is_none() && sheet.doubtful.is_empty() {
        return;
    }
    let doubtful_rules = sheet.doubtful_rules();
    scene.flag(sheet.doubtful | doubtful_rules, Flag::Doubtful);
    let lines = lines(sheet, doubtful_rules);
    if let Some(reading) = reading {
        let top = ui.cursor().top();
        if !matches!(sheet.mode, Mode::MarkingClues | Mode::Rules) {
            next_step(view, ui, sheet, doubtful_rules);
        }
        let text_height = ui.cursor().top() - top + BUTTONS_HEIGHT + LINE_HEIGHT * lines.len() as f32;
        let side = ui.available_width().min(height - text_height).max(LEAST_SIDE);
        ui.vertical_centered(|ui| show_picture(view, ui, reading, sheet, side));
    }
    for line in &lines {
        view.quiet(ui, line);
    }
    ui.horizontal_wrapped(|ui| {
        view.send_if(view.button(ui, &message!("review-done")), Edit::FinishReview);
        let has_picture = reading.is_some() && sheet.picture().is_some();
        view.send_if(has_picture && view.button(ui, &message!("review-corners")), ActivityCommand::AdjustCorners);
    });
}

/// What is said below the picture.
fn lines(sheet: &Sheet, doubtful_rules: CellSet) -> Vec<Message> {
    let (reading, puzzle) = (sheet.reading(), &sheet.puzzle);
    let names = |cells: CellSet| {
        let named = cells.iter().take(MOST_NAMED).map(|cell| cell.to_string());
        Vec::from_iter(named.chain((cells.len() > MOST_NAMED).then(|| "…".to_owned()))).join(", ")
    };
    let marks = puzzle.marks();
    let is_still_blank = |&cell: &Cell| marks[cell].is_empty() && puzzle.shown().get(cell).is_none();
    let unread: CellSet = reading.iter().flat_map(|reading| reading.unread_marks).filter(is_still_blank).collect();
    let mut lines = Vec::new();
    if !sheet.doubtful.is_empty() || doubtful_rules.is_empty() {
        lines.push(message!("review-doubts", count = sheet.doubtful.len()));
    }
    lines
        .extend((!doubtful_rules.is_empty()).then(|| message!("review-doubtful-rules", cells = names(doubtful_rules))));
    lines.extend((!unread.is_empty()).then(|| message!("review-unread-marks", cells = names(unread))));
    let is_as_read =
        |reading: &&Arc<Reading>| reading.puzzle.rules == puzzle.rules && reading.puzzle.clues == puzzle.clues;
    lines.extend(reading.filter(is_as_read).into_iter().flat_map(|reading| reading.remarks.clone()));
    lines
}

/// Offers to mend or draw the rules, to check the player's digits, or to mark them where the picture did not tell them
/// from the clues.
fn next_step(view: &mut View, ui: &mut Ui, sheet: &Sheet, doubtful_rules: CellSet) {
    let (puzzle, draft) = (&sheet.puzzle, sheet.puzzle.rules.draft());
    if let Some(notice) =
        puzzle.unread_names_notice().filter(|_| sheet.reading().is_some_and(|read| read.puzzle.rules == puzzle.rules))
    {
        view.card(ui, Some(view.palette.accent), |view, ui| {
            View::announce(&view.body(ui, &notice));
            let label = view.text(&message!("review-draw-rule"));
            ui.menu_button(label, |ui| ScrollArea::vertical().show(ui, |ui| tools(view, ui, draft.size)));
        });
    } else if let Some(cell) = doubtful_rules.first() {
        let (label, tool) = match draft.cages().next() {
            Some(_) => (message!("review-mend-cages"), RuleTool::cages()),
            None => (message!("review-mend-regions"), RuleTool::Regions),
        };
        if ui.add_sized(vec2(ui.available_width(), 34.0), Button::new(view.text(&label))).clicked() {
            view.send(Edit::TakeUp(tool));
            view.send(Edit::Move(Motion::To(cell)));
        }
    } else if !puzzle.entries.is_empty() {
        let button = Button::new(view.text(&Action::Check.name()));
        view.send_if(ui.add_sized(vec2(ui.available_width(), 34.0), button).clicked(), Action::Check);
    } else if !puzzle.clues.is_empty() {
        ui.horizontal_wrapped(|ui| {
            view.quiet(ui, &message!("review-all-clues"));
            view.send_if(view.link(ui, &message!("review-mark-mine")), Action::Mode(Mode::MarkingClues));
        });
    }
}

/// A button for each rule, which takes up its tool or switches it on.
fn tools(view: &mut View, ui: &mut Ui, size: Size) {
    for tool in Tool::all() {
        let edit = match tool.gesture() {
            Gesture::Switch => Edit::ToggleRules(tool.make(size, &[], None, &[]).unwrap_or_default()),
            _ => Edit::TakeUp(RuleTool::Rule(tool)),
        };
        view.send_if(ui.button(view.text(&tool.name())).clicked(), edit);
    }
}

fn show_picture(view: &mut View, ui: &mut Ui, reading: &Arc<Reading>, sheet: &Sheet, side: f32) {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(accesskit::Role::Image, true, view.text(&message!("review-picture"))));
    texture::paint(ui, reading, &reading.straightened, rect);
    let size = reading.puzzle.rules.size();
    let pitch = rect.size() / size.side() as f32;
    let place =
        |cell: Cell| Rect::from_min_size(rect.min + pitch * vec2(cell.column() as f32, cell.row() as f32), pitch);
    for cell in sheet.doubtful {
        ui.painter().circle_stroke(place(cell).center(), pitch.x * 0.46, Stroke::new(2.0, DOUBT));
    }
    // A ring would hide the sum and the walls.
    for cell in sheet.doubtful_rules() {
        ui.painter().rect_filled(place(cell), 0, DOUBT.gamma_multiply(0.3));
    }
    ui.painter().rect_stroke(place(sheet.cursor.cell()), 2, Stroke::new(2.0, SELECTION), StrokeKind::Middle);
    if let Some(pointer) = response.hover_pos().filter(|_| pitch.x < 0.8 * LOUPE_PITCH) {
        response.clone().on_hover_ui_at_pointer(|ui| {
            let (loupe, zoom) = (ui.allocate_space(Vec2::splat(3.0 * LOUPE_PITCH)).1, LOUPE_PITCH / pitch.x);
            let whole = Rect::from_min_size(loupe.center() - (pointer - rect.min) * zoom, rect.size() * zoom);
            ui.set_clip_rect(loupe);
            texture::paint(ui, reading, &reading.straightened, whole);
        });
    }
    let pointer = response.interact_pointer_pos().filter(|_| response.clicked());
    if let Some(cell) = pointer.and_then(|pointer| size.cells().find(|&cell| place(cell).contains(pointer))) {
        view.send(Edit::Move(Motion::To(cell)));
    }
}
