//! What the marks of a step mean. Only those that are on the board are listed.

use eframe::egui::{Pos2, Rect, Sense, Ui, vec2};

use super::arrows;
use super::cell::Brush;
use super::geometry::Geometry;
use super::scene::{CellContent, Emphasis, Flag, Ink, Prominence, Scene, Trial};
use crate::grid::{Cell, Digit, DigitSet};
use crate::gui::swatch;
use crate::gui::view::View;
use crate::puzzle::Colour;
use crate::text::{Message, message};

/// The sides of the cells in which a whole cell's sample, and a mark's, come out at the size of a line of text.
const CELL_SIDE: f32 = 26.0;
const MARK_SIDE: f32 = 50.0;

pub(in crate::gui) fn legend(view: &View, ui: &mut Ui, scene: &Scene) {
    // Its mark stands in the middle of a cell.
    let five = Digit::at(4);
    let blank = CellContent::default();
    let is_used = |used: &dyn Fn(&CellContent) -> bool| scene.rules.size().cells().any(|cell| used(&scene[cell]));
    let mut sample = |content: CellContent, side: f32, meaning: Message| {
        row(view, ui, side, &meaning, |brush, _| brush.cell(Cell::FIRST, &content, None));
    };
    if is_used(&|shown| shown.trial.is_some()) {
        let trial = Some(Trial { digit: five, number: 1, prominence: Prominence::Plain });
        sample(CellContent { trial, ..blank }, CELL_SIDE, message!("legend-trial"));
    }
    if scene.broken_house.is_some() || is_used(&|shown| shown.flag == Some(Flag::Contradiction)) {
        sample(
            CellContent { flag: Some(Flag::Contradiction), ..blank },
            CELL_SIDE * 0.8,
            message!("legend-contradiction"),
        );
    }
    if is_used(&|shown| shown.flag == Some(Flag::Witness)) {
        sample(
            CellContent { flag: Some(Flag::Witness), digit: Some((five, Ink::Clue)), ..blank },
            CELL_SIDE * 0.9,
            message!("legend-witness"),
        );
    }
    if is_used(&|shown| shown.mark_colours.iter().any(Option::is_some)) {
        let coloured = CellContent { marks: DigitSet::only(five), mark_colours: [Some(Colour::ALL[0]); _], ..blank };
        sample(coloured, MARK_SIDE, message!("legend-colour"));
    }
    let marks = [
        (Emphasis::Held, message!("legend-held")),
        (Emphasis::False, message!("legend-false")),
        (Emphasis::Fin, message!("legend-fin")),
        (Emphasis::Placed, message!("legend-placed")),
        (Emphasis::Eliminated, message!("legend-eliminated")),
    ];
    for (emphasis, meaning) in marks {
        if is_used(&|shown| shown.digit.is_none() && shown.trial.is_none() && shown.emphasis.contains(&Some(emphasis)))
        {
            sample(
                CellContent { marks: DigitSet::only(five), emphasis: [Some(emphasis); _], ..blank },
                MARK_SIDE,
                meaning,
            );
        }
    }
    if let Some(colour) = scene.rules.size().cells().find_map(|cell| scene[cell].colour) {
        row(view, ui, CELL_SIDE * 0.8, &message!("legend-set"), |brush, _| {
            let tint = brush.palette.wash(swatch::tint(colour), brush.palette.colour_strength);
            brush.painter.rect_filled(brush.geometry.cell(Cell::FIRST), 2, tint);
        });
    }
    if !scene.groups.is_empty() {
        row(view, ui, MARK_SIDE * 0.7, &message!("legend-group"), |brush, centre| {
            brush.band(Rect::from_center_size(centre, vec2(12.0, 0.0)));
        });
    }
    for (strong, meaning) in [(true, message!("legend-strong")), (false, message!("legend-weak"))] {
        if scene.arrows.iter().any(|arrow| arrow.strong == strong) {
            row(view, ui, MARK_SIDE, &meaning, |brush, centre| {
                let points = [-11.0, 4.0, 11.0].map(|along| centre + vec2(along, 0.0));
                arrows::stroke(brush, &points, strong, true);
            });
        }
    }
}

fn row(view: &View, ui: &mut Ui, side: f32, meaning: &Message, paint: impl FnOnce(&Brush<'_>, Pos2)) {
    ui.horizontal_top(|ui| {
        let (rect, _) = ui.allocate_exact_size(vec2(CELL_SIDE, 20.0), Sense::hover());
        paint(
            &Brush {
                painter: ui.painter(),
                geometry: Geometry::sample(rect.center(), side),
                palette: view.palette,
                numerals: view.numerals,
            },
            rect.center(),
        );
        ui.vertical(|ui| view.quiet(ui, meaning));
    });
    ui.add_space(-4.0);
}
