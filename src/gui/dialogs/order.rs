//! The choices for new puzzles, which the Generate and booklet dialogs share.

use eframe::egui::{Modifiers, Ui};

use super::form::{choice, drop_down, field, form, row};
use super::parts::{answers_with, scrolling, title};
use crate::app::wording::{grouped, typed_number, typed_span};
use crate::app::{Answer, Order};
use crate::document::Sheet;
use crate::explain::{Level, Technique};
use crate::generate::{Aim, Generator, LEVELS};
use crate::grid::{CellSet, FEWEST_PROPER_CLUES, Size, Symmetry};
use crate::gui::view::View;
use crate::text::{Message, message};

const LIST_WIDTH: f32 = 270.0;

#[derive(Clone, Copy, PartialEq)]
enum Measure {
    Level,
    Rating,
    Technique,
    Any,
}

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Symmetric(Symmetry),
    Selected(CellSet),
    LikeThis(CellSet),
}

pub(super) struct OrderForm {
    count: String,
    most: usize,
    measure: Measure,
    /// `None` rises through them all.
    level: Option<Level>,
    rating: String,
    technique: Technique,
    shape: Shape,
    /// The patterns that the grid has to offer.
    patterns: Vec<Shape>,
}

impl OrderForm {
    pub(super) fn new(sheet: &Sheet, count: usize, most: usize) -> Self {
        let selected =
            Some(sheet.selected()).filter(|&cells| cells.len() > 1 && cells != CellSet::ALL).map(Shape::Selected);
        let like_this = Some(sheet.puzzle.clues.filled()).filter(|cells| !cells.is_empty()).map(Shape::LikeThis);
        let is_classic = |_: &Shape| sheet.puzzle.rules.size() == Size::CLASSIC;
        let (selected, like_this) = (selected.filter(is_classic), like_this.filter(is_classic));
        // A few cells that were selected while playing are no pattern.
        let meant = selected.filter(|_| sheet.is_blank() || sheet.selected().len() >= FEWEST_PROPER_CLUES);
        Self {
            count: count.to_string(),
            most,
            measure: if meant.is_some() { Measure::Any } else { Measure::Level },
            level: Some(Level::Medium),
            rating: "4.0-5.0".to_owned(),
            technique: Technique::XWing,
            shape: meant.unwrap_or(Shape::Symmetric(Symmetry::default())),
            patterns: selected.into_iter().chain(like_this).collect(),
        }
    }

    /// The Generate dialog.
    pub(super) fn show(&mut self, view: &mut View, ui: &mut Ui) {
        title(view, ui, &message!("generate-title"));
        scrolling(ui, |ui| form(ui, |ui| self.rows(view, ui)));
        if !matches!(self.patterns.first(), Some(Shape::Selected(_))) {
            view.quiet(ui, &message!("pattern-help", key = ui.ctx().format_modifiers(Modifiers::COMMAND)));
        }
        let order = answers_with(view, ui, self.order(), message!("menu-generate"));
        order.into_iter().for_each(|order| view.send(Answer::Generate(order)));
    }

    pub(super) fn rows(&mut self, view: &View, ui: &mut Ui) {
        row(view, ui, &message!("new-count"), |ui| ui.add(field(&mut self.count).desired_width(90.0)));
        let measures = [
            (Measure::Level, message!("by-level")),
            (Measure::Rating, message!("by-rating")),
            (Measure::Technique, message!("by-technique")),
            (Measure::Any, message!("list-any")),
        ];
        let measures = measures.map(|(measure, name)| (measure, view.text(&name)));
        choice(view, ui, &message!("new-difficulty"), &mut self.measure, measures);
        match self.measure {
            Measure::Level => {
                let levels = LEVELS
                    .map(|level| (Some(level), level.message()))
                    .into_iter()
                    .chain([(None, message!("level-rising"))]);
                choice(
                    view,
                    ui,
                    &message!("column-level"),
                    &mut self.level,
                    levels.map(|(level, name)| (level, view.text(&name))),
                );
            }
            Measure::Rating => {
                row(view, ui, &message!("column-rating"), |ui| ui.add(field(&mut self.rating).desired_width(90.0)))
            }
            Measure::Technique => {
                let (name, all) = (message!("new-technique"), Technique::ALL.iter().copied());
                let possible = all.filter(|&technique| Aim::Technique(technique).is_possible());
                let offers = possible.map(|technique| (technique, technique.message()));
                row(view, ui, &name, |ui| drop_down(view, ui, (&name, LIST_WIDTH), &mut self.technique, offers));
            }
            Measure::Any => {}
        }
        let shapes = self.patterns.iter().copied().chain(Symmetry::ALL.iter().copied().map(Shape::Symmetric));
        let (name, offers) = (message!("new-shape"), shapes.map(|shape| (shape, shape.name())));
        row(view, ui, &name, |ui| drop_down(view, ui, (&name, LIST_WIDTH), &mut self.shape, offers));
    }

    /// The error says what is wrong with the choices.
    pub(super) fn order(&self) -> Result<Order, Message> {
        let count = typed_number(&self.count).filter(|count| (1..=self.most).contains(count));
        let count = count.ok_or_else(|| message!("new-count-wrong", most = grouped(self.most as u64)))?;
        let aim = match self.measure {
            Measure::Level => self.level.map_or(Aim::Rising(count as u64), Aim::Level),
            Measure::Rating => Aim::Rating(typed_span(&self.rating).ok_or_else(|| message!("new-rating-wrong"))?),
            Measure::Technique => Aim::Technique(self.technique),
            Measure::Any => Aim::Any,
        };
        let generator = Generator::aiming_at(aim, fastrand::u64(..)).and_then(|generator| match self.shape {
            Shape::Symmetric(symmetry) => Ok(generator.symmetry(symmetry)),
            Shape::Selected(cells) | Shape::LikeThis(cells) => generator.pattern(cells),
        });
        generator.map(|generator| Order { generator, count }).map_err(|impossible| impossible.message())
    }
}

impl Shape {
    fn name(self) -> Message {
        match self {
            Self::Selected(cells) => message!("shape-selected", count = cells.len()),
            Self::LikeThis(cells) => message!("shape-like-this", count = cells.len()),
            Self::Symmetric(Symmetry::HalfTurn) => message!("symmetry-half-turn"),
            Self::Symmetric(Symmetry::QuarterTurn) => message!("symmetry-quarter-turn"),
            Self::Symmetric(Symmetry::LeftRight) => message!("symmetry-left-right"),
            Self::Symmetric(Symmetry::TopBottom) => message!("symmetry-top-bottom"),
            Self::Symmetric(Symmetry::BothMirrors) => message!("symmetry-both-mirrors"),
            Self::Symmetric(Symmetry::Diagonal) => message!("symmetry-diagonal"),
            Self::Symmetric(Symmetry::AntiDiagonal) => message!("symmetry-anti-diagonal"),
            Self::Symmetric(Symmetry::None) => message!("symmetry-none"),
        }
    }
}
