//! The headline: how many solutions the clues have or, while the player solves by hand, how their game stands.

use eframe::egui::{Color32, RichText, Sense, Ui, vec2};

use super::game;
use crate::app::App;
use crate::app::activity::{Activity, Subject};
use crate::app::analysis::{Counting, Figure};
use crate::app::wording::{self, grouped, in_words};
use crate::diagnose::FEWEST_CLUES;
use crate::document::{Mode, Origin, RuleTool, Sheet};
use crate::grid::{Conflict, Grid};
use crate::gui::icon::Icon;
use crate::gui::theme::{Palette, Weight};
use crate::gui::view::View;
use crate::puzzle::Puzzle;
use crate::solver::Verdict;
use crate::text::{Message, message};

struct Headline {
    icon: Option<(Icon, Color32)>,
    title: Message,
    detail: Message,
}

pub(in crate::gui) fn verdict(view: &View, ui: &mut Ui, app: &App) {
    let palette = view.palette;
    let Headline { icon, title, detail } =
        of_rules(app.sheet(), palette).or_else(|| of_game(app, palette)).unwrap_or_else(|| of_clues(app, palette));
    ui.horizontal(|ui| {
        if let Some((icon, colour)) = icon {
            let (rect, _) = ui.allocate_exact_size(vec2(24.0, 26.0), Sense::hover());
            let centre = rect.center() - vec2(1.0, 0.0);
            ui.painter().circle_filled(centre, 11.0, colour);
            icon.paint(ui.painter(), centre, 17.0, palette.window);
        }
        View::announce(&View::paragraph(ui, RichText::new(view.text(&title)).font(Weight::Bold.sized(19.0))));
    });
    ui.add_space(-4.0);
    let detail = view.quiet(ui, &detail);
    if let Some(difficulty) = app.analysis().difficulty() {
        detail.on_hover_text(view.text(&message!("rating-help", technique = difficulty.hardest.message())));
    } else if let Some(grade) = app.analysis().grade() {
        detail.on_hover_text(view.text(&message!("level-help", technique = grade.hardest.message())));
    }
    if app.sheet().origin == Origin::Variant {
        view.quiet(ui, &message!("verdict-variant"));
    }
    ui.add_space(4.0);
}

/// "30 clues · Easy (1.2)", or "12 clues · About 710 billion solutions" unless their own card says that.
fn clues_and_rating(app: &App) -> Message {
    let (is_full, clues) = (app.sheet().puzzle.clues.blanks().is_empty(), wording::what_is_given(&app.sheet().puzzle));
    match app.analysis().counting().filter(|_| app.analysis().solutions().is_none()).and_then(Counting::figure) {
        Some(Figure::Exactly(count)) => {
            return message!("clues-and-solutions", clues = clues, count = grouped(count));
        }
        Some(Figure::About(count)) => return message!("clues-and-estimate", clues = clues, count = in_words(count)),
        None => {}
    }
    let Some(rating) = rating(app).filter(|_| !is_full) else { return clues };
    message!("clues-and-rating", clues = clues, rating = rating)
}

/// "Easy (1.2)", or for a variant "Easy".
fn rating(app: &App) -> Option<Message> {
    if let Some(grade) = app.analysis().grade() {
        return Some(grade.level.message());
    }
    let rating = app.analysis().difficulty()?.rating;
    Some(message!("level-and-rating", level = rating.level().message(), rating = rating.to_string()))
}

/// The first rule that `grid` breaks: a title, and the details if the title lacks them.
fn clash_in(grid: &Grid, puzzle: &Puzzle) -> Option<(Message, Option<Message>)> {
    if puzzle.rules.is_classic() {
        let Conflict { cells, digit, house, .. } = grid.conflicts().into_iter().next()?;
        return Some((message!("verdict-duplicate", count = cells.len(), digit = digit, house = house), None));
    }
    let clash = puzzle.rules.clashes(grid).into_iter().next()?;
    let title = if clash.rule.is_some() { message!("verdict-broken") } else { message!("verdict-repeated") };
    Some((title, Some(wording::sentence(clash.message))))
}

/// `None` unless the rules are unfinished, or cannot hold.
fn of_rules(sheet: &Sheet, palette: &Palette) -> Option<Headline> {
    let (fault, draft) = (sheet.puzzle.rules.fault()?, sheet.puzzle.rules.draft());
    let (regions, side) = (draft.regions.cells(draft.size), draft.size.side());
    let done = regions.iter().filter(|region| region.len() == side).count();
    let is_painting = sheet.mode == Mode::Rules && sheet.sketch.tool() == RuleTool::Regions;
    if is_painting && done < side && regions.iter().all(|region| region.len() <= side) {
        let detail = message!("regions-done", number = done, count = side);
        return Some(Headline { icon: None, title: message!("verdict-draw-regions"), detail });
    }
    let detail = wording::sentence(fault.message.clone());
    Some(Headline { icon: Some((Icon::Alert, palette.error)), title: message!("verdict-fault"), detail })
}

/// `None` unless the player is solving a proper puzzle. It tells of no mistake that they have not seen or asked about.
fn of_game(app: &App, palette: &Palette) -> Option<Headline> {
    let (sheet, puzzle, digits) = (app.sheet(), &app.sheet().puzzle, app.sheet().puzzle.digits());
    if game::is_finished(app) {
        let detail = match app.analysis().verdict() {
            Some(Verdict::Multiple) if !app.analysis().lacks_a_rule() => message!("finished-one-of-several"),
            _ => message!("finished-by-hand", count = u64::from(puzzle.hints_taken)),
        };
        return Some(Headline { icon: Some((Icon::Check, palette.good)), title: message!("finished"), detail });
    }
    let solution = app.analysis().answer()?;
    let knows_of_mistake = match app.activity() {
        Some(Activity::Check(check)) => check.mistake().is_some(),
        Some(Activity::Steps(steps)) => {
            matches!(steps.subject(), Subject::WrongDigit { .. } | Subject::Route { ignores_player: true })
        }
        _ => false,
    };
    if !sheet.is_played() || (puzzle.solution.is_some() && !knows_of_mistake) || puzzle.clues == solution {
        return None;
    }
    let (clash, cause) = clash_in(&digits, puzzle).unzip();
    let (icon, title) = match clash {
        Some(clash) => ((Icon::Alert, palette.error), clash),
        None if knows_of_mistake => ((Icon::Alert, palette.error), message!("game-has-mistake")),
        None => ((Icon::Pencil, palette.entry), message!("game-cells-left", count = digits.blanks().len())),
    };
    let detail = match cause.flatten() {
        Some(cause) => cause,
        None if app.analysis().lacks_a_rule() => message!("rules-unknown-checked"),
        // It keeps to one line, so that the buttons below stay where they are when the rating comes.
        None => message!("game-detail", puzzle = rating(app).unwrap_or_else(|| wording::what_is_given(puzzle))),
    };
    Some(Headline { icon: Some(icon), title, detail })
}

fn of_clues(app: &App, palette: &Palette) -> Headline {
    let sheet = app.sheet();
    let clues = sheet.puzzle.clues;
    if !sheet.puzzle.is_set() && sheet.puzzle.solution.is_none() && sheet.mode != Mode::MarkingClues {
        let (title, detail) = match sheet.mode {
            Mode::Rules => (message!("verdict-draw-rules"), message!("verdict-draw-rules-help")),
            _ => (message!("verdict-empty"), message!("verdict-empty-help")),
        };
        return Headline { icon: None, title, detail };
    }
    if app.analysis().lacks_a_rule() {
        let detail = if app.analysis().answer().is_some() {
            message!("rules-unknown-checked")
        } else {
            message!("rules-unknown-help")
        };
        return Headline {
            icon: Some((Icon::Pencil, palette.warning)),
            title: message!("verdict-rules-unknown"),
            detail,
        };
    }
    let (clash, cause) = clash_in(&clues, &sheet.puzzle).unzip();
    let (icon, title) = match (app.analysis().verdict(), clash) {
        (_, Some(clash)) => (Some((Icon::Alert, palette.error)), clash),
        (Some(Verdict::Unique), _) => (Some((Icon::Check, palette.good)), message!("verdict-unique")),
        (Some(Verdict::None), _) => (Some((Icon::Close, palette.error)), message!("verdict-none")),
        (Some(Verdict::Multiple), _) => {
            // Half a puzzle always has several solutions, which is no fault.
            let is_fault =
                sheet.clues_complete && (clues.filled().len() >= FEWEST_CLUES || !sheet.puzzle.rules.is_classic());
            (
                Some((Icon::Several, if is_fault { palette.warning } else { palette.quiet })),
                message!("verdict-multiple"),
            )
        }
        (Some(_), _) => (None, message!("verdict-unknown")),
        (None, _) => (None, message!("verdict-pending")),
    };
    Headline { icon, title, detail: cause.flatten().unwrap_or_else(|| clues_and_rating(app)) }
}
