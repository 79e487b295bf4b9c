//! The `backtrack` search, played on the board.

use eframe::egui::{Slider, Ui};

use crate::app::activity::{Watch, WatchCommand};
use crate::app::wording::grouped;
use crate::grid::{Candidates, CellSet};
use crate::gui::board::{Flag, Scene};
use crate::gui::view::View;
use crate::puzzle::Puzzle;
use crate::solver::Move;
use crate::text::message;

pub(super) fn show(view: &mut View, ui: &mut Ui, scene: &mut Scene, watch: &Watch, puzzle: &Puzzle) {
    *scene = Scene::plain(&puzzle.clues.into(), watch.grid(), &Candidates::EMPTY);
    match watch.latest() {
        Some(Move::Place(cell, _)) => scene.flag(CellSet::only(cell), Flag::Basis),
        Some(Move::TakeBack(cell)) => scene.flag(CellSet::only(cell), Flag::Wrong),
        None => {}
    }
    view.activity_title(ui, &message!("watch-title"));
    view.body(ui, &message!("watch-tally", placed = grouped(watch.placed()), back = grouped(watch.taken_back())));
    if watch.has_ended() {
        let ending =
            if watch.grid().solves(&puzzle.clues) { message!("watch-solved") } else { message!("watch-failed") };
        return View::announce(&view.body(ui, &ending));
    }
    ui.horizontal(|ui| {
        let name = if watch.is_playing() { message!("watch-pause") } else { message!("watch-play") };
        view.send_if(view.button(ui, &name), WatchCommand::PauseOrPlay);
        view.send_if(view.button(ui, &message!("watch-step")), WatchCommand::Step);
    });
    let mut speed = watch.speed();
    let label = view.quiet(ui, &message!("watch-speed", speed = grouped(speed as u64)));
    ui.spacing_mut().slider_width = ui.available_width();
    let slider = ui.add(Slider::new(&mut speed, Watch::SPEEDS).logarithmic(true).show_value(false));
    view.send_if(slider.labelled_by(label.id).changed(), WatchCommand::Speed(speed));
    view.quiet(ui, &message!("watch-help"));
}
