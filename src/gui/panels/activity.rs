//! The one thing that the user has asked to see. It ends when the grid changes.

use eframe::egui::Ui;

use super::{Check, Compare, Corners, Hint, Steps, Watch};
use crate::document::{Edit, Motion};
use crate::format::Puzzle;
use crate::gui::board::Scene;
use crate::gui::view::View;

#[expect(clippy::large_enum_variant, reason = "there is only ever one")]
pub(in crate::gui) enum Activity {
    Hint(Hint),
    Steps(Steps),
    Check(Check),
    Compare(Compare),
    Watch(Watch),
    Corners(Corners),
}

impl Activity {
    /// `height` is the room that the panel has without scrolling.
    pub(in crate::gui) fn show(
        &mut self,
        view: &mut View,
        ui: &mut Ui,
        scene: &mut Scene,
        puzzle: &Puzzle,
        height: f32,
    ) {
        view.card(ui, None, |view, ui| match self {
            Self::Hint(hint) => hint.show(view, ui, scene, puzzle),
            Self::Steps(steps) => steps.show(view, ui, scene, puzzle, height),
            Self::Check(check) => check.show(view, ui, scene),
            Self::Compare(compare) => compare.show(view, ui),
            Self::Watch(watch) => watch.show(view, ui, scene, puzzle),
            Self::Corners(corners) => corners.show(view, ui),
        });
        scene.cursor = !matches!(self, Self::Steps(_) | Self::Watch(_));
    }

    /// Whether the digit pad should make way.
    pub(in crate::gui) fn needs_room(&self) -> bool {
        match self {
            Self::Hint(hint) => hint.is_whole(),
            Self::Check(_) => false,
            _ => true,
        }
    }

    pub(in crate::gui) fn is_busy(&self) -> bool {
        match self {
            Self::Hint(hint) => hint.is_busy(),
            Self::Steps(steps) => steps.is_busy(),
            Self::Compare(compare) => compare.is_busy(),
            _ => false,
        }
    }

    /// Takes a key that was meant for the grid, if the grid is not on show. True if it did.
    pub(in crate::gui) fn steer(&mut self, edit: &Edit) -> bool {
        if !matches!(edit, Edit::Type(_) | Edit::Move(_) | Edit::Backspace | Edit::Delete) {
            return false;
        }
        match (self, edit) {
            (Self::Steps(steps), Edit::Move(motion)) => steps.steer(*motion),
            (Self::Watch(watch), Edit::Move(Motion::Right)) => watch.step(),
            (Self::Watch(watch), Edit::Type(None)) => watch.pause_or_play(),
            (Self::Steps(_) | Self::Watch(_) | Self::Corners(_), _) => {}
            _ => return false,
        }
        true
    }
}
