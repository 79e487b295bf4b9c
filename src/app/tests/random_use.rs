//! No sequence of commands and restarts loses a grid.

use fastrand::Rng;

use super::driver::User;
use crate::app::{Action, Command};
use crate::document::{Edit, Mode, Motion};
use crate::generate::{Generator, LEVELS};
use crate::grid::{Cell, Digit};
use crate::puzzle::Puzzle;
use crate::solver::Deadline;

#[test]
fn every_grid_that_was_left_stays_within_reach() {
    for seed in 0..25 {
        let mut random = Rng::with_seed(seed);
        let generator = Generator::new(LEVELS[0], seed);
        let mut fresh = (0..).map(|number| generator.puzzle(number, &Deadline::never()).unwrap().to_string());
        let mut user = User::new();
        // The games as the user left them. One that the user goes back to and changes is theirs to change.
        let mut left: Vec<Puzzle> = Vec::new();
        for step in 0..120 {
            let before = user.puzzle();
            let is_safe_in_file = user.app.sheet().is_in_collection() && !before.is_started();
            let kind = random.u8(..20);
            match kind {
                0 => user.does(Action::New).types(&fresh.next().unwrap()),
                1 => user.paste(&fresh.next().unwrap()),
                2 => user
                    .write(&step.to_string(), fresh.next().unwrap() + "\n" + &fresh.next().unwrap())
                    .open(&step.to_string()),
                3 => user.does(random.choice([Action::Clear, Action::Restart]).unwrap()),
                4 => user.does(Command::OpenUndone(0)),
                5..7 => user.restart(),
                7..11 => (0..random.choice([1, 1, 2, 40]).unwrap())
                    .fold(&mut user, |user, _| user.begin(Action::Undo))
                    .wait(),
                11..13 => user.does(Action::Redo),
                13 => user.does(random.choice([Action::Next, Action::Previous]).unwrap()),
                _ => {
                    left.retain(|game| game.clues != before.clues);
                    user.does(Action::Mode(random.choice([Mode::Entries, Mode::Marks]).unwrap()));
                    user.does(Edit::Move(Motion::To(Cell::at(random.usize(..81)))))
                        .does(Edit::Type(Digit::new(random.u8(1..=9))))
                }
            };
            if kind < 5 && user.puzzle() != before && !before.is_blank() && !is_safe_in_file && !left.contains(&before)
            {
                left.push(before);
            }
            if step % 10 == 9 {
                let reachable = user.reachable();
                let in_collection: Vec<Puzzle> = user.app.sheet().puzzles().iter().collect();
                let lost = left.iter().find(|game| !reachable.contains(game) && !in_collection.contains(game));
                assert_eq!(lost, None, "seed {seed}, step {step}");
            }
        }
        assert!(left.len() > 5);
    }
}
