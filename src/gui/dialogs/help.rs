//! The list of keys, and About.

use eframe::egui::{Context, Grid, Key, Modifiers, RichText, Ui, vec2};

use super::parts::{Offer, answers, scrolling, title};
use crate::app::Action;
use crate::document::Mode;
use crate::explain;
use crate::grid::Size;
use crate::gui::shortcuts;
use crate::gui::theme::{BODY_SIZE, Weight};
use crate::gui::view::View;
use crate::puzzle::Colour;
use crate::text::{Message, message};

type Row = (String, Message);

/// The keys, by the mode in which they work.
fn sections(size: Size, context: &Context) -> [(Message, Vec<Row>); 5] {
    let named = |actions: &[Action]| -> Vec<Row> {
        let row = |&action: &Action| {
            (Vec::from_iter(shortcuts::names_for(action, size, context)).join("  ·  "), action.name())
        };
        actions.iter().map(row).filter(|(keys, _)| !keys.is_empty()).collect()
    };
    let row = |keys: &str, effect: Message| (keys.to_owned(), effect);
    let with = |held: Modifiers, keys: &str| format!("{}+{keys}", context.format_modifiers(held));
    let colours = Colour::ALL.iter().flat_map(|&colour| shortcuts::names_for(Action::Colour(colour), size, context));
    let colours = Vec::from_iter(colours).join(" ");
    let clues = vec![
        row("1–9", message!("key-digit")),
        row("A–G", message!("key-letter")),
        row("0  .  Space", message!("key-blank")),
        row("Enter", message!("key-enter")),
        row("Backspace", message!("key-backspace")),
        row("Delete", message!("key-delete")),
    ];
    let playing = vec![
        row("1–9", message!("key-own-digit")),
        row(&with(Modifiers::COMMAND, "1–9"), message!("key-mark")),
        row(&with(Modifiers::SHIFT, "1–9"), message!("key-corner")),
        row(&with(Modifiers::ALT, "1–9"), message!("key-light")),
        row("Delete", message!("key-erase")),
        row("Space", message!("key-erase-digit")),
        row(&with(Modifiers::SHIFT, "← ↑ → ↓"), message!("key-select")),
        row(&colours, message!("key-colour")),
        row(&with(Modifiers::SHIFT, &colours), message!("key-colour-mark")),
        row(&with(Modifiers::SHIFT, "F10"), message!("key-cell-menu")),
    ];
    let drawing = vec![
        row(&with(Modifiers::SHIFT, "← ↑ → ↓"), message!("key-draw")),
        row("Space", message!("key-pick")),
        row("0–9", message!("key-number")),
        row("Enter", message!("key-finish")),
        row("Backspace", message!("key-take-back")),
        row("Delete", message!("key-remove-rule")),
    ];
    let help = named(&[
        Action::Hint,
        Action::Check,
        Action::Why,
        Action::Alternatives,
        Action::Steps,
        Action::Reveal,
        Action::FillSingles,
    ]);
    let anywhere = [
        vec![
            row("← ↑ → ↓  Home  End", message!("key-arrows")),
            row("Tab", message!("key-tab")),
            row("F10", message!("key-menu")),
        ],
        named(&[Mode::Clues, Mode::Rules, Mode::Entries, Mode::Marks, Mode::Corners].map(Action::Mode)),
        named(&[
            Action::Solve,
            Action::ToggleClues,
            Action::SelectAll,
            Action::Undo,
            Action::Redo,
            Action::Copy,
            Action::Paste,
        ]),
        named(&[Action::New, Action::Open, Action::Save, Action::SaveAs, Action::Export]),
        named(&[Action::Previous, Action::Next, Action::GoTo, Action::List, Action::Back, Action::Keys, Action::Quit]),
    ];
    [
        (message!("mode-clues"), clues),
        (
            message!("keys-playing"),
            [
                playing,
                named(&[
                    Action::AutomaticMarks,
                    Action::LightPairs,
                    Action::MarkPosition,
                    Action::ReturnToMark,
                    Action::NewGame,
                ]),
            ]
            .concat(),
        ),
        (Action::Mode(Mode::Rules).name(), drawing),
        (message!("menu-help"), [help, vec![row("← →", message!("key-proof"))]].concat()),
        (message!("keys-anywhere"), anywhere.concat()),
    ]
}

pub(super) fn keys(view: &mut View, ui: &mut Ui) {
    title(view, ui, &message!("action-keys"));
    scrolling(ui, |ui| {
        // The list has no control of its own, so these keys scroll it.
        let pressed = |key| ui.input(|input| input.num_presses(key)) as f32;
        let lines =
            pressed(Key::PageUp) * 8.0 - pressed(Key::PageDown) * 8.0 + pressed(Key::ArrowUp) - pressed(Key::ArrowDown);
        ui.scroll_with_delta(vec2(0.0, lines * 40.0));
        for (number, (mode, rows)) in sections(view.size, ui.ctx()).into_iter().enumerate() {
            ui.label(RichText::new(view.text(&mode)).font(Weight::Bold.sized(BODY_SIZE)).color(view.palette.accent));
            Grid::new(("keys", number)).spacing([16.0, 4.0]).min_row_height(18.0).min_col_width(160.0).show(ui, |ui| {
                for (keys, effect) in rows {
                    ui.label(RichText::new(keys).font(Weight::Bold.sized(BODY_SIZE - 1.0)));
                    ui.label(view.text(&effect).trim_end_matches('…'));
                    ui.end_row();
                }
            });
        }
        view.quiet(ui, &explain::notation());
    });
    answers(view, ui, Offer::Nothing);
}

pub(super) fn about(view: &mut View, ui: &mut Ui) {
    title(view, ui, &message!("about-title", version = env!("CARGO_PKG_VERSION")));
    view.body(ui, &message!("about-text"));
    view.quiet(ui, &message!("about-credits"));
    view.quiet(ui, &message!("about-handwriting"));
    view.quiet(ui, &message!("about-pdf"));
    answers(view, ui, Offer::Nothing);
}
