//! Colours, fonts and spacing, in light and dark.

use std::sync::Arc;

use eframe::egui::style::ScrollStyle;
use eframe::egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Margin, Shadow, Stroke, Style,
    TextStyle, Theme, vec2,
};

use crate::text::{Language, fonts};

pub(super) const BODY_SIZE: f32 = 14.0;
pub(super) const RADIUS: u8 = 7;

pub(super) struct Palette {
    pub(super) window: Color32,
    /// Cells, cards and menus.
    pub(super) paper: Color32,
    pub(super) text: Color32,
    pub(super) quiet: Color32,
    pub(super) thin_line: Color32,
    pub(super) thick_line: Color32,
    pub(super) button: Color32,
    /// The accent as a background under white text.
    pub(super) accent_fill: Color32,
    /// The accent as text or a line.
    pub(super) accent: Color32,
    pub(super) entry: Color32,
    pub(super) good: Color32,
    pub(super) warning: Color32,
    pub(super) error: Color32,
    /// The digits that a proof tries out.
    pub(super) trial: Color32,
    /// How much of a player's colour goes into a cell, so that text on it stays easy to read.
    pub(super) colour_strength: f32,
}

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

static LIGHT: Palette = Palette {
    window: rgb(0xf6f6f8),
    paper: rgb(0xffffff),
    text: rgb(0x202127),
    quiet: rgb(0x666872),
    thin_line: rgb(0xd3d5dc),
    thick_line: rgb(0x585b66),
    button: rgb(0xe7e8ec),
    accent_fill: rgb(0x246fd6),
    accent: rgb(0x1a5fc4),
    entry: rgb(0x12776d),
    good: rgb(0x1b7d46),
    warning: rgb(0xa86200),
    error: rgb(0xc4222e),
    trial: rgb(0x7238c8),
    colour_strength: 0.45,
};

static DARK: Palette = Palette {
    window: rgb(0x1e1f23),
    paper: rgb(0x2a2c32),
    text: rgb(0xf0f1f4),
    quiet: rgb(0xa2a5b0),
    thin_line: rgb(0x454852),
    thick_line: rgb(0x9296a3),
    button: rgb(0x3e404a),
    accent_fill: rgb(0x2c73d6),
    accent: rgb(0x8cbcff),
    entry: rgb(0x6fd4c4),
    good: rgb(0x72d69b),
    warning: rgb(0xf3bd5a),
    error: rgb(0xff8c8c),
    trial: rgb(0xcdb0ff),
    colour_strength: 0.36,
};

impl Palette {
    pub(super) fn of(theme: Theme) -> &'static Self {
        match theme {
            Theme::Light => &LIGHT,
            Theme::Dark => &DARK,
        }
    }

    /// Paper with this much of `colour` mixed in.
    pub(super) fn wash(&self, colour: Color32, amount: f32) -> Color32 {
        self.paper.lerp_to_gamma(colour, amount)
    }
}

#[derive(Clone, Copy)]
pub(super) enum Weight {
    Light,
    Regular,
    Medium,
    Bold,
}

impl Weight {
    pub(super) fn sized(self, size: f32) -> FontId {
        FontId::new(size, self.family())
    }

    fn family(self) -> FontFamily {
        match self {
            Self::Light => FontFamily::Name("light".into()),
            Self::Regular => FontFamily::Proportional,
            Self::Medium => FontFamily::Name("medium".into()),
            Self::Bold => FontFamily::Name("bold".into()),
        }
    }
}

/// Installs our fonts, with the Chinese letter forms that suit `language`. They take effect in the next frame.
pub(super) fn install_fonts(context: &Context, language: Language) {
    let [chinese, other_chinese] = fonts::chinese(language);
    let mut definitions = FontDefinitions::empty();
    let mut add = |name: &str, bytes: &'static [u8]| {
        definitions.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(bytes)));
        name.to_owned()
    };
    let fallbacks = [add("chinese", chinese), add("other chinese", other_chinese)];
    let families = [
        (FontFamily::Monospace, vec![add("regular", fonts::REGULAR)]),
        (Weight::Regular.family(), vec![add("regular", fonts::REGULAR)]),
        (Weight::Bold.family(), vec![add("bold", fonts::BOLD), add("bold chinese", fonts::bold_chinese(language))]),
        (Weight::Medium.family(), vec![add("medium", fonts::MEDIUM_DIGITS)]),
        (Weight::Light.family(), vec![add("light", fonts::LIGHT_DIGITS)]),
    ];
    for (family, own) in families {
        definitions.families.insert(family, [&own[..], &fallbacks].concat());
    }
    context.set_fonts(definitions);
}

pub(super) fn install_style(context: &Context) {
    for theme in [Theme::Light, Theme::Dark] {
        context.style_mut_of(theme, |style| {
            set_metrics(style);
            set_colours(style, Palette::of(theme));
        });
    }
}

fn set_metrics(style: &mut Style) {
    let sizes = [
        (TextStyle::Small, 12.0),
        (TextStyle::Body, BODY_SIZE),
        (TextStyle::Button, BODY_SIZE),
        (TextStyle::Heading, 19.0),
    ];
    style.text_styles.extend(sizes.map(|(name, size)| (name, Weight::Regular.sized(size))));
    style.interaction.selectable_labels = false;
    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(6.0, 6.0);
    spacing.button_padding = vec2(10.0, 5.0);
    spacing.interact_size = vec2(28.0, 26.0);
    spacing.extra_text_line_spacing = 2.0;
    spacing.menu_margin = Margin::same(6);
    spacing.icon_width = 16.0;
    spacing.icon_spacing = 7.0;
    spacing.scroll =
        ScrollStyle { bar_width: 5.0, bar_inner_margin: 4.0, foreground_color: false, ..ScrollStyle::solid() };
}

fn set_colours(style: &mut Style, palette: &Palette) {
    let visuals = &mut style.visuals;
    let shadow = Shadow { offset: [0, 4], blur: 16, spread: 0, color: Color32::from_black_alpha(45) };
    (visuals.popup_shadow, visuals.window_shadow) = (shadow, shadow);
    visuals.panel_fill = palette.window;
    // A shadow does not show in the dark, so a menu is lifted off the board by a lighter fill.
    visuals.window_fill = palette.wash(Color32::WHITE, 0.03);
    visuals.window_stroke = Stroke::new(1.0, palette.wash(palette.text, 0.22));
    visuals.menu_corner_radius = CornerRadius::same(RADIUS + 3);
    visuals.extreme_bg_color = Color32::TRANSPARENT;
    visuals.text_edit_bg_color = Some(palette.button);
    visuals.weak_text_color = Some(palette.quiet);
    visuals.selection.bg_fill = palette.wash(palette.accent_fill, 0.3);
    visuals.selection.stroke = Stroke::new(1.5, palette.text);
    visuals.slider_trailing_fill = true;
    let widgets = &mut visuals.widgets;
    let states = [
        (&mut widgets.noninteractive, 0.0, Stroke::new(1.0, palette.thin_line)),
        (&mut widgets.inactive, 0.0, Stroke::NONE),
        (&mut widgets.hovered, 0.07, Stroke::NONE),
        (&mut widgets.open, 0.07, Stroke::NONE),
        (&mut widgets.active, 0.14, Stroke::NONE),
    ];
    for (state, pressure, edge) in states {
        // Slider rails and scroll bars are too small to be as faint as buttons.
        state.bg_fill = palette.button.lerp_to_gamma(palette.text, pressure + 0.16);
        state.weak_bg_fill = palette.button.lerp_to_gamma(palette.text, pressure);
        state.bg_stroke = edge;
        state.fg_stroke = Stroke::new(1.5, palette.text);
        state.corner_radius = CornerRadius::same(RADIUS);
        state.expansion = 0.0;
    }
}
