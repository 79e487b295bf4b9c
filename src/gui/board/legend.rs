//! What the marks of a step mean. Only those that are on the board are listed.

use eframe::egui::{Pos2, Rect, Sense, Ui, vec2};

use super::arrows;
use super::cell::Brush;
use super::geometry::Geometry;
use super::scene::{CellContent, Emphasis, Flag, Prominence, Scene, Trial};
use crate::grid::{Cell, DigitSet};
use crate::gui::swatch;
use crate::gui::view::View;
use crate::text::{Message, message};

/// The sides of the cells in which a whole cell's sample, and a mark's, come out at the size of a line of text.
const CELL_SIDE: f32 = 26.0;
const MARK_SIDE: f32 = 50.0;

pub(in crate::gui) fn legend(view: &View, ui: &mut Ui, scene: &Scene) {
    let (blank, shown) = (CellContent::default(), || scene.rules.size().cells().map(|cell| &scene[cell]));
    // Each sample is one that the board has.
    let sample = |ui: &mut Ui, content: CellContent, side: f32, meaning: Message| {
        row(view, ui, side, &meaning, |brush, centre| {
            let at = content.marks.first().map_or(centre, |digit| brush.geometry.mark(Cell::FIRST, digit));
            let geometry = Geometry::sample(centre + (centre - at), side);
            Brush { geometry, ..*brush }.cell(Cell::FIRST, &content, None);
        });
    };
    if let Some(first) = shown().filter_map(|shown| shown.trial).min_by_key(|trial| trial.number) {
        let trial = Some(Trial { prominence: Prominence::Plain, ..first });
        sample(ui, CellContent { trial, ..blank }, CELL_SIDE, message!("legend-trial"));
    }
    if scene.broken_house.is_some() || shown().any(|shown| shown.flag == Some(Flag::Contradiction)) {
        sample(
            ui,
            CellContent { flag: Some(Flag::Contradiction), ..blank },
            CELL_SIDE * 0.8,
            message!("legend-contradiction"),
        );
    }
    if let Some(&CellContent { flag, digit, .. }) = shown().find(|shown| shown.flag == Some(Flag::Witness)) {
        sample(ui, CellContent { flag, digit, ..blank }, CELL_SIDE * 0.9, message!("legend-witness"));
    }
    let marks = || {
        let open = shown().filter(|shown| shown.digit.is_none() && shown.trial.is_none());
        open.flat_map(|shown| shown.marks.iter().map(move |digit| (digit, shown)))
    };
    if let Some((digit, shown)) = marks().find(|(digit, shown)| shown.mark_colours[digit.index()].is_some()) {
        let coloured = CellContent { marks: DigitSet::only(digit), mark_colours: shown.mark_colours, ..blank };
        sample(ui, coloured, MARK_SIDE, message!("legend-colour"));
    }
    let meanings = [
        (Emphasis::Held, message!("legend-held")),
        (Emphasis::False, message!("legend-false")),
        (Emphasis::Fin, message!("legend-fin")),
        (Emphasis::Placed, message!("legend-placed")),
        (Emphasis::Eliminated, message!("legend-eliminated")),
    ];
    for (emphasis, meaning) in meanings {
        if let Some((digit, shown)) = marks().find(|(digit, shown)| shown.emphasis[digit.index()] == Some(emphasis)) {
            sample(
                ui,
                CellContent { marks: DigitSet::only(digit), emphasis: shown.emphasis, ..blank },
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
                gathers_marks: false,
            },
            rect.center(),
        );
        ui.vertical(|ui| view.quiet(ui, meaning));
    });
    ui.add_space(-4.0);
}
