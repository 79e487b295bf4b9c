//! No sequence of commands, restarts and outside changes puts anything of the user's out of reach.

use std::collections::{BTreeMap, HashSet};
use std::fs;

use fastrand::Rng;

use super::driver::User;
use crate::app::{Action, Answer, App, Command, Dialog};
use crate::document::{Edit, Mode, Motion};
use crate::format::{self, Layout, Writer};
use crate::generate::{Generator, LEVELS, Series};
use crate::grid::{Cell, Digit, Grid};
use crate::puzzle::{MOST_MENDED_DIGITS, Puzzle};
use crate::solver::Deadline;

const NAMES: [&str; 4] = ["a.json", "b.json", "c.txt", "d.sdm"];
/// Stands for whatever a file may hold besides puzzles.
const REMARK: &str = "# from Ann";

/// One thing that a user could miss.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Fact {
    Puzzle(Grid),
    Name(Grid, String),
    Digit(Grid, Cell, Digit),
    Mark(Grid, Cell, Digit),
}

fn facts(puzzles: impl IntoIterator<Item = Puzzle>) -> HashSet<Fact> {
    let mut facts = HashSet::new();
    for puzzle in puzzles.into_iter().filter(Puzzle::is_set) {
        let (marks, Puzzle { name, clues, entries, .. }) = (puzzle.marks(), puzzle);
        facts.insert(Fact::Puzzle(clues));
        facts.extend((!name.is_empty()).then_some(Fact::Name(clues, name)));
        facts.extend(entries.digits().map(|(cell, digit)| Fact::Digit(clues, cell, digit)));
        facts.extend(Cell::all().flat_map(|cell| marks[cell].iter().map(move |digit| Fact::Mark(clues, cell, digit))));
    }
    facts
}

fn puzzles_in(text: &str) -> Vec<Puzzle> {
    format::read(text.as_bytes()).into_iter().flatten().map(|record| record.puzzle).collect()
}

struct Story {
    user: User,
    random: Rng,
    /// The puzzles that have turned up so far.
    known: Vec<Grid>,
    /// What the user typed, pasted or had made.
    owed: HashSet<Fact>,
    /// What they took back by their own hand, or destroyed in another program.
    given_up: HashSet<Fact>,
    /// What each step that redo reaches has taken out of a puzzle. A few such steps may go for good.
    undone: Vec<HashSet<Fact>>,
    /// All that undo has ever taken out of a puzzle, and that saving may therefore take out of a file.
    taken_back: HashSet<Fact>,
}

impl Story {
    fn files(&self) -> BTreeMap<String, String> {
        let names = fs::read_dir(self.user.path("")).unwrap().map(|entry| entry.unwrap().file_name());
        let names = names.map(|name| name.into_string().unwrap()).filter(|name| name != "state");
        names.map(|name| (name.clone(), self.user.read(&name))).collect()
    }

    fn fresh(&mut self) -> Grid {
        let clues = Generator::new(LEVELS[0], self.random.u64(..)).puzzle(0, &Deadline::never()).unwrap();
        self.known.push(clues);
        clues
    }

    fn any_puzzle(&mut self) -> Grid {
        let known = self.random.choice(&self.known).copied().filter(|_| self.random.bool());
        known.unwrap_or_else(|| self.fresh())
    }

    fn on_show(&self) -> HashSet<Fact> {
        facts(self.user.app.sheet().puzzles().iter())
    }

    /// Gives a command, and waits for files but not for the analysis, which is slow for a half-typed puzzle.
    fn does(&mut self, command: impl Into<Command>) -> &mut User {
        let is_at_hand = |app: &App| app.sheet().is_in_collection() == app.sheet().browsing().is_some();
        self.user.begin(command).until(|app| is_at_hand(app) && app.tasks().count() == 0 && !app.is_writing())
    }

    /// Gives a command that takes something back, and gives what went.
    fn takes_back(&mut self, command: impl Into<Command>) -> HashSet<Fact> {
        let before = self.on_show();
        self.does(command);
        &before - &self.on_show()
    }

    /// A digit or a mark in the grid on show, or erasing one.
    fn play(&mut self) {
        let open = Vec::from_iter((!self.user.clues().filled()).iter().take(12));
        let Some(cell) = self.random.choice(open) else { return };
        let mode = self.random.choice([Mode::Entries, Mode::Entries, Mode::Marks]).unwrap();
        self.does(Action::Mode(mode));
        let before = facts([self.does(Edit::Move(Motion::To(cell))).puzzle()]);
        let digit = Digit::new(self.random.u8(..=9));
        let gone = self.takes_back(Edit::Type(digit));
        self.given_up.extend(gone);
        self.owed.extend(&facts([self.user.puzzle()]) - &before);
    }

    /// Says yes to every question.
    fn save(&mut self) {
        let actions = [Action::Save, Action::Save, Action::Save, Action::SaveAs, Action::SaveOne, Action::SolveAll];
        self.user.does(self.random.choice(actions).unwrap());
        while let Some(dialog) = self.user.app.dialog() {
            match dialog {
                Dialog::ChooseFile(_) => self.user.names(self.random.choice(NAMES).unwrap()).wait(),
                _ => self.user.does(Answer::Confirm),
            };
        }
    }

    /// Another program, or another window, changes a file.
    fn change_outside(&mut self, name: &str) {
        let old = self.files().remove(name).unwrap_or_default();
        let mut puzzles = puzzles_in(&old);
        match self.random.u8(..4) {
            0 => puzzles.clear(),
            1 if !puzzles.is_empty() => {
                let place = self.random.usize(..puzzles.len());
                let (game, digit) = (&mut puzzles[place], Digit::new(self.random.u8(1..=9)));
                let cell = (!game.digits().filled()).iter().last().filter(|_| name.ends_with(".json"));
                game.set_digits(game.clues, cell.map_or(game.entries, |cell| game.entries.with(cell, digit)));
            }
            _ => {}
        }
        let clues = self.any_puzzle();
        if !puzzles.iter().any(|puzzle| puzzle.clues == clues) {
            puzzles.insert(0, Puzzle { name: format!("Day {}", self.random.u8(..)), ..clues.into() });
        }
        let mut writer = Writer::new(Vec::new(), if name.ends_with(".json") { Layout::Json } else { Layout::Line });
        puzzles.iter().for_each(|puzzle| writer.write(puzzle).unwrap());
        let remark = if name.ends_with(".txt") && self.random.bool() { format!("{REMARK}\n") } else { String::new() };
        let new = remark + &String::from_utf8(writer.finish().unwrap()).unwrap();
        self.user.write(name, &new);
        let destroyed = &facts(puzzles_in(&old)) - &facts(puzzles_in(&new));
        // The window still owes the games that were played in it.
        let is_play = |fact: &Fact| matches!(fact, Fact::Digit(..) | Fact::Mark(..)) && self.owed.contains(fact);
        self.given_up.extend(Vec::from_iter(destroyed.into_iter().filter(|fact| !is_play(fact))));
    }

    /// The game on show is there again when its puzzle is.
    fn leave_and_come_back(&mut self) {
        let game = self.user.puzzle();
        if game.is_set() && game.is_started() {
            self.user.does(Action::New);
            if self.random.bool() {
                self.user.restart();
            }
            assert_eq!(self.user.paste(&game.clues.to_string()).is_told("is back").puzzle().entries, game.entries);
        }
    }

    fn step(&mut self) {
        let (name, kind) = (self.random.choice(NAMES).unwrap(), self.random.u8(..32));
        println!("{kind} with {name}, on {}", self.user.clues());
        if kind < 3 {
            return self.change_outside(name);
        }
        let before = self.files();
        match kind {
            3 => {
                let clues = self.any_puzzle();
                self.owed.insert(Fact::Puzzle(self.user.does(Action::New).types(&clues.to_string()).clues()));
            }
            4 | 5 => {
                let lines = Vec::from_iter((0..self.random.usize(1..4)).map(|_| self.any_puzzle().to_string()));
                self.user.paste(&lines.join("\n"));
                self.owed.extend(facts(puzzles_in(&lines.join("\n"))));
            }
            6 => {
                let order = Series::new(Generator::new(LEVELS[0], self.random.u64(..)), &[], 3).unwrap();
                self.user.does(Action::Generate).does(Answer::Generate(order));
                self.owed.extend(self.on_show());
            }
            7..10 => drop(self.user.open(name)),
            10 => drop(self.user.does(self.random.choice([Action::Clear, Action::Restart, Action::Solve]).unwrap())),
            11 => {
                let offers = self.user.app.notice().map_or(&[][..], |notice| notice.offers());
                let undone =
                    self.user.app.document().undone().last().map(|sheet| Command::Show(Box::new(sheet.clone())));
                if let Some(command) = self.random.choice(offers).map(|(_, command)| command.clone()).or(undone) {
                    self.user.does(command);
                }
            }
            12 => drop(self.user.restart()),
            13 => drop(self.user.restart_with(Some(name))),
            14 | 15 => {
                for _ in 0..self.random.choice([1, 1, 2, 30]).unwrap() {
                    if self.user.app.can(Action::Undo) {
                        let (later, gone) = (self.user.puzzle(), self.takes_back(Action::Undo));
                        let gone = if self.user.puzzle().is_typed_over(&later) { HashSet::new() } else { gone };
                        self.taken_back.extend(gone.clone());
                        self.undone.push(gone);
                    }
                }
            }
            16 => drop((self.does(Action::Redo).clues(), self.undone.pop())),
            17 | 18 => drop(self.user.does(self.random.choice([Action::Next, Action::Previous]).unwrap())),
            19..23 => self.save(),
            23 => self.leave_and_come_back(),
            _ => self.play(),
        }
        if !self.user.app.can(Action::Redo) {
            let undone = std::mem::take(&mut self.undone);
            if undone.len() <= MOST_MENDED_DIGITS {
                self.given_up.extend(undone.into_iter().flatten());
            }
        }
        self.check_files(&before);
    }

    /// Whatever a file held is still in it, or in a copy.
    fn check_files(&self, before: &BTreeMap<String, String>) {
        let after = self.files();
        for (name, old) in before.iter().filter(|(_, old)| !after.values().any(|text| text == *old)) {
            let lost = &(&facts(puzzles_in(old)) - &facts(puzzles_in(&after[name]))) - &self.given_up;
            // Saving after a few more or fewer typed clues is the user's own edit too.
            let is_mended = |fact: &&Fact| {
                let is_near = |old: &Grid, new: &Puzzle| old.differences(&new.clues).len() <= MOST_MENDED_DIGITS;
                matches!(fact, Fact::Puzzle(old) if puzzles_in(&after[name]).iter().any(|new| is_near(old, new)))
            };
            let lost = lost.difference(&self.taken_back).find(|fact| !is_mended(fact));
            assert!(lost.is_none() && !old.contains(REMARK), "{name} lost {lost:?}:\n{old}");
        }
    }

    /// All that the files hold, and all that redo, undo and the list of undone grids reach.
    fn within_reach(&mut self) -> HashSet<Fact> {
        let mut found = facts(self.files().values().flat_map(|text| puzzles_in(text)));
        found.extend(self.on_show());
        for action in [Action::Redo, Action::Undo] {
            while self.user.app.can(action) {
                self.does(action);
                found.extend(self.on_show());
            }
        }
        let mut shown = 0;
        while let Some(sheet) = self.user.app.document().undone().first().cloned().filter(|_| shown < 200) {
            found.extend(facts([sheet.puzzle.clone()]));
            self.does(Command::Show(Box::new(sheet)));
            found.extend(self.on_show());
            shown += 1;
        }
        found
    }
}

/// Tells one story, and gives how much was owed at its end and how many copies of files were made.
fn tell(seed: u64) -> (usize, usize) {
    println!("seed {seed}");
    let mut story = Story {
        user: User::new(),
        random: Rng::with_seed(seed),
        known: Vec::new(),
        owed: HashSet::new(),
        given_up: HashSet::new(),
        undone: Vec::new(),
        taken_back: HashSet::new(),
    };
    (0..80).for_each(|_| story.step());
    if seed.is_multiple_of(2) {
        story.user.restart();
    }
    let wanted = &story.owed - &story.given_up;
    assert_eq!(&wanted - &story.within_reach(), HashSet::new(), "seed {seed}");
    (wanted.len(), story.files().keys().filter(|name| name.contains(".old")).count())
}

#[test]
fn nothing_that_the_user_entered_or_had_in_a_file_gets_out_of_reach() {
    let (owed, copies): (Vec<usize>, Vec<usize>) = (0..40).map(tell).unzip();
    assert!(owed.iter().sum::<usize>() > 600 && copies.iter().sum::<usize>() > 80, "too little was tried");
}
