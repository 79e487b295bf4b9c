//! Where a slip in copying the puzzle may be, and the clues and rules that clash.

use eframe::egui::{Align, Align2, Atom, Button, Layout, Response, RichText, Sense, Ui, vec2};

use crate::app::Action;
use crate::app::analysis::{Typos, TyposCommand};
use crate::diagnose::{self, Clash, Diagnosis, Repair, Suggestion};
use crate::document::{Edit, Mode};
use crate::grid::{Candidates, CellSet, Digit, Union};
use crate::gui::board::{Flag, Ink, Scene};
use crate::gui::theme::Weight;
use crate::gui::view::View;
use crate::puzzle::Puzzle;
use crate::solver::Verdict;
use crate::text::message;

/// How many places are listed and marked before "more".
const FEW: usize = 3;
/// How many are listed after it. The rest are too unlikely to be worth the reading.
const MANY: usize = 100;
/// The most cells that are marked for a run of clues.
const LONGEST_MARKED: usize = 4;

pub(in crate::gui) fn typos(view: &mut View, ui: &mut Ui, scene: &mut Scene, typos: &Typos, puzzle: &Puzzle) {
    if let Some(diagnosis) = typos.diagnosis() {
        show_diagnosis(view, ui, scene, diagnosis, typos, puzzle);
    }
    if let Some(job) = typos.job().filter(|job| job.is_slow()) {
        view.card(ui, None, |view, ui| view.progress(ui, &message!("looking-for-typos"), job));
    }
    let Some(interruption) = typos.interruption() else { return };
    view.card(ui, None, |view, ui| {
        View::announce(&view.body(ui, &interruption.message()));
        view.send_if(view.link(ui, &message!("typos-again")), TyposCommand::SearchAgain);
    });
}

fn show_diagnosis(
    view: &mut View,
    ui: &mut Ui,
    scene: &mut Scene,
    diagnosis: &Diagnosis,
    typos: &Typos,
    puzzle: &Puzzle,
) {
    let Diagnosis { verdict, clash, note, .. } = diagnosis;
    let (suggestions, all) = (Vec::from_iter(typos.suggestions()), typos.shows_all());
    if typos.is_game() {
        view.card(ui, Some(view.palette.warning), |view, ui| {
            View::announce(&view.body(ui, &diagnose::wrong_move_notice()));
            view.send_if(view.button(ui, &Action::Mode(Mode::MarkingClues).name()), Action::Mode(Mode::MarkingClues));
        });
    }
    if let Some(note) = note.as_ref().filter(|_| puzzle.entries.is_empty())
        && view.quiet(ui, &note.message).hovered()
    {
        note.cells.iter().for_each(|cell| scene[cell].suspect = true);
    }
    // Duplicates are marked and named already.
    let clash = clash.as_ref().filter(|_| *verdict == Verdict::None);
    if let Some(clash) = clash.filter(|_| !typos.is_clash_optional()) {
        show_clash(view, ui, scene, clash);
    }
    if suggestions.is_empty() {
        return;
    }
    let previewed = view.card(ui, None, |view, ui| {
        let title = match typos.missing_rules().next() {
            _ if typos.is_game() => message!("wrong-moves-title"),
            Some(_) => message!("typos-otherwise"),
            None => message!("typos-title"),
        };
        view.strong(ui, &title);
        let mut previewed = None;
        for (index, suggestion) in suggestions.iter().take(if all { MANY } else { FEW }).enumerate() {
            // A missing rule is the far likelier cause, so then no clue is marked as suspect.
            if index < FEW && typos.missing_rules().next().is_none() {
                // A long run is marked where it starts, which is the place to look. The preview shows the rest.
                let is_long = suggestion.cells.len() > LONGEST_MARKED && suggestion.repairs[0].rules == puzzle.rules;
                let start = suggestion.first_wrong_move.or(suggestion.cells.first().filter(|_| is_long));
                let marked = start.map_or(suggestion.cells, CellSet::only);
                marked.iter().for_each(|cell| scene[cell].suspect = true);
                if let Some(free) = marked.into_iter().find(|&cell| scene[cell].rank.is_none()) {
                    scene[free].rank = Some(index + 1);
                }
            }
            let pointed_at = show_suggestion(view, ui, index + 1, suggestion, puzzle);
            previewed = pointed_at.map(|repair| (repair, suggestion.cells)).or(previewed);
        }
        if suggestions.len() > FEW {
            let more = message!("typos-more", count = suggestions.len().min(MANY) - FEW);
            let name = if all { message!("typos-fewer") } else { more };
            view.send_if(view.link(ui, &name), TyposCommand::ShowAll(!all));
        }
        view.quiet(ui, &message!("typos-help"));
        previewed
    });
    if let Some(clash) = clash.filter(|_| typos.is_clash_optional()) {
        let name = if typos.shows_clash() {
            message!("clash-hide")
        } else if clash.rules.is_empty() {
            message!("clash-show", count = clash.cells.len())
        } else {
            message!("diagnose-clash-show")
        };
        view.send_if(view.link(ui, &name), TyposCommand::ShowClash(!typos.shows_clash()));
        if typos.shows_clash() {
            show_clash(view, ui, scene, clash);
        }
    }
    if let Some((repair, cells)) = previewed {
        *scene = preview(puzzle, repair, cells);
    }
}

fn show_clash(view: &View, ui: &mut Ui, scene: &mut Scene, clash: &Clash) {
    scene.flag(clash.cells, Flag::Clash);
    let circled = match (clash.cells.len(), clash.rules.len()) {
        (0, 0) => message!("diagnose-clash-of-regions"),
        (count, 0) => message!("clash", count = count),
        (0, _) => message!("diagnose-clash-outlined"),
        _ => message!("diagnose-clash-outlined-and-circled"),
    };
    scene.broken |= clash.rules.iter().map(|rule| rule.cells_in_play(scene.rules.size())).union();
    match &clash.cause {
        Some(cause) => {
            scene.region = cause.cells;
            view.body(ui, &message!("clash-with-cause", cause = cause.message.clone(), clash = circled))
        }
        None => view.body(ui, &circled),
    };
}

/// One place to look at. Gives the repair that the pointer or the focus is on.
fn show_suggestion<'a>(
    view: &mut View,
    ui: &mut Ui,
    rank: usize,
    suggestion: &'a Suggestion,
    puzzle: &Puzzle,
) -> Option<&'a Repair> {
    let mut responses: Vec<Response> = Vec::new();
    ui.horizontal_top(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        let (badge, _) = ui.allocate_exact_size(vec2(20.0, 26.0), Sense::hover());
        let palette = view.palette;
        let (fill, ink) = if rank <= FEW { (palette.warning, palette.paper) } else { (palette.button, palette.text) };
        ui.painter().circle_filled(badge.center(), 9.5, fill);
        ui.painter().text(badge.center(), Align2::CENTER_CENTER, rank, Weight::Bold.sized(11.5), ink);
        ui.with_layout(Layout::top_down_justified(Align::Min), |ui| {
            ui.spacing_mut().button_padding = vec2(5.0, 4.0);
            ui.spacing_mut().item_spacing = vec2(4.0, 2.0);
            let text = View::wrapped(ui, RichText::new(view.text(&suggestion.message)), ui.available_width() - 10.0);
            responses.push(ui.add(Button::new(text).frame_when_inactive(false)));
            if suggestion.repairs.len() > 1 {
                ui.horizontal_wrapped(|ui| {
                    responses.extend(suggestion.repairs.iter().map(|repair| chip(view, ui, suggestion, repair)));
                });
            }
        });
    });
    // The sentence stands for the likeliest repair, and each chip for its own.
    let offers = responses.iter().zip(suggestion.repairs.first().into_iter().chain(&suggestion.repairs));
    let mut previewed = None;
    for (response, repair) in offers {
        let edit = if repair.rules == puzzle.rules {
            Edit::Repair(repair.puzzle)
        } else {
            Edit::SetRules(repair.rules.clone())
        };
        view.send_if(response.clicked(), edit);
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        previewed = previewed.or((response.hovered() || response.has_focus()).then_some(repair));
    }
    previewed
}

/// A small button that shows what one of several repairs would put in: its sum, or its digits where they differ.
fn chip(view: &View, ui: &mut Ui, suggestion: &Suggestion, repair: &Repair) -> Response {
    let differing: CellSet =
        suggestion.repairs.iter().flat_map(|other| other.puzzle.differences(&repair.puzzle)).collect();
    let digits: String = differing.iter().map(|cell| repair.puzzle.get(cell).map_or('·', Digit::to_char)).collect();
    let digits = repair.number.map_or(digits, |number| number.to_string());
    let text = match digits.as_str() {
        "·" => RichText::new(view.text(&message!("pad-blank"))).size(13.0),
        _ => RichText::new(digits).font(Weight::Bold.sized(14.0)),
    };
    ui.add(Button::new((Atom::grow(), text, Atom::grow())).min_size(vec2(34.0, 24.0)).gap(0.0))
        .accessible_name(view.text(&repair.message))
}

/// The repaired puzzle, with the `cells` of its suggestion marked.
fn preview(puzzle: &Puzzle, repair: &Repair, cells: CellSet) -> Scene {
    let repaired = Puzzle::new(repair.rules.clone(), repair.puzzle);
    let mut scene = Scene::plain(&repaired, &repair.puzzle, &Candidates::EMPTY);
    cells.iter().for_each(|cell| scene[cell].suspect = true);
    for cell in repair.puzzle.differences(&puzzle.clues) {
        let look = &mut scene[cell];
        look.digit = repair.puzzle.get(cell).map(|digit| (digit, Ink::Proposed));
        look.replaced = puzzle.clues.get(cell);
    }
    scene
}
