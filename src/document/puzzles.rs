//! The puzzles of a sheet as they stand at one moment, with the player's changes.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use crate::puzzle::{Collection, Identity, Puzzle};

/// How far the player has got with a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Stage {
    New,
    Started,
    Finished,
}

/// Each puzzle is known by its place in the collection, counted from 0. Copies are cheap.
#[derive(Clone)]
pub(crate) struct Puzzles {
    collection: Arc<Collection>,
    changed: Arc<BTreeMap<usize, Puzzle>>,
    /// The places that [`Puzzles::iter`] goes through, if not all.
    chosen: Option<Arc<[usize]>>,
}

impl Puzzles {
    pub(super) fn new(collection: Arc<Collection>, changed: BTreeMap<usize, Puzzle>) -> Self {
        Self { collection, changed: Arc::new(changed), chosen: None }
    }

    /// Only those at `places`, in that order.
    pub(crate) fn narrowed_to(&self, places: Vec<usize>) -> Self {
        Self { chosen: Some(places.into()), ..self.clone() }
    }

    pub(crate) fn is_narrowed(&self) -> bool {
        self.chosen.is_some()
    }

    pub(crate) fn len(&self) -> usize {
        self.chosen.as_ref().map_or(self.collection.len(), |chosen| chosen.len())
    }

    pub(crate) fn iter(&self) -> impl ExactSizeIterator<Item = Puzzle> + '_ {
        let places = (0..self.len()).map(|index| self.chosen.as_ref().map_or(index, |chosen| chosen[index]));
        places.map(|place| self.get(place))
    }

    pub(super) fn get(&self, place: usize) -> Puzzle {
        self.changed.get(&place).cloned().unwrap_or_else(|| self.as_read(place))
    }

    /// The puzzle without the player's changes.
    pub(super) fn as_read(&self, place: usize) -> Puzzle {
        self.collection.get(place).unwrap_or_default()
    }

    pub(super) fn changed(&self) -> impl Iterator<Item = (usize, &Puzzle)> {
        self.changed.iter().map(|(&place, puzzle)| (place, puzzle))
    }

    /// Those of `games` whose puzzles were read into the collection, in their order, each with the first such place.
    /// Of several games of one puzzle, the last counts.
    pub(super) fn find<'a>(&self, games: impl IntoIterator<Item = &'a Puzzle>) -> Vec<(usize, &'a Puzzle)> {
        let games = Vec::from_iter(games);
        let mut wanted: HashMap<Identity<'_>, usize> = games.iter().map(|game| game.identity()).zip(0..).collect();
        let mut places = vec![None; games.len()];
        for place in 0..self.collection.len() {
            if wanted.is_empty() {
                break;
            }
            if let Some(number) = wanted.remove(&self.collection.identity(place)) {
                places[number] = Some(place);
            }
        }
        places.into_iter().zip(games).filter_map(|(place, game)| Some((place?, game))).collect()
    }

    pub(crate) fn identity(&self, place: usize) -> Identity<'_> {
        self.changed.get(&place).map_or_else(|| self.collection.identity(place), Puzzle::identity)
    }

    /// The puzzle at `place`, unless its clues are all that a solver needs to know.
    pub(crate) fn variant(&self, place: usize) -> Option<&Puzzle> {
        let whole = self.changed.get(&place).or_else(|| self.collection.whole(place));
        whole.filter(|puzzle| !puzzle.rules.is_classic())
    }

    pub(crate) fn name(&self, place: usize) -> &str {
        self.changed.get(&place).map_or_else(|| self.collection.name(place), |puzzle| &puzzle.name)
    }

    pub(crate) fn stage(&self, place: usize) -> Stage {
        match self.changed.get(&place).or_else(|| self.collection.whole(place)).filter(|puzzle| puzzle.is_started()) {
            None => Stage::New,
            Some(puzzle) if puzzle.is_solved_by(&puzzle.digits()) => Stage::Finished,
            Some(_) => Stage::Started,
        }
    }

    /// The places whose clues are not as in `earlier`. `None` if that is of another collection.
    pub(crate) fn other_clues_than(&self, earlier: &Self) -> Option<Vec<usize>> {
        let places = self.changed.keys().chain(earlier.changed.keys()).copied();
        let differ = places.filter(|&place| self.identity(place) != earlier.identity(place));
        self.is_of(&earlier.collection).then(|| differ.collect())
    }

    pub(super) fn is_of(&self, collection: &Arc<Collection>) -> bool {
        Arc::ptr_eq(&self.collection, collection)
    }
}
