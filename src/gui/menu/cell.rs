//! What the menu of the selected cells holds.

use super::builder::Builder;
use super::item::{Entry, Item};
use crate::app::{Action, App, Command};
use crate::document::Edit;
use crate::explain::{Candidate, Question};
use crate::grid::{Digit, DigitSet, Union};
use crate::puzzle::Colour;
use crate::text::message;

/// The menu, as the only one of a bar. `pointed` is the mark that was clicked, if one was.
pub(super) fn menu(app: &App, pointed: Option<Digit>) -> Vec<Item> {
    let mut bar = Builder { app, items: Vec::new() };
    bar.submenu(&message!("key-cell-menu"), |menu| {
        write(menu, pointed);
        menu.separator();
        ask(menu);
    });
    bar.items
}

fn write(menu: &mut Builder<'_>, pointed: Option<Digit>) {
    let sheet = menu.app.sheet();
    let (puzzle, selected) = (&sheet.puzzle, sheet.selected());
    let open = selected - puzzle.digits().filled();
    let shown = puzzle.marks();
    let marks = open.iter().map(|cell| shown[cell]).union();
    let own = selected.single().filter(|&cell| puzzle.clues.get(cell).is_none());
    menu.submenu_if(own.is_some(), &message!("cell-enter"), |menu| {
        digits(menu, puzzle.rules.size().all_digits(), |digit| {
            (Edit::Enter(digit).into(), Some(puzzle.entries.get(sheet.cursor.cell()) == Some(digit)))
        });
    });
    menu.submenu_if(!open.is_empty(), &message!("cell-mark"), |menu| {
        digits(menu, puzzle.rules.size().all_digits(), |digit| (Edit::Mark(digit).into(), Some(marks.contains(digit))));
    });
    menu.submenu(&message!("cell-colour"), |menu| {
        colours(menu, |colour| Action::Colour(colour).into());
        menu.separator();
        menu.item(&message!("colour-none"), Edit::Uncolour.into());
    });
    let colour_mark = |menu: &mut Builder<'_>, digit: Digit| {
        menu.submenu(&message!("cell-colour-mark", digit = digit), |menu| {
            colours(menu, |colour| Edit::Colour(colour, Some(digit)).into());
        });
    };
    match pointed.filter(|&digit| marks.contains(digit)) {
        Some(digit) => colour_mark(menu, digit),
        None => menu.submenu_if(!marks.is_empty(), &message!("cell-colour-marks"), |menu| {
            marks.iter().for_each(|digit| colour_mark(menu, digit));
        }),
    }
    if !selected.is_subset(puzzle.clues.filled()) {
        menu.item(&message!("pad-erase"), Edit::Delete.into());
    }
    if open != selected {
        menu.actions(&[Action::ToggleClues]);
    }
}

fn ask(menu: &mut Builder<'_>) {
    let (puzzle, cell) = (&menu.app.sheet().puzzle, menu.app.sheet().cursor.cell());
    let candidates = puzzle.rules.candidates(&puzzle.digits())[cell];
    menu.actions(&[Action::Why]);
    menu.submenu_if(!candidates.is_empty(), &message!("cell-why-candidate"), |menu| {
        digits(menu, candidates, |digit| (Command::Ask(Question::Candidate(Candidate::new(cell, digit))), None));
    });
    if puzzle.clues.get(cell).is_none() {
        menu.actions(&[Action::Reveal]);
    }
}

/// An item for each digit, with its command and whether it is ticked.
fn digits(menu: &mut Builder<'_>, digits: DigitSet, item: impl Fn(Digit) -> (Command, Option<bool>)) {
    for digit in digits {
        let (command, is_chosen) = item(digit);
        menu.push(Entry { is_chosen, ..menu.entry(menu.app.numerals().text(digit), command) });
    }
}

fn colours(menu: &mut Builder<'_>, command: impl Fn(Colour) -> Command) {
    for colour in Colour::ALL {
        menu.push(Entry { swatch: Some(colour), ..menu.entry(menu.text(&colour.name()), command(colour)) });
    }
}
