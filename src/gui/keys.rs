//! Turning key presses and pastes into commands.

use eframe::egui::{Event, ImeEvent, Key, Modifiers};

use super::{clipboard, shortcuts};
use crate::app::{Action, App, Command};
use crate::document::{Edit, Mode, Motion};
use crate::format::ascii_digit;
use crate::grid::{Digit, Numerals, Size};
use crate::picture::Pixels;
use crate::rules::Numbers;

/// The keyboard's state while a frame's events are gone through in order.
pub(super) struct Keyboard {
    held: Modifiers,
    grid_has_focus: bool,
    /// The key of this digit went down with Shift, and the text that it types is still to come.
    shifted: Option<Digit>,
}

impl Keyboard {
    pub(super) fn new(held: Modifiers, grid_has_focus: bool) -> Self {
        Self { held, grid_has_focus, shifted: None }
    }

    pub(super) fn note_modifiers(&mut self, event: &Event) {
        if let Event::ModifiersChanged(modifiers) | Event::Key { modifiers, .. } = event {
            self.held = *modifiers;
        }
    }

    /// The one shortcut that works over a dialog.
    pub(super) fn quit(event: &Event) -> Option<Vec<Command>> {
        let Event::Key { key, modifiers, pressed: true, .. } = event else { return None };
        (shortcuts::action_for(*key, *modifiers, Size::CLASSIC)? == Action::Quit)
            .then(|| vec![Command::Do(Action::Quit)])
    }

    /// What `event` asks for, or `None` if it is for the control that has the focus.
    ///
    /// Digits always go to the grid. Arrows, Enter and Space go there only while it has the focus.
    pub(super) fn commands(&mut self, event: &Event, app: &App) -> Option<Vec<Command>> {
        let (held, size) = (self.held, app.sheet().puzzle.rules.size());
        let command = match event {
            _ if clipboard::is_paste(event) => Command::Do(Action::Paste),
            Event::Key { key, physical_key, pressed: true, .. } => {
                // On AZERTY the digit keys give digits only with Shift, so their place counts too.
                let digit = [Some(*key), *physical_key].into_iter().flatten().find_map(|key| digit_of(key, app));
                self.shifted = digit.filter(|_| held.shift_only());
                let in_grid = grid_key(*key, held).filter(|_| self.grid_has_focus && !held.alt);
                match digit {
                    Some(digit) if held.command && !held.alt => Edit::Mark(digit).into(),
                    Some(digit) if held.alt && !held.command => Command::Light(digit),
                    _ => shortcuts::action_for(*key, held, size).map(Command::Do).or(in_grid.map(Command::Edit))?,
                }
            }
            Event::Text(text) | Event::Ime(ImeEvent::Commit(text)) if !held.alt => {
                // Where Shift gives the digit itself, as on AZERTY, it is no corner mark.
                if let Some(digit) = self.shifted.take().filter(|_| !text.starts_with(|c: char| c.is_ascii_digit())) {
                    return Some(vec![Edit::Corner(digit).into()]);
                }
                let keys = text.chars().filter(|c| self.grid_has_focus || !c.is_whitespace());
                let commands: Vec<Command> = keys.filter_map(|c| typed(c, app)).map(Command::Edit).collect();
                self.grid_has_focus |= !commands.is_empty();
                return Some(commands).filter(|commands| !commands.is_empty());
            }
            Event::Copy => Command::Do(Action::Copy),
            Event::Paste(text) => Command::PasteText(text.clone()),
            Event::PasteImage(image) => Command::PastePicture(Pixels {
                size: [image.width(), image.height()],
                rgba: image.pixels().iter().flat_map(|pixel| pixel.to_srgba_unmultiplied()).collect(),
            }),
            _ => return None,
        };
        Some(vec![command])
    }
}

/// Letters are left out, since they have other meanings together with Ctrl and Alt.
fn digit_of(key: Key, app: &App) -> Option<Digit> {
    app.numerals().digit(key.name().parse().ok().filter(char::is_ascii_digit)?, app.sheet().puzzle.rules.size())
}

fn grid_key(key: Key, held: Modifiers) -> Option<Edit> {
    let motion = match key {
        // These stand for Home and End, which most Mac keyboards lack.
        Key::ArrowLeft if held.mac_cmd => Motion::RowStart,
        Key::ArrowRight if held.mac_cmd => Motion::RowEnd,
        _ if held.command => return None,
        Key::Backspace => return Some(Edit::Backspace),
        Key::Delete => return Some(Edit::Delete),
        Key::Enter => return Some(Edit::Move(Motion::NextRow)),
        Key::ArrowLeft => Motion::Left,
        Key::ArrowRight => Motion::Right,
        Key::ArrowUp => Motion::Up,
        Key::ArrowDown => Motion::Down,
        Key::Home => Motion::RowStart,
        Key::End => Motion::RowEnd,
        _ => return None,
    };
    Some(if held.shift { Edit::Extend(motion) } else { Edit::Move(motion) })
}

fn typed(c: char, app: &App) -> Option<Edit> {
    let (c, sheet, numerals) = (ascii_digit(c).unwrap_or(c), app.sheet(), app.numerals());
    let is_number = sheet.mode == Mode::Rules && sheet.sketch.tool().numbers() != Numbers::Digits;
    if let Some(figure) = c.to_digit(10).filter(|_| is_number || numerals == Numerals::Decimal) {
        return Some(Edit::Figure(figure as u8));
    }
    // A digit that the grid is too small for is refused in words, since typing would go on one cell out of step.
    let digit = numerals.digit(c, sheet.puzzle.rules.size().max(Size::CLASSIC)).filter(|_| !is_number);
    match c {
        _ if digit.is_some() => Some(Edit::Type(digit)),
        // The comma is what many number pads have for a point; the rest come from Chinese input methods.
        '0' | '.' | ' ' | ',' | '．' | '。' | '\u{3000}' => Some(Edit::Type(None)),
        _ => None,
    }
}
