//! The player's games, each known by its puzzle, so that it comes back wherever that puzzle turns up.

use std::collections::HashSet;

use super::sheet::Sheet;
use crate::puzzle::Puzzle;

/// How many games are remembered. The one that was changed longest ago makes room.
const MOST_GAMES: usize = 1000;

/// The latest last.
#[derive(Clone, Default)]
pub(super) struct Games(pub(super) Vec<Puzzle>);

/// What became of the games of some puzzles that have turned up again. Each is listed with its place.
#[derive(Default)]
pub(crate) struct Returned {
    /// The puzzles as they came, where the player's game is now on show instead.
    pub(crate) covered: Vec<(usize, Puzzle)>,
    /// The player's games that are not on show, since their puzzles came with other games.
    pub(crate) passed_over: Vec<(usize, Puzzle)>,
}

impl Games {
    /// Remembers the games in `puzzles`, and forgets those of the puzzles that have none.
    pub(super) fn note(&mut self, puzzles: &[&Puzzle]) {
        let started = puzzles.iter().filter(|puzzle| puzzle.is_set() && puzzle.is_started());
        let games = Vec::from_iter(started.map(|&puzzle| Puzzle { solution: None, ..puzzle.clone() }));
        let touched: HashSet<_> = puzzles.iter().map(|puzzle| puzzle.identity()).collect();
        let mut new: HashSet<&Puzzle> = games.iter().collect();
        self.0.retain(|old| !touched.contains(&old.identity()) || new.remove(old));
        self.0.extend(games.iter().filter(|game| new.remove(game)).cloned());
        self.0.drain(..self.0.len().saturating_sub(MOST_GAMES));
    }

    /// Puts the games into the puzzles of `sheet`, and turns to the latest.
    ///
    /// A game that came with a puzzle stays, unless ours has all of its work or is among those `played_on` from it.
    pub(super) fn bring_back(&self, sheet: &mut Sheet, played_on: Vec<(usize, &Puzzle)>) -> Returned {
        let (puzzles, mut returned, mut latest) = (sheet.puzzles(), Returned::default(), None);
        let placed: HashSet<_> = played_on.iter().map(|(_, game)| game.identity()).collect();
        let remembered = puzzles.find(self.0.iter().filter(|game| !placed.contains(&game.identity())));
        for &(place, game) in remembered.iter().chain(&played_on) {
            let (theirs, is_played_on) = (puzzles.get(place), placed.contains(&game.identity()));
            let name = if theirs.name.is_empty() { &game.name } else { &theirs.name };
            let ours = Puzzle { name: name.clone(), ..theirs.played_as(game) };
            if theirs.has_work_of(&ours) && (!is_played_on || ours.has_work_of(&theirs)) {
                if ours.seconds > theirs.seconds {
                    sheet.put(place, Puzzle { seconds: ours.seconds, ..theirs });
                }
                continue;
            } else if is_played_on || ours.has_work_of(&theirs) {
                sheet.put(place, ours);
                returned.covered.push((place, theirs));
            } else {
                returned.passed_over.push((place, ours));
            }
            latest = Some(place);
        }
        // A picture opens at its subject.
        if let Some(place) = latest.filter(|_| sheet.scan.is_none()) {
            sheet.browse(place);
        }
        returned
    }

    /// Puts its game into the one puzzle on show, if that has none.
    pub(super) fn bring_back_one(&self, sheet: &mut Sheet) -> Returned {
        let game = self.0.iter().rfind(|game| !sheet.puzzle.is_started() && game.is_same_puzzle(&sheet.puzzle));
        let covered = Vec::from_iter(game.map(|_| (sheet.place(), sheet.puzzle.clone())));
        if let Some(game) = game {
            sheet.put(sheet.place(), sheet.puzzle.played_as(game));
        }
        Returned { covered, ..Returned::default() }
    }
}
