//! The choices for new puzzles, which the Generate and booklet dialogs share.

use eframe::egui::{Modifiers, Ui, vec2};

use super::form::{choice, drop_down, field, form, plain_row, row};
use super::kind::pickers;
use super::parts::{answers_with, scrolling, title};
use crate::app::Answer;
use crate::app::wording::{grouped, typed_number, typed_span};
use crate::document::Sheet;
use crate::explain::{Level, Technique};
use crate::generate::{Aim, Generator, Kind, LEVELS, Series};
use crate::grid::{CellSet, FEWEST_PROPER_CLUES, Size, Symmetry};
use crate::gui::icon::Icon;
use crate::gui::view::View;
use crate::text::{Message, message};

/// The most new classics that the window opens at once. The command line has no such limit.
pub(super) const MOST_NEW_PUZZLES: usize = 1_000_000;
/// The same for other kinds, each of which takes some hundred times the memory.
const MOST_NEW_VARIANTS: usize = 5000;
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
    /// Whatever each kind has unless a symmetry is asked for.
    Usual,
    Symmetric(Symmetry),
    Selected(CellSet),
    LikeThis(CellSet),
}

pub(super) struct OrderForm {
    count: String,
    most: usize,
    /// They share the count equally. There is at least one.
    kinds: Vec<Kind>,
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
            kinds: vec![Kind::CLASSIC],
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
        if self.is_classic() && !matches!(self.patterns.first(), Some(Shape::Selected(_))) {
            view.quiet(ui, &message!("pattern-help", key = ui.ctx().format_modifiers(Modifiers::COMMAND)));
        }
        if let Some(series) = answers_with(view, ui, self.series(), message!("menu-generate")) {
            view.send(Answer::Generate(series));
        }
    }

    pub(super) fn sizes(&self) -> impl Iterator<Item = Size> {
        self.kinds.iter().map(|kind| kind.size)
    }

    /// Ratings, techniques and patterns are offered only then.
    fn is_classic(&self) -> bool {
        self.kinds.iter().all(|&kind| kind == Kind::CLASSIC)
    }

    fn kind_rows(&mut self, view: &View, ui: &mut Ui) {
        let (was_classic, label, mut removed) = (self.is_classic(), message!("new-game-kind"), None);
        for (index, kind) in self.kinds.iter_mut().enumerate() {
            plain_row(view, ui, (index == 0).then_some(&label), |ui| {
                ui.push_id(index, |ui| pickers(view, ui, kind));
                let name = message!("new-remove-kind");
                if index > 0 && view.icon_button(ui, Icon::Close, &name, vec2(26.0, 26.0), false).clicked() {
                    removed = Some(index);
                }
            });
        }
        if let Some(index) = removed {
            self.kinds.remove(index);
        }
        if !was_classic {
            plain_row(view, ui, None, |ui| {
                ui.spacing_mut().button_padding.x = 0.0;
                if view.link(ui, &message!("new-add-kind")) {
                    // The next of the common sizes, as a teacher goes from 4×4 to 6×6.
                    let last = self.kinds.last().copied().unwrap_or(Kind::CLASSIC);
                    let larger = Size::new(6).filter(|&six| six > last.size);
                    self.kinds.push(Kind { size: larger.unwrap_or(Size::CLASSIC), ..last });
                }
            });
        }
        if self.is_classic() != was_classic {
            self.measure = Measure::Level;
            self.shape = if was_classic { Shape::Usual } else { Shape::Symmetric(Symmetry::default()) };
        }
    }

    /// The levels that all the kinds have.
    fn level_row(&mut self, view: &View, ui: &mut Ui) {
        let nearest = |level: Level| self.kinds.iter().fold(level, |level, kind| kind.nearest_level(level));
        let levels = LEVELS.into_iter().filter(|&level| nearest(level) == level);
        let can_rise = self.kinds.iter().any(|kind| kind.levels().len() > 1);
        let offers = levels.map(Some).chain(can_rise.then_some(None));
        let offers = offers.map(|level| (level, view.text(&level.map_or(message!("level-rising"), Level::message))));
        self.level = self.level.map(nearest).or((!can_rise).then_some(Level::Easy));
        choice(view, ui, &message!("column-level"), &mut self.level, offers);
    }

    fn shape_row(&mut self, view: &View, ui: &mut Ui) {
        let hardest = |kind: &Kind| kind.nearest_level(self.level.unwrap_or(Level::Expert));
        if !self.kinds.iter().all(|kind| kind.can_be_symmetric(hardest(kind))) {
            return self.shape = Shape::Usual;
        }
        let first = if self.is_classic() { self.patterns.clone() } else { vec![Shape::Usual] };
        let shapes = first.into_iter().chain(Symmetry::ALL.iter().copied().map(Shape::Symmetric));
        let (name, offers) = (message!("new-shape"), shapes.map(|shape| (shape, shape.name())));
        row(view, ui, &name, |ui| drop_down(view, ui, (&name, LIST_WIDTH), &mut self.shape, offers));
    }

    pub(super) fn rows(&mut self, view: &View, ui: &mut Ui) {
        row(view, ui, &message!("new-count"), |ui| ui.add(field(&mut self.count).desired_width(90.0)));
        self.kind_rows(view, ui);
        let measures = [
            (Measure::Level, message!("by-level")),
            (Measure::Rating, message!("by-rating")),
            (Measure::Technique, message!("by-technique")),
            (Measure::Any, message!("list-any")),
        ];
        let measures = measures.map(|(measure, name)| (measure, view.text(&name)));
        if self.is_classic() {
            choice(view, ui, &message!("new-difficulty"), &mut self.measure, measures);
        }
        match self.measure {
            Measure::Level => self.level_row(view, ui),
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
        self.shape_row(view, ui);
    }

    /// The error says what is wrong with the choices.
    pub(super) fn series(&self) -> Result<Series, Message> {
        let most = if self.is_classic() { self.most } else { self.most.min(MOST_NEW_VARIANTS) };
        let count = typed_number(&self.count).filter(|count| (1..=most).contains(count));
        let count = count.ok_or_else(|| message!("new-count-wrong", most = grouped(most as u64)))?;
        let aim = match self.measure {
            Measure::Level => self.level.map_or(Aim::Rising(count as u64), Aim::Level),
            Measure::Rating => Aim::Rating(typed_span(&self.rating).ok_or_else(|| message!("new-rating-wrong"))?),
            Measure::Technique => Aim::Technique(self.technique),
            Measure::Any => Aim::Any,
        };
        let generator = Generator::aiming_at(aim, fastrand::u64(..)).and_then(|generator| match self.shape {
            Shape::Usual => Ok(generator),
            Shape::Symmetric(symmetry) => Ok(generator.symmetry(symmetry)),
            Shape::Selected(cells) | Shape::LikeThis(cells) => generator.pattern(cells),
        });
        generator
            .and_then(|generator| Series::new(generator, &self.kinds, count as u64))
            .map_err(|impossible| impossible.message())
    }
}

impl Shape {
    fn name(self) -> Message {
        match self {
            Self::Usual => message!("shape-usual"),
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
