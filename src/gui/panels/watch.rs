//! The real `backtrack` search, played on the board.

use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::Duration;

use eframe::egui::{Context, Slider, Ui};

use crate::format::Puzzle;
use crate::grid::{Candidates, CellSet, Grid};
use crate::gui::board::{Flag, Scene};
use crate::gui::job::Job;
use crate::gui::view::View;
use crate::gui::wording::grouped;
use crate::solver::{self, Move, Outcome};
use crate::text::message;

/// How far the search may run ahead of the board before it has to wait.
const LOOKAHEAD: usize = 2048;
const FASTEST: f64 = 10_000.0;

pub(in crate::gui) struct Watch {
    /// Ends by itself once `moves` is dropped.
    _search: Job<Outcome>,
    moves: Receiver<Move>,
    grid: Grid,
    latest: Option<Move>,
    placed: u64,
    taken_back: u64,
    playing: bool,
    ended: bool,
    moves_per_second: f64,
    /// Moves that are due and not yet played.
    owed: f64,
    clock: Option<f64>,
}

impl Watch {
    pub(in crate::gui) fn start(context: &Context, clues: Grid) -> Self {
        let (sender, moves) = mpsc::sync_channel(LOOKAHEAD);
        let tell =
            move |step| if sender.send(step).is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) };
        Self {
            _search: Job::start(context, move |_| solver::watch(&clues, 1, tell)),
            moves,
            grid: clues,
            latest: None,
            placed: 0,
            taken_back: 0,
            playing: true,
            ended: false,
            moves_per_second: 10.0,
            owed: 0.0,
            clock: None,
        }
    }

    pub(super) fn pause_or_play(&mut self) {
        self.playing = !self.playing;
    }

    pub(super) fn step(&mut self) {
        (self.playing, self.owed) = (false, 1.0);
    }

    fn play_what_is_due(&mut self, context: &Context) {
        let now = context.input(|input| input.time);
        let elapsed = self.clock.replace(now).map_or(0.0, |before| now - before);
        if self.playing {
            self.owed += (elapsed * self.moves_per_second).min(self.moves_per_second.max(10.0) / 10.0);
        }
        while self.owed >= 1.0 && !self.ended {
            match self.moves.try_recv() {
                Ok(step) => self.play(step),
                Err(TryRecvError::Disconnected) => (self.ended, self.latest) = (true, None),
                Err(TryRecvError::Empty) => break,
            }
        }
        if !self.ended && (self.playing || self.owed >= 1.0) {
            context.request_repaint_after(Duration::from_secs_f64((1.0 - self.owed).max(0.0) / self.moves_per_second));
        }
    }

    fn play(&mut self, step: Move) {
        (self.latest, self.owed) = (Some(step), self.owed - 1.0);
        match step {
            Move::Place(cell, digit) => (self.grid, self.placed) = (self.grid.with(cell, Some(digit)), self.placed + 1),
            Move::TakeBack(cell) => (self.grid, self.taken_back) = (self.grid.with(cell, None), self.taken_back + 1),
        }
    }

    pub(super) fn show(&mut self, view: &mut View, ui: &mut Ui, scene: &mut Scene, puzzle: &Puzzle) {
        self.play_what_is_due(ui.ctx());
        *scene = Scene::plain(&puzzle.clues.into(), &self.grid, &Candidates::EMPTY);
        match self.latest {
            Some(Move::Place(cell, _)) => scene.flag(CellSet::only(cell), Flag::Basis),
            Some(Move::TakeBack(cell)) => scene.flag(CellSet::only(cell), Flag::Wrong),
            None => {}
        }
        view.activity_title(ui, &message!("watch-title"));
        view.body(ui, &message!("watch-tally", placed = grouped(self.placed), back = grouped(self.taken_back)));
        if self.ended {
            let ending =
                if self.grid.solves(&puzzle.clues) { message!("watch-solved") } else { message!("watch-failed") };
            return View::announce(&view.body(ui, &ending));
        }
        ui.horizontal(|ui| {
            if view.button(ui, &if self.playing { message!("watch-pause") } else { message!("watch-play") }) {
                self.pause_or_play();
            }
            if view.button(ui, &message!("watch-step")) {
                self.step();
            }
        });
        let speed = view.quiet(ui, &message!("watch-speed", speed = grouped(self.moves_per_second as u64)));
        ui.spacing_mut().slider_width = ui.available_width();
        let slider = Slider::new(&mut self.moves_per_second, 1.0..=FASTEST).logarithmic(true).show_value(false);
        ui.add(slider).labelled_by(speed.id);
        view.quiet(ui, &message!("watch-help"));
    }
}
