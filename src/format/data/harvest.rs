//! Taking the games out of a tree as it grows, so that a collection of any length needs little memory.
//!
//! The whole tree is always searched, in the same way. Then the games are yielded and cut out of it, but for the first
//! members of each list or object, which later ones are judged beside.

use super::search;
use super::tree::{Event, Open, Tree};
use crate::format::error::ReadError;
use crate::format::found::{Found, Part, Role};
use crate::format::limits;
use crate::format::node::Node;
use crate::format::programs::table;
use crate::rules::Rules;
use crate::text::message;

/// A list or an object of this weight is no single grid. One game with all its marks weighs up to 2,000.
const HEAVY: usize = 10_000;
/// The weight of the first members, which stay.
const KEPT: usize = 1000;
/// So many games are a collection, and what may still follow is about none of them alone.
const MANY: usize = 50;

pub(super) struct Harvest {
    tree: Tree,
    /// How many of the games in the tree have been yielded, and the rules of the first if it was sound.
    yielded: usize,
    first_rules: Option<Rules>,
    /// The weight at which to look again, and the weight that has been cut out.
    next_look: usize,
    cut_out: usize,
}

impl Harvest {
    pub(super) fn new(line: u64) -> Self {
        Self { tree: Tree::new(line), yielded: 0, first_rules: None, next_look: 0, cut_out: 0 }
    }

    pub(super) fn depth(&self) -> usize {
        self.tree.depth()
    }

    /// The line on which the data starts.
    pub(super) fn line(&self) -> u64 {
        self.tree.open[0].line
    }

    pub(super) fn take(&mut self, event: Event, line: u64, found: &mut Vec<Found>) -> Result<(), ReadError> {
        let ends_member = matches!(event, Event::Scalar(_) | Event::Close);
        self.tree.take(event, line)?;
        let (added, depth) = (self.tree.added, self.depth());
        if ends_member && added >= self.next_look && added - self.tree.open[depth].added_before > HEAVY {
            // What has to stay is looked at again only when it has doubled.
            self.next_look = if self.thin_out(found) { 0 } else { 2 * added - self.cut_out };
        }
        if added - self.cut_out > limits::CELLS { Err(ReadError::no_puzzle_for_long(line)) } else { Ok(()) }
    }

    /// Cuts out what has been yielded or is no puzzle. False if nothing can go yet.
    fn thin_out(&mut self, found: &mut Vec<Found>) -> bool {
        let depth = self.depth();
        let has_games = |members: &[Node]| members.iter().any(|member| !search::games_in(member).is_empty());
        // A history is a list of puzzles only if no puzzle stands beside it, and one may be yet to come.
        let is_undecided = |level: usize| {
            Role::under(&self.tree.open[level].key).is_secondary() && !has_games(&self.tree.open[level - 1].members)
        };
        if (1..=depth).any(is_undecided) || self.tree.view(0, table::is_save_in_one_piece) {
            return false;
        }
        let mut games = self.tree.view(0, search::games_in);
        let is_refused = games.first().is_some_and(is_fatal);
        // An error after the last game may be about what has not been read yet.
        games.pop_if(|last| is_fatal(last) && !is_refused);
        if games.len() >= self.yielded + MANY || is_refused {
            self.yield_new(games, found);
            self.cut(0);
            return true;
        }
        let (inside, is_list) = self.tree.view(depth, |node| (search::games_in(node).len(), node.is_list()));
        let is_passed_over = inside > games.len();
        let is_useless = is_passed_over || inside == 0 && (is_list || self.tree.open[depth].members.len() > KEPT);
        if is_useless {
            found.extend(is_passed_over.then_some(Found::PassedOver));
            self.cut(depth);
        }
        is_useless
    }

    /// Cuts all but the first members out of what is open from `depth` on.
    fn cut(&mut self, depth: usize) {
        let added = self.tree.added;
        for (level, open) in self.tree.open.iter_mut().enumerate() {
            let mut weight = 0;
            let is_past_kept = |member: &Node| {
                weight += member.weight();
                weight > KEPT
            };
            if let Some(last) = open.members.iter().position(is_past_kept).filter(|_| level >= depth) {
                self.cut_out += open.members.drain(last + 1..).map(|member| member.weight()).sum::<usize>();
            }
            open.added_before = added;
        }
        if depth == 0 {
            self.yielded = self.tree.view(0, search::games_in).iter().filter(|game| !is_fatal(game)).count();
        }
    }

    fn yield_new(&mut self, games: Vec<Part>, found: &mut Vec<Found>) {
        match games.first().map(|first| &first.item) {
            // A rule or a version has come after the puzzles that it is for.
            Some(Err(error)) if self.first_rules.is_some() => found.push(error.clone().into_fatal().into()),
            Some(Ok(first)) if self.first_rules.as_ref().is_some_and(|rules| *rules != first.puzzle.rules) => {
                found.push(ReadError::damaged(first.line, message!("format-rule-after-puzzles")).into_fatal().into());
            }
            first => self.first_rules = first.and_then(|item| Some(item.as_ref().ok()?.puzzle.rules.clone())),
        }
        found.extend(games.into_iter().skip(self.yielded).map(Found::Grid));
    }

    pub(super) fn finish(&mut self, found: &mut Vec<Found>) {
        let games = self.tree.view(0, search::games_in);
        self.yield_new(games, found);
    }

    /// Yields the whole members of a collection that is cut off or damaged. A game may have lost what matters.
    pub(super) fn salvage(&mut self, is_collection: impl Fn(&Node) -> bool, found: &mut Vec<Found>) {
        let has_game = |member: &Node| search::games_in(member).iter().any(|game| game.item.is_ok());
        let holds_games = |&level: &usize| match &self.tree.open[level] {
            open if open.is_object => open.members.iter().any(has_game),
            open => {
                open.members.first().is_some_and(|first| !search::games_in(first).is_empty())
                    && open.members.iter().any(has_game)
            }
        };
        let level = (0..=self.depth()).find(holds_games);
        // Inside a list that has other members, these games have only been swallowed by a bracket that was left open.
        let is_open_list = |open: &Open| !open.is_object && !open.members.is_empty();
        if let Some(level) = level.filter(|&level| !self.tree.open[..level].iter().any(is_open_list))
            && self.tree.view(level, is_collection)
            && !self.tree.view(0, table::is_save_in_one_piece)
        {
            self.tree.open.truncate(level + 1);
            self.finish(found);
        }
    }
}

fn is_fatal(game: &Part) -> bool {
    game.item.as_ref().is_err_and(ReadError::is_fatal)
}
