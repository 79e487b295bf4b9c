//! Drawing the bar and the open menus, and following the pointer through them.

use eframe::egui::{
    Align, Area, Atom, Button, Color32, Context, Frame, Id, IdSalt, Layout, Order, Pos2, Rect, Response, RichText,
    ScrollArea, Sense, TextWrapMode, Ui, UiBuilder, UiKind, Vec2, accesskit, pos2, vec2,
};

use super::item::Item;
use super::path::MenuPath;
use crate::app::Command;
use crate::gui::icon::Icon;
use crate::gui::theme::{BODY_SIZE, Weight};
use crate::gui::view::View;
use crate::gui::{shortcuts, swatch};

/// What one frame's menus are drawn with.
pub(super) struct Pass<'a> {
    pub(super) view: &'a mut View,
    pub(super) path: &'a mut MenuPath,
    /// The pointer has moved since the last key, so what it is over gets the highlight.
    pub(super) pointer_leads: bool,
}

fn popup_id(level: usize, parent: &str) -> Id {
    Id::unique(("menu", level, parent))
}

impl Pass<'_> {
    pub(super) fn bar(&mut self, ui: &mut Ui, menus: &[Item]) {
        let row = ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            let mut anchor = None;
            for (index, menu) in menus.iter().enumerate() {
                if index + 1 == menus.len() {
                    // The last one says what kind of puzzle this is, and stands apart above the side panel.
                    let name = menu.pickable_name().unwrap_or_default().to_owned();
                    let text =
                        ui.painter().layout_no_wrap(name, Weight::Regular.sized(BODY_SIZE), Color32::PLACEHOLDER);
                    ui.add_space((ui.available_width() - text.size().x - 46.0).max(0.0));
                    ui.visuals_mut().override_text_color = Some(self.view.palette.quiet);
                }
                let response = self.item(ui, 0, index, menu, index + 1 == menus.len());
                let is_open = self.path.highlighted(0) == Some(index) && self.path.depth() > 1;
                if response.clicked() && is_open {
                    self.path.close();
                } else if response.clicked()
                    || (response.hovered() && self.pointer_leads && self.path.depth() > 1 && !is_open)
                {
                    self.path.point_at(0, index, true);
                    ui.ctx().request_repaint();
                } else if is_open {
                    anchor = Some((menu, response.rect.left_bottom()));
                }
            }
            anchor
        });
        if self.path.is_open() {
            self.veil(ui.ctx(), ui.ctx().content_rect().with_min_y(row.response.rect.bottom()));
        }
        if let Some((menu, corner)) = row.inner.filter(|_| self.path.is_open()) {
            self.popup(ui.ctx(), 1, menu, corner);
        }
    }

    /// Covers the rest of the window, so that a click beside the menus closes them and does nothing else.
    pub(super) fn veil(&mut self, context: &Context, rect: Rect) {
        let area = Area::new(Id::unique("menu veil")).order(Order::Middle).fixed_pos(rect.min).sense(Sense::CLICK);
        let veil = area.default_size(rect.size()).show(context, |ui| ui.allocate_rect(rect, Sense::CLICK));
        if veil.inner.clicked() || veil.inner.secondary_clicked() {
            self.path.close();
            context.request_repaint();
        }
    }

    /// Draws `menu` with its top left at `corner`, and the submenus that are open from it.
    pub(super) fn popup(&mut self, context: &Context, level: usize, menu: &Item, corner: Pos2) {
        let Item::Submenu { name, items } = menu else { return };
        let frame = Frame::menu(&context.global_style());
        let room = context.content_rect().height() - if level == 1 { 40.0 } else { 0.0 } - frame.total_margin().sum().y;
        let area =
            Area::new(popup_id(level, name)).kind(UiKind::Menu).role(accesskit::Role::Menu).order(Order::Foreground);
        let area =
            area.fixed_pos(corner).fade_in(false).sense(Sense::CLICK).layout(Layout::top_down_justified(Align::Min));
        let shown = area.show(context, |ui| {
            let list = ScrollArea::vertical().max_height(room).min_scrolled_height(room);
            frame.show(ui, |ui| list.show(ui, |ui| self.list(ui, level, items)).inner).inner
        });
        context.move_to_top(shown.response.layer_id);
        if let Some((submenu, row)) = shown.inner.filter(|_| self.path.depth() > level + 1) {
            let name = submenu.pickable_name().unwrap_or_default();
            let width =
                context.memory(|memory| memory.area_rect(popup_id(level + 1, name))).map_or(0.0, |at| at.width());
            let beside = shown.response.rect;
            let fits_right = beside.right() + width <= context.content_rect().right() || beside.left() < width;
            let left = if fits_right { beside.right() - 2.0 } else { beside.left() - width + 2.0 };
            self.popup(context, level + 1, submenu, pos2(left, row.top() - frame.total_margin().top));
        }
    }

    /// Gives the highlighted item and its place.
    fn list<'i>(&mut self, ui: &mut Ui, level: usize, items: &'i [Item]) -> Option<(&'i Item, Rect)> {
        ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.set_min_width(90.0);
        // On its way to an open submenu, the pointer crosses other items.
        let open = self.path.highlighted(level).filter(|_| self.path.depth() > level + 1).and_then(|at| items.get(at));
        let submenu = open.and_then(Item::pickable_name).map(|name| popup_id(level + 1, name));
        let submenu = submenu.and_then(|id| ui.memory(|memory| memory.area_rect(id)));
        let is_passing = submenu.is_some_and(|rect| ui.input(|input| input.pointer.is_moving_towards_rect(&rect)));
        if is_passing {
            ui.ctx().request_repaint();
        }
        let has_gutter = items
            .iter()
            .any(|item| matches!(item, Item::Entry(entry) if entry.is_chosen.is_some() || entry.swatch.is_some()));
        let mut highlighted = None;
        for (index, item) in items.iter().enumerate() {
            if matches!(item, Item::Separator) {
                ui.separator();
                continue;
            }
            let response = self.item(ui, level, index, item, has_gutter);
            let opens = item.children().is_some();
            let is_settled = self.path.highlighted(level) == Some(index) && (!opens || self.path.depth() > level + 1);
            let is_pointed_at = response.hovered() && self.pointer_leads && !is_passing && self.path.is_open();
            match item {
                Item::Entry(entry) if response.clicked() => {
                    self.view.send(entry.command.clone());
                    self.path.close();
                }
                _ if (response.clicked() || is_pointed_at) && !is_settled => {
                    self.path.point_at(level, index, opens);
                    ui.ctx().request_repaint();
                }
                _ => {}
            }
            if self.path.highlighted(level) == Some(index) {
                highlighted = Some((item, response.rect));
            }
        }
        highlighted
    }

    /// `has_gutter` leaves room on the left for ticks and colours or, in the bar, on the right for an arrow.
    fn item(&self, ui: &mut Ui, level: usize, index: usize, item: &Item, has_gutter: bool) -> Response {
        let palette = self.view.palette;
        let (name, entry) = match item {
            Item::Entry(entry) => (entry.name.as_str(), Some(entry)),
            other => (other.pickable_name().unwrap_or_default(), None),
        };
        let is_chosen = entry.and_then(|entry| entry.is_chosen);
        let shortcut = match entry.map(|entry| &entry.command) {
            Some(&Command::Do(action)) => {
                shortcuts::names_for(action, self.view.size, ui.ctx()).next().unwrap_or_default()
            }
            _ => String::new(),
        };
        let room = |width: f32| Atom::custom(IdSalt::new(width as u8), Vec2::new(width, 1.0));
        let arrow = room(if entry.is_some() { 12.0 } else { 24.0 });
        let button = match has_gutter {
            true if level == 0 => Button::new((name, room(14.0))),
            false if level == 0 => Button::new(name),
            true => Button::new((room(14.0), name, arrow)),
            false => Button::new((name, arrow)),
        };
        let button = if level == 0 { button } else { button.right_text(RichText::new(&shortcut).color(palette.quiet)) };
        let is_highlighted = self.path.highlighted(level) == Some(index);
        let has_focus = is_highlighted && self.path.focus_level() == Some(level);
        let button = match () {
            () if is_highlighted => button.fill(palette.wash(palette.accent_fill, 0.22)),
            () if level == 0 => button.frame_when_inactive(false),
            () => button.fill(Color32::TRANSPARENT),
        };
        // Only the highlighted item takes the focus, so Tab never enters the menus.
        let button = button.sense(if has_focus { Sense::click() } else { Sense::CLICK });
        let scope = UiBuilder::new().scope_id(Id::unique(("menu item", level, index, name)));
        let add = |ui: &mut Ui| {
            ui.spacing_mut().button_padding = vec2(9.0, 0.0);
            ui.add_enabled(entry.is_none_or(|entry| entry.is_enabled), button)
        };
        let response = ui.scope_builder(scope, add).inner;
        if has_focus && !response.has_focus() && !ui.is_sizing_pass() {
            response.request_focus();
            response.scroll_to_me(None);
        }
        if let Some(colour) = entry.and_then(|entry| entry.swatch) {
            swatch::paint(ui.painter(), palette, colour, response.rect.left_center() + vec2(16.0, 0.0), 7.0);
        } else if is_chosen == Some(true) {
            Icon::Check.paint(ui.painter(), response.rect.left_center() + vec2(16.0, 0.0), 16.0, palette.accent);
        } else if level == 0 && has_gutter {
            Icon::Down.paint(ui.painter(), response.rect.right_center() - vec2(15.0, 0.0), 12.0, palette.quiet);
        } else if entry.is_none() && level > 0 {
            Icon::Next.paint(ui.painter(), response.rect.right_center() - vec2(12.0, 0.0), 12.0, palette.quiet);
        }
        ui.ctx().accesskit_node_builder(response.id, |node| {
            node.set_role(if is_chosen.is_some() { accesskit::Role::MenuItemRadio } else { accesskit::Role::MenuItem });
            node.set_label(name);
            node.set_keyboard_shortcut(shortcut);
            if let Some(chosen) = is_chosen {
                node.set_toggled(chosen.into());
            }
            if entry.is_none() {
                node.set_has_popup(accesskit::HasPopup::Menu);
                node.set_expanded(is_highlighted && self.path.depth() > level + 1);
            }
        });
        match entry.and_then(|entry| entry.tooltip.as_deref()) {
            Some(tooltip) => response.on_hover_text(tooltip),
            None => response,
        }
    }
}
