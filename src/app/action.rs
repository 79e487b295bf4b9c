//! The commands that have a name.

use super::analysis::ClueChange;
use crate::document::{Document, Mode};
use crate::grid::Symmetry;
use crate::puzzle::Colour;
use crate::rules::Rules;
use crate::text::{Message, message};

/// A command with a name of its own, for a menu, a button or a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    New,
    Open,
    Save,
    SaveAs,
    /// Saves the puzzle on show, out of its collection.
    SaveOne,
    SolveAll,
    Export,
    Booklet,
    Quit,
    Undo,
    Redo,
    Copy,
    Paste,
    Clear,
    Restart,
    Mode(Mode),
    AutomaticMarks,
    ToggleClues,
    SelectAll,
    LightPairs,
    Colour(Colour),
    /// Colours the lit digit's marks in the selected cells.
    ColourLitMarks(Colour),
    Solve,
    Hint,
    Steps,
    Check,
    Reveal,
    FillSingles,
    MarkPosition,
    ReturnToMark,
    NewGame,
    /// The next puzzle of the collection, or else a new one like this.
    NextGame,
    Why,
    Alternatives,
    Previous,
    Next,
    GoTo,
    List,
    Generate,
    SpareClues,
    ChangeClues(ClueChange),
    Compare,
    Watch,
    Techniques,
    Keys,
    About,
    Back,
}

impl Action {
    /// Whether it makes sense now. Menus and buttons grey out those that do not.
    pub(super) fn applies_to(self, document: &Document) -> bool {
        let sheet = document.sheet();
        match self {
            Self::Undo => document.can_undo(),
            Self::Redo => document.can_redo(),
            Self::Clear => !sheet.is_blank() || sheet.puzzle.rules != Rules::plain(sheet.puzzle.rules.size()),
            Self::Mode(Mode::MarkingClues) | Self::AutomaticMarks | Self::ToggleClues | Self::SelectAll => {
                !sheet.is_blank()
            }
            Self::ChangeClues(ClueChange::Minimise) => !sheet.puzzle.clues.is_empty(),
            Self::ChangeClues(ClueChange::MinimiseSymmetrically) => {
                let clues = sheet.puzzle.clues;
                !clues.is_empty() && clues.classic().is_some() && Symmetry::of(clues.filled()) != Symmetry::None
            }
            Self::MarkPosition | Self::FillSingles => sheet.puzzle.is_set(),
            Self::ReturnToMark => sheet.puzzle.marked.is_some(),
            Self::Restart => !sheet.puzzle.is_clues_only(),
            Self::Hint | Self::Steps | Self::Check | Self::Reveal | Self::Why | Self::Alternatives => {
                sheet.puzzle.is_set()
            }
            // A collection that is still being read again cannot be saved whole.
            Self::Save | Self::SaveAs => sheet.browsing().is_some() || !sheet.is_in_collection(),
            Self::SaveOne | Self::SolveAll | Self::GoTo | Self::List => sheet.browsing().is_some(),
            Self::Previous => sheet.browsing().is_some_and(|browsing| browsing.index() > 0),
            Self::Next => sheet.browsing().is_some_and(|browsing| browsing.index() + 1 < browsing.len()),
            Self::LightPairs | Self::Colour(_) | Self::ColourLitMarks(_) => sheet.mode.is_playing(),
            _ => true,
        }
    }

    /// Whether it works only on a classic 9×9 puzzle.
    pub(super) fn needs_a_classic(self) -> bool {
        matches!(self, Self::SpareClues | Self::ChangeClues(_) | Self::Compare | Self::Watch)
    }

    pub(crate) fn name(self) -> Message {
        match self {
            Self::New => message!("action-new"),
            Self::Open => message!("action-open"),
            Self::Save => message!("action-save"),
            Self::SaveAs => message!("action-save-as"),
            Self::SaveOne => message!("action-save-one"),
            Self::SolveAll => message!("action-solve-all"),
            Self::Export => message!("action-export"),
            Self::Booklet => message!("action-booklet"),
            Self::Quit => message!("action-quit"),
            Self::Undo => message!("action-undo"),
            Self::Redo => message!("action-redo"),
            Self::Copy => message!("action-copy"),
            Self::Paste => message!("action-paste"),
            Self::Clear => message!("action-clear"),
            Self::Restart => message!("action-restart"),
            Self::Mode(Mode::Clues) => message!("action-enter-clues"),
            Self::Mode(Mode::Entries) => message!("action-enter-digits"),
            Self::Mode(Mode::Marks) => message!("action-enter-marks"),
            Self::Mode(Mode::Rules) => message!("action-draw-rules"),
            Self::Mode(Mode::Corners) => message!("action-enter-corners"),
            Self::FillSingles => message!("action-fill-singles"),
            Self::MarkPosition => message!("action-mark-position"),
            Self::ReturnToMark => message!("action-return-to-mark"),
            Self::NewGame => message!("action-new-game"),
            Self::NextGame => message!("action-next-game"),
            Self::AutomaticMarks => message!("action-automatic-marks"),
            Self::Mode(Mode::MarkingClues) => message!("action-mark-clues"),
            Self::ToggleClues => message!("action-toggle-clues"),
            Self::SelectAll => message!("action-select-all"),
            Self::LightPairs => message!("action-light-pairs"),
            Self::Colour(colour) | Self::ColourLitMarks(colour) => colour.name(),
            Self::Why => message!("action-why"),
            Self::Alternatives => message!("action-alternatives"),
            Self::Solve => message!("action-solve"),
            Self::Hint => message!("action-hint"),
            Self::Steps => message!("action-steps"),
            Self::Check => message!("action-check"),
            Self::Reveal => message!("action-reveal"),
            Self::Previous => message!("action-previous"),
            Self::Next => message!("action-next"),
            Self::GoTo => message!("action-go-to"),
            Self::List => message!("action-list"),
            Self::Generate => message!("action-generate"),
            Self::SpareClues => message!("action-spare-clues"),
            Self::ChangeClues(change) => change.name(),
            Self::Compare => message!("action-compare"),
            Self::Watch => message!("action-watch"),
            Self::Techniques => message!("action-techniques"),
            Self::Keys => message!("action-keys"),
            Self::About => message!("action-about"),
            Self::Back => message!("action-back"),
        }
    }
}
