//! The list's columns: where they stand, and what they say.

use eframe::egui::Rangef;

use crate::app::list::{Column, List};
use crate::app::wording::{LONGEST_LABEL, grouped, kind};
use crate::document::Stage;
use crate::explain::Level;
use crate::gui::view::View;
use crate::select::SortKey;
use crate::solver::Verdict;
use crate::text::{Message, message, one_line};

/// The room for the boxes that select, and for the scroll bar.
const TICK_WIDTH: f32 = 30.0;
const BAR_WIDTH: f32 = 14.0;

/// Each column, with its width in the smallest window and its share of any more room.
const COLUMNS: [(Column, f32, f32); 7] = [
    (Column::Number, 70.0, 0.07),
    (Column::Name, 70.0, 0.33),
    (Column::Fact(SortKey::Clues), 66.0, 0.05),
    (Column::Fact(SortKey::Verdict), 80.0, 0.08),
    (Column::Fact(SortKey::Rating), 72.0, 0.05),
    (Column::Fact(SortKey::Technique), 92.0, 0.28),
    (Column::Stage, 82.0, 0.14),
];

pub(super) struct Columns {
    pub(super) tick: Rangef,
    pub(super) each: [(Column, Rangef); 7],
    pub(super) bar: Rangef,
}

impl Columns {
    pub(super) fn across(whole: Rangef) -> Self {
        let more = whole.span() - TICK_WIDTH - BAR_WIDTH - COLUMNS.iter().map(|(_, least, _)| least).sum::<f32>();
        let mut left = whole.min + TICK_WIDTH;
        let each = COLUMNS.map(|(column, least, share)| {
            let start = left;
            left += least + share * more;
            (column, Rangef::new(start.round(), left.round()))
        });
        Self {
            tick: Rangef::new(whole.min, whole.min + TICK_WIDTH),
            each,
            bar: Rangef::new(whole.max - BAR_WIDTH, whole.max),
        }
    }
}

pub(super) fn title(column: Column) -> Message {
    match column {
        Column::Number => message!("column-number"),
        Column::Name => message!("column-name"),
        Column::Fact(SortKey::Clues) => message!("column-clues"),
        Column::Fact(SortKey::Verdict) => message!("column-verdict"),
        Column::Fact(SortKey::Rating) => message!("column-rating"),
        Column::Fact(SortKey::Technique) => message!("column-technique"),
        Column::Stage => message!("column-stage"),
    }
}

pub(super) fn verdict(verdict: Verdict) -> Message {
    match verdict {
        Verdict::Unique => message!("short-unique"),
        Verdict::Multiple => message!("short-multiple"),
        Verdict::None => message!("short-none"),
        Verdict::Conflict => message!("short-conflict"),
        Verdict::Solvable | Verdict::Timeout => message!("verdict-unknown"),
    }
}

pub(super) fn stage(stage: Stage) -> Message {
    match stage {
        Stage::New => message!("stage-new"),
        Stage::Started => message!("stage-started"),
        Stage::Finished => message!("stage-finished"),
    }
}

/// What `column` says of the puzzle at `place`. It is empty where there is nothing to say, or not yet.
pub(super) fn text(view: &View, column: Column, list: &List, place: usize) -> String {
    let (facts, puzzles) = (list.facts(place), list.puzzles());
    let words = match column {
        Column::Number => return grouped(place as u64 + 1),
        Column::Name => return one_line(puzzles.name(place), LONGEST_LABEL),
        Column::Fact(SortKey::Clues) => return puzzles.identity(place).clues.filled().len().to_string(),
        Column::Fact(SortKey::Rating) => match facts.rating() {
            Some(rating) => return rating.to_string(),
            None => facts.level().map(Level::message),
        },
        Column::Fact(SortKey::Verdict) => facts.verdict.map(verdict),
        Column::Fact(SortKey::Technique) => match puzzles.variant(place) {
            Some(variant) => Some(kind(&variant.rules)),
            None => facts.difficulty.map(|difficulty| difficulty.hardest.message()),
        },
        Column::Stage => Some(puzzles.stage(place)).filter(|&stage| stage != Stage::New).map(stage),
    };
    words.map(|words| view.text(&words)).unwrap_or_default()
}
