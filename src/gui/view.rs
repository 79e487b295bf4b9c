//! The small parts that every panel is made of.

use std::fmt::Debug;
use std::hash::Hash;
use std::sync::Arc;

use eframe::egui::{
    Align, Button, Color32, Frame, Galley, Id, Label, Layout, Margin, Pos2, Response, RichText, Sense, Stroke,
    TextStyle, TextWrapMode, Ui, UiBuilder, Vec2, WidgetInfo, WidgetText, accesskit, vec2,
};

use super::icon::Icon;
use super::theme::{BODY_SIZE, Palette, RADIUS, Weight};
use crate::app::activity::{Activity, ActivityCommand};
use crate::app::{App, Command, Job};
use crate::grid::{Digit, Numerals, Size};
use crate::text::{Language, Message, message};

/// What a frame is drawn with, and the commands that its clicks gave.
pub(super) struct View {
    pub(super) language: Language,
    pub(super) palette: &'static Palette,
    /// The size of the player's grid, and how its digits are written.
    pub(super) size: Size,
    pub(super) numerals: Numerals,
    /// Whether each of the player's marks has its fixed place. Automatic ones are too many to gather in the centre.
    pub(super) has_fixed_marks: bool,
    /// The digit that a click writes, if the player picks the digit first.
    pub(super) held_digit: Option<Digit>,
    commands: Vec<Command>,
    /// Set by a right click on a cell.
    pub(super) cell_menu: Option<CellMenu>,
    /// Whether Enter was pressed in a dialog's text field, which goes ahead as its button does.
    pub(super) is_entered: bool,
}

/// Where the menu of the selected cells opens.
#[derive(Clone, Copy)]
pub(super) struct CellMenu {
    /// `None` is beside the cursor.
    pub(super) corner: Option<Pos2>,
    /// The place of a mark that was clicked.
    pub(super) mark: Option<Digit>,
}

impl View {
    pub(super) fn new(app: &App, palette: &'static Palette) -> Self {
        let (language, size) = (app.language(), app.sheet().puzzle.rules.size());
        // Lessons are on 9×9 grids, whatever the player's grid is.
        let numerals =
            if matches!(app.activity(), Some(Activity::Lessons(_))) { Numerals::default() } else { app.numerals() };
        let has_fixed_marks = app.settings().fixed_marks || app.sheet().puzzle.pencil().is_automatic();
        let held_digit =
            app.highlight().digit().filter(|_| app.settings().digit_first && app.sheet().mode.is_playing());
        Self {
            language,
            palette,
            size,
            numerals,
            has_fixed_marks,
            held_digit,
            commands: Vec::new(),
            cell_menu: None,
            is_entered: false,
        }
    }

    pub(super) fn into_commands(self) -> Vec<Command> {
        self.commands
    }

    pub(super) fn text(&self, message: &Message) -> String {
        message.in_numerals(self.numerals).capitalized(self.language)
    }

    pub(super) fn send(&mut self, command: impl Into<Command>) {
        self.commands.push(command.into());
    }

    pub(super) fn send_if(&mut self, happened: bool, command: impl Into<Command>) {
        if happened {
            self.send(command);
        }
    }

    /// `text` wrapped to at most `width`, and narrower if that keeps an ending such as "6。" from standing alone.
    pub(super) fn wrapped(ui: &Ui, text: RichText, width: f32) -> Arc<Galley> {
        let lay_out = |narrower: u8| {
            let width = width - f32::from(narrower) * BODY_SIZE;
            WidgetText::from(text.clone()).into_galley(ui, Some(TextWrapMode::Wrap), width, TextStyle::Body)
        };
        let ends_well =
            |galley: &Arc<Galley>| galley.rows.len() < 2 || galley.rows.last().is_some_and(|row| row.glyphs.len() > 3);
        (0..5).map(lay_out).find(ends_well).unwrap_or_else(|| lay_out(0))
    }

    pub(super) fn paragraph(ui: &mut Ui, text: RichText) -> Response {
        ui.add(Label::new(Self::wrapped(ui, text, ui.available_width())))
    }

    pub(super) fn body(&self, ui: &mut Ui, message: &Message) -> Response {
        Self::paragraph(ui, RichText::new(self.text(message)))
    }

    pub(super) fn quiet(&self, ui: &mut Ui, message: &Message) -> Response {
        Self::paragraph(ui, RichText::new(self.text(message)).size(BODY_SIZE - 1.0).color(self.palette.quiet))
    }

    pub(super) fn strong(&self, ui: &mut Ui, message: &Message) -> Response {
        Self::paragraph(ui, RichText::new(self.text(message)).font(Weight::Bold.sized(BODY_SIZE)))
    }

    /// Has a screen reader speak this text whenever it changes.
    pub(super) fn announce(response: &Response) {
        response.ctx.accesskit_node_builder(response.id, |node| node.set_live(accesskit::Live::Polite));
    }

    pub(super) fn button(&self, ui: &mut Ui, message: &Message) -> bool {
        ui.button(self.text(message)).clicked()
    }

    /// True if it was toggled. Empty it is an outline, and ticked it is filled with the accent.
    pub(super) fn checkbox(&self, ui: &mut Ui, is_on: &mut bool, message: &Message) -> bool {
        let palette = self.palette;
        let (fill, edge) =
            if *is_on { (palette.accent_fill, palette.accent_fill) } else { (palette.paper, palette.quiet) };
        let label = RichText::new(self.text(message)).color(palette.text);
        let shown = ui.scope(|ui| {
            let widgets = &mut ui.visuals_mut().widgets;
            for state in [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active] {
                (state.bg_fill, state.bg_stroke, state.corner_radius) = (fill, Stroke::new(1.2, edge), 3.into());
                state.fg_stroke = Stroke::new(2.0, Color32::WHITE);
            }
            ui.checkbox(is_on, label).changed()
        });
        shown.inner
    }

    /// A button that looks like a line of text, for showing more.
    pub(super) fn link(&self, ui: &mut Ui, message: &Message) -> bool {
        ui.add(Button::new(RichText::new(self.text(message)).color(self.palette.accent)).frame(false)).clicked()
    }

    /// A row of a list. True if it was clicked. The current one goes to the top if the list `scrolls`.
    pub(super) fn list_row(&self, ui: &mut Ui, name: &Message, is_current: bool, scrolls: bool) -> bool {
        let weight = if is_current { Weight::Bold } else { Weight::Regular };
        let button = Button::selectable(is_current, RichText::new(self.text(name)).font(weight.sized(BODY_SIZE)));
        ui.spacing_mut().button_padding.x = 6.0;
        let response = ui.add(if is_current { button.wrap() } else { button.truncate() });
        if (scrolls && is_current) || response.gained_focus() {
            response.scroll_to_me(Some(Align::Min));
        }
        response.clicked()
    }

    /// Keeps the ids of the controls inside, and so the keyboard focus, whatever comes and goes before them.
    pub(super) fn steady<R>(
        &mut self,
        ui: &mut Ui,
        name: impl Hash + Debug,
        add: impl FnOnce(&mut Self, &mut Ui) -> R,
    ) -> R {
        ui.scope_builder(UiBuilder::new().scope_id(Id::unique(name)), |ui| add(self, ui)).inner
    }

    pub(super) fn accent_button(&self, message: &Message) -> Button<'static> {
        let text = RichText::new(self.text(message)).font(Weight::Bold.sized(BODY_SIZE)).color(Color32::WHITE);
        Button::new(text).fill(self.palette.accent_fill)
    }

    /// A button that shows an icon, and says its name on hover and to screen readers.
    pub(super) fn icon_button(&self, ui: &mut Ui, icon: Icon, name: &Message, size: Vec2, framed: bool) -> Response {
        let (rect, response) = ui.allocate_exact_size(size, Sense::click());
        let name = self.text(name);
        response.widget_info(|| WidgetInfo::labeled(accesskit::Role::Button, ui.is_enabled(), &name));
        if framed || response.hovered() {
            ui.painter().rect_filled(rect, RADIUS, ui.style().interact(&response).weak_bg_fill);
        }
        icon.paint(ui.painter(), rect.center(), 16.0, self.palette.text);
        response.on_hover_text(name)
    }

    /// A previous or next button. It stays enabled at the ends, so that the keyboard focus is not lost there.
    pub(super) fn arrow(&self, ui: &mut Ui, icon: Icon, name: &Message, leads_on: bool) -> bool {
        let clicked = ui.scope(|ui| {
            ui.multiply_opacity(if leads_on { 1.0 } else { 0.4 });
            self.icon_button(ui, icon, name, vec2(30.0, 26.0), true).clicked()
        });
        clicked.inner && leads_on
    }

    /// A box around one matter, with an edge of `colour` if it calls for attention.
    pub(super) fn card<R>(
        &mut self,
        ui: &mut Ui,
        colour: Option<Color32>,
        add: impl FnOnce(&mut Self, &mut Ui) -> R,
    ) -> R {
        let palette = self.palette;
        let (fill, edge) = colour.map_or((palette.paper, palette.thin_line), |colour| {
            (palette.wash(colour, 0.07), palette.wash(colour, 0.45))
        });
        let frame = Frame::new().fill(fill).stroke(Stroke::new(1.0, edge)).corner_radius(RADIUS + 2);
        let shown = frame.inner_margin(Margin::symmetric(10, 8)).show(ui, |ui| {
            ui.set_width(ui.available_width());
            add(self, ui)
        });
        shown.inner
    }

    /// A card's first line, with a button that closes the card. True if that was clicked.
    pub(super) fn closable(&self, ui: &mut Ui, add: impl FnOnce(&mut Ui)) -> bool {
        let row =
            ui.allocate_ui_with_layout(vec2(ui.available_width(), 0.0), Layout::right_to_left(Align::Min), |ui| {
                let closed = self.icon_button(ui, Icon::Close, &message!("close"), Vec2::splat(20.0), false).clicked();
                ui.with_layout(Layout::top_down(Align::Min), add);
                closed
            });
        row.inner
    }

    /// The heading of an activity's card; its close button ends the activity.
    pub(super) fn activity_title(&mut self, ui: &mut Ui, title: &Message) {
        let closed = self.closable(ui, |ui| drop(self.strong(ui, title)));
        self.send_if(closed, ActivityCommand::Close);
    }

    /// What `job` is doing, a bar and Cancel, once it has proved slow.
    pub(super) fn progress(&mut self, ui: &mut Ui, doing: &Message, job: &Job) {
        self.progress_at(ui, doing, job, job.fraction());
    }

    /// The same for a job whose `fraction` is known in another way.
    pub(super) fn progress_at(&mut self, ui: &mut Ui, doing: &Message, job: &Job, fraction: Option<f32>) {
        if !job.is_slow() {
            return;
        }
        let row =
            ui.allocate_ui_with_layout(vec2(ui.available_width(), 0.0), Layout::right_to_left(Align::Min), |ui| {
                let cancelled = self.button(ui, &message!("cancel"));
                ui.with_layout(Layout::top_down(Align::Min), |ui| {
                    ui.spacing_mut().item_spacing.y = 3.0;
                    self.quiet(ui, doing);
                    self.progress_bar(ui, fraction);
                });
                cancelled
            });
        self.send_if(row.inner, Command::Cancel(job.id()));
    }

    /// A bar that is filled to `fraction`, or sweeps if that is not known.
    pub(super) fn progress_bar(&self, ui: &mut Ui, fraction: Option<f32>) {
        let sweep = (ui.input(|input| input.time) * 0.7).fract() as f32 * 1.3;
        let (from, to) = fraction.map_or((sweep - 0.3, sweep), |fraction| (0.0, fraction));
        self.bar(ui, from, to, self.palette.accent_fill);
    }

    /// A thin bar across the panel, coloured between two fractions of its length.
    pub(super) fn bar(&self, ui: &mut Ui, from: f32, to: f32, colour: Color32) {
        let (track, _) = ui.allocate_exact_size(vec2(ui.available_width(), 5.0), Sense::hover());
        let x = |fraction: f32| track.left() + track.width() * fraction.clamp(0.0, 1.0);
        ui.painter().rect_filled(track, 3, self.palette.button);
        ui.painter().rect_filled(track.with_min_x(x(from)).with_max_x(x(to)), 3, colour);
    }
}
