//! The tool that rules are being drawn with: how to use it, what has been typed, and how much is left to do.

use eframe::egui::{RichText, Ui};

use crate::app::analysis::AnalysisCommand;
use crate::app::{Action, App};
use crate::document::{Drawing, Mode, RuleTool, Sheet};
use crate::grid::{CellSet, Union};
use crate::gui::board::Scene;
use crate::gui::view::View;
use crate::rules::{Draft, Gesture, Numbers};
use crate::text::{Message, Value, message};

pub(in crate::gui) fn drawing(view: &mut View, ui: &mut Ui, scene: &mut Scene, app: &App) {
    let sheet = app.sheet();
    let (tool, draft) = (sheet.sketch.tool(), sheet.puzzle.rules.draft());
    show_on_board(scene, app);
    view.card(ui, None, |view, ui| {
        let closed = view.closable(ui, |ui| drop(view.strong(ui, &tool.name())));
        view.send_if(closed, Action::Mode(Mode::Clues));
        if tool == RuleTool::cages() {
            let (total, is_wrong) = running_total(draft);
            let colour = if is_wrong { view.palette.error } else { view.palette.text };
            View::announce(&View::paragraph(ui, RichText::new(view.text(&total)).color(colour)));
        } else if let RuleTool::Rule(tool) = tool {
            view.body(ui, &tool.sentence());
        }
        view.quiet(ui, &how_to_use(tool));
        if let Some(state) = state_of(sheet) {
            View::announce(&view.body(ui, &state));
        }
        view.steady(ui, "drawing buttons", |view, ui| {
            ui.horizontal_wrapped(|ui| {
                view.send_if(view.button(ui, &message!("draw-finish")), Drawing::Finish);
                view.send_if(view.button(ui, &message!("draw-remove")), Drawing::Delete);
            });
            let mut is_shown = app.analysis().shows_possible(sheet);
            let is_toggled = view.checkbox(ui, &mut is_shown, &message!("draw-possible"));
            view.send_if(is_toggled, AnalysisCommand::ShowPossible(is_shown));
        });
    });
}

/// Draws the sketch as the rule that it will be, and the digits that are possible in place of the player's marks.
fn show_on_board(scene: &mut Scene, app: &App) {
    let (sheet, analysis) = (app.sheet(), app.analysis());
    let (draft, sketch) = (sheet.puzzle.rules.draft(), &sheet.sketch);
    scene.shows_peers = false;
    if sketch.is_begun() {
        let rules = sketch.rules(draft, sheet.cursor.cell()).unwrap_or_default();
        scene.drawings.extend(rules.iter().flat_map(|rule| rule.decorations(draft)));
    }
    if sketch.tool() == RuleTool::Regions {
        // What is still to be painted is no fault.
        let regions = draft.regions.cells(draft.size).into_iter();
        scene.region = draft.size.all_cells() - regions.clone().union();
        scene.broken = regions.filter(|region| region.len() > draft.size.side()).union();
    }
    if let Some(possible) = analysis.possible().filter(|_| analysis.shows_possible(sheet)) {
        // A cell that can still take anything stays empty, so that the eye goes to the others.
        for cell in sheet.puzzle.clues.blanks().iter().filter(|&cell| possible[cell] != draft.size.all_digits()) {
            scene[cell].marks = possible[cell];
        }
    }
}

/// What the sums leave of the grid's total, and whether that shows a slip.
fn running_total(draft: &Draft) -> (Message, bool) {
    let summed = || draft.cages().filter_map(|cage| Some((usize::from(cage.sum?), cage.cells)));
    let (sum, cells): (usize, CellSet) = (summed().map(|(sum, _)| sum).sum(), summed().map(|(_, cells)| cells).union());
    let (total, left) = (draft.size.side() * draft.size.house_sum(), (draft.size.all_cells() - cells).len());
    match total.checked_sub(sum) {
        Some(0) if left == 0 => (message!("total-right", total = total), false),
        Some(rest) if left > 0 => (message!("total-left", number = rest, total = total, count = left), false),
        _ => (message!("total-wrong", number = sum, total = total), true),
    }
}

fn how_to_use(tool: RuleTool) -> Message {
    let place = match tool.gesture() {
        _ if tool == RuleTool::cages() => return message!("how-cage"),
        _ if tool == RuleTool::Regions => return message!("how-region"),
        Gesture::Path => message!("how-path"),
        Gesture::Edge => message!("how-edge"),
        Gesture::Corner => message!("how-corner"),
        Gesture::Outside => message!("how-outside"),
        Gesture::Cells | Gesture::Switch => message!("how-cells"),
    };
    let number = match tool.numbers() {
        Numbers::None => return place,
        Numbers::Optional => message!("how-optional-number"),
        Numbers::Needed => message!("how-number"),
        Numbers::Digits => message!("how-digits"),
    };
    message!("format-two-sentences", first = place, second = number)
}

/// Where the cursor is outside the grid and what has been typed, which the board may not show yet.
fn state_of(sheet: &Sheet) -> Option<Message> {
    let (sketch, typed) = (&sheet.sketch, sheet.sketch.typed());
    let place = sketch.place.map(|place| message!("place-outside", place = place.message(sheet.puzzle.rules.size())));
    let is_shown = typed.is_empty() || sketch.tool() == RuleTool::cages();
    let typed =
        (!is_shown).then(|| message!("draw-typed", numbers = Value::all_of(typed.iter().map(|&n| usize::from(n)))));
    typed.or(place)
}
