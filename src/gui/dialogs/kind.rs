//! Choosing the rule and the size of new puzzles.

use eframe::egui::Ui;

use super::form::drop_down;
use crate::generate::{Kind, Variant};
use crate::grid::Size;
use crate::gui::view::View;
use crate::text::message;

/// Two lists side by side. They offer only kinds that exist, and a rule takes the nearest size that has it.
pub(super) fn pickers(view: &View, ui: &mut Ui, kind: &mut Kind) {
    let variants = Variant::ALL.iter().map(|&variant| (variant, variant.message()));
    drop_down(view, ui, (&message!("new-game-kind"), 162.0), &mut kind.variant, variants);
    let sizes = Vec::from_iter(Size::all().filter(|&size| Kind { size, ..*kind }.exists()));
    kind.size = sizes.iter().copied().find(|&size| size >= kind.size).unwrap_or_default();
    let sizes = sizes.into_iter().map(|size| (size, message!("new-size-name", size = size)));
    drop_down(view, ui, (&message!("new-size"), 100.0), &mut kind.size, sizes);
}
