//! Where things stand in the window: the menu, the board, the side panel and the status bar.

use eframe::egui::{
    Align, CentralPanel, Context, Frame, Layout, Margin, Panel, Rect, ScrollArea, Stroke, StrokeKind, Ui, UiBuilder,
};

use super::board::{self, Plan, Scene};
use super::menu::Menus;
use super::theme::RADIUS;
use super::view::View;
use super::{dialogs, panels};
use crate::app::App;
use crate::app::activity::{Activity, HintStage};
use crate::document::Mode;

const GAP: f32 = 14.0;
/// Below this height the side panel's buttons and digit pad take fewer rows.
const COMPACT_HEIGHT: f32 = 520.0;

pub(super) fn draw(app: &App, menus: &mut Menus, view: &mut View, ui: &mut Ui) {
    fit_zoom(ui.ctx());
    let bar = Frame::new().fill(view.palette.window);
    let top = Panel::top("menu").show_separator_line(false).frame(bar.inner_margin(Margin::symmetric(6, 4)));
    top.show(ui, |ui| menus.show_bar(app, view, ui));
    let bottom = Panel::bottom("status").show_separator_line(false).frame(bar.inner_margin(Margin::symmetric(14, 3)));
    bottom.exact_size(32.0).show(ui, |ui| panels::status_bar(app, view, ui));
    CentralPanel::no_frame()
        .frame(bar.inner_margin(Margin { left: 8, right: 14, top: 2, bottom: 2 }))
        .show(ui, |ui| board_and_side(app, view, ui));
}

pub(super) fn shows_board(app: &App) -> bool {
    !matches!(app.activity(), Some(Activity::Corners(_)))
}

/// The board as large as fits, the side panel as tall as the board, and the two together in the middle.
fn board_and_side(app: &App, view: &mut View, ui: &mut Ui) {
    let area = ui.max_rect();
    let share = if app.sheet().reading().is_some() { 0.38 } else { 0.32 };
    let least = (area.width() * share).max(240.0);
    let board_width = (area.width() - GAP - least).min(area.height() * board::ASPECT);
    let side_width = (area.width() - GAP - board_width).min(least.max(380.0));
    let left = area.center().x - (board_width + GAP + side_width) / 2.0;
    let board_area = Rect::from_x_y_ranges(left..=left + board_width, area.y_range());
    let plan = match app.activity() {
        Some(Activity::Lessons(lessons)) => {
            lessons.example().map(|example| Plan::of(&example.puzzle, false)).unwrap_or_default()
        }
        _ => Plan::of(&app.sheet().puzzle, app.sheet().draws_outside()),
    };
    // The side panel stays where it is for a classic, whatever the size and the margins.
    let grid = board::frame(board_area, ui.pixels_per_point(), Plan::default());
    let needs_height = grid.height() < COMPACT_HEIGHT || !app.sheet().puzzle.rules_text.is_empty();
    let rows = if needs_height { area.y_range() } else { grid.y_range() };
    let side = Rect::from_x_y_ranges(board_area.right() + GAP..=board_area.right() + GAP + side_width, rows);

    // The cells come first for Tab, but are painted last, when the panels have added their marks.
    let cells = shows_board(app).then(|| board::CellWidgets::sense(view, ui, board_area, plan, app.sheet()));
    if let Some(Activity::Corners(corners)) = app.activity() {
        panels::corner_picture(view, ui, corners, board_area);
    }
    let mut scene = Scene::of(&app.sheet().puzzle);
    scene.gathers_marks = !view.has_fixed_marks && app.sheet().mode != Mode::Rules;
    if app.sheet().mode.is_playing() && app.sheet().puzzle.solution.is_none() {
        let pairs = app.highlight().pairs(&app.sheet().puzzle, app.analysis().answer());
        (scene.lit, scene.pairs) = (app.highlight().digit(), pairs);
    }
    ui.scope_builder(UiBuilder::new().max_rect(side), |ui| side_panel(app, view, ui, &mut scene, area.bottom()));
    if let Some(cells) = cells {
        cells.paint(view, ui, &scene);
    }
}

/// Without the pad, its cards may reach down to `floor`.
fn side_panel(app: &App, view: &mut View, ui: &mut Ui, scene: &mut Scene, floor: f32) {
    let whole = ui.max_rect();
    let compact = whole.height() < COMPACT_HEIGHT || app.sheet().reading().is_some();
    // The verdict and the buttons are about the player's puzzle, and a lesson shows another.
    if shows_board(app) && !matches!(app.activity(), Some(Activity::Lessons(_))) {
        panels::verdict(view, ui, app);
        panels::buttons(app, view, ui, compact || matches!(app.activity(), Some(Activity::Steps(_))));
        ui.add_space(4.0);
    }

    // When a hint needs the room the pad goes and does not shrink, since no button may move between its stages.
    let is_long = |stage: HintStage| stage == HintStage::Whole || (compact && stage == HintStage::Technique);
    let is_long_hint = matches!(app.activity(), Some(Activity::Hint(hint)) if is_long(hint.stage()));
    let has_pad =
        !app.activity().is_some_and(panels::needs_room) && app.sheet().mode != Mode::MarkingClues && !is_long_hint;
    let pad_top = whole.bottom() - panels::pad_height(app.sheet(), compact);
    let middle = ui.available_rect_before_wrap().with_max_y(if has_pad { pad_top - 8.0 } else { floor });
    ui.scope_builder(UiBuilder::new().max_rect(middle), |ui| {
        let scrolling = ScrollArea::vertical().min_scrolled_height(0.0).auto_shrink([false, true]);
        scrolling.show(ui, |ui| cards(app, view, ui, scene, middle.height()));
    });
    if has_pad {
        let pad =
            UiBuilder::new().id_salt("pad").max_rect(whole.with_min_y(pad_top)).layout(Layout::top_down(Align::Min));
        ui.scope_builder(pad, |ui| panels::pad(view, ui, app, compact));
    }
}

/// The cards between the buttons and the pad, the most urgent first. `height` is their room without scrolling.
fn cards(app: &App, view: &mut View, ui: &mut Ui, scene: &mut Scene, height: f32) {
    if let Some(notice) = app.notice() {
        panels::notice(view, ui, notice);
    }
    for task in app.tasks().filter(|task| task.job.is_slow() && app.dialog().is_none()) {
        view.card(ui, None, |view, ui| view.progress(ui, &task.doing, &task.job));
    }
    if app.analysis().solving().is_slow() && app.tasks().next().is_none() {
        view.progress_bar(ui, None);
    }
    let sheet = app.sheet();
    if let Some(activity) = app.activity() {
        return panels::activity(view, ui, scene, activity, app, height);
    }
    panels::game(view, ui, app);
    if sheet.mode == Mode::MarkingClues {
        panels::marking(view, ui);
    }
    panels::review(view, ui, scene, sheet, height);
    if app.analysis().shows_spare() {
        panels::spare(view, ui, scene, app);
    }
    if let Some(typos) = app.analysis().typos() {
        panels::missing_rules(view, ui, scene, typos);
    }
    panels::solutions(view, ui, scene, app.analysis(), &sheet.puzzle);
    if let Some(typos) = app.analysis().typos() {
        panels::typos(view, ui, scene, typos, &sheet.puzzle);
    }
    if sheet.mode == Mode::Rules {
        panels::drawing(view, ui, scene, app);
    } else {
        if sheet.reading().is_none() {
            panels::combinations(view, ui, sheet);
        }
        panels::rules(view, ui, app);
    }
}

/// Enlarges everything in steps of a quarter once the window is far larger than it starts.
fn fit_zoom(context: &Context) {
    let size = context.content_rect().size() * context.zoom_factor();
    let wanted = (size.x / 1150.0).min(size.y / 800.0);
    // The margin keeps a window on the edge of a step from flickering between the two.
    if !(-0.02..0.27).contains(&(wanted.clamp(1.0, 4.0) - context.zoom_factor())) {
        context.set_zoom_factor(((wanted * 4.0).floor() / 4.0).clamp(1.0, 4.0));
    }
}

/// Rings the control that has the keyboard focus. The board, the menus and the list of puzzles show their own.
pub(super) fn ring_focus(view: &View, menus: &Menus, context: &Context) {
    let focused = context.memory(|memory| memory.focused()).filter(|_| !board::has_focus(context) && !menus.is_open());
    if let Some(control) = focused.filter(|&id| id != dialogs::rows_id()).and_then(|id| context.read_response(id)) {
        let painter = context.layer_painter(control.layer_id).with_clip_rect(control.interact_rect.expand(3.0));
        painter.rect_stroke(
            control.rect.expand(1.0),
            RADIUS + 1,
            Stroke::new(2.0, view.palette.accent),
            StrokeKind::Outside,
        );
    }
}
