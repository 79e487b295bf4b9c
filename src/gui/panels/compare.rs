//! The five engines' times and guesses, as bars.

use eframe::egui::{Align, Layout, RichText, Ui};

use crate::app::activity::Compare;
use crate::app::wording;
use crate::gui::theme::{BODY_SIZE, Weight};
use crate::gui::view::View;
use crate::solver::{Engine, Trial, Verdict};
use crate::text::message;

pub(super) fn show(view: &mut View, ui: &mut Ui, compare: &Compare) {
    view.activity_title(ui, &message!("compare-title"));
    // The figures span many powers of ten, so the bars grow with their logarithms.
    let measures: [fn(&Trial) -> f64; 2] =
        [|trial| trial.time.as_secs_f64() * 1e6, |trial| trial.outcome.guesses as f64];
    let most = measures.map(|measure| compare.trials().iter().map(measure).fold(1.0, f64::max));
    for trial in compare.trials() {
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.spacing_mut().interact_size.y = 0.0;
            ui.horizontal(|ui| {
                ui.label(RichText::new(trial.engine.name()).font(Weight::Bold.sized(BODY_SIZE - 1.0)));
                if trial.outcome.verdict == Verdict::Timeout {
                    ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                        view.quiet(ui, &message!("compare-gave-up"))
                    });
                }
            });
            let guesses = trial.outcome.guesses;
            let guesses = message!("compare-guesses", count = guesses, grouped = wording::grouped(guesses));
            let labels = [wording::duration(trial.time), view.text(&guesses)];
            ui.columns(2, |columns| {
                for (which, ui) in columns.iter_mut().enumerate() {
                    let length = measures[which](trial).ln_1p() / most[which].ln_1p();
                    view.bar(ui, 0.0, length as f32, [view.palette.accent, view.palette.entry][which]);
                    ui.label(RichText::new(&labels[which]).size(12.0).color(view.palette.quiet));
                }
            });
        });
    }
    if let Some((engine, job)) = Engine::ALL.get(compare.trials().len()).zip(compare.job()) {
        view.progress(ui, &message!("compare-running", engine = engine.name()), job);
    }
    view.quiet(ui, &message!("compare-help"));
}
