//! What each kind of rule must say about itself.

use super::constraints::Constraints;
use super::decoration::Decoration;
use super::draft::Draft;
use super::geometry::are_adjacent;
use super::input::{Gesture, Input, Numbers};
use super::iss::item::Item;
use super::outside::Outside;
use crate::grid::{Cell, CellSet, Size};
use crate::text::{Message, message};

/// A line has at most this many cells, counting each visit.
pub const LONGEST_LINE: usize = Cell::COUNT;

/// The rules that were read or entered, or why there are none.
pub(super) type Made<K> = Result<Vec<K>, Message>;

/// One form of a kind of rule, such as the slow thermometer: its words, and how a setter enters it.
pub(super) struct Form<K> {
    /// Its name, and what it demands in one sentence.
    pub words: fn() -> [Message; 2],
    pub gesture: Gesture,
    pub numbers: Numbers,
    /// The input is known to fit the gesture and the numbers.
    pub make: fn(&Input<'_>) -> Made<K>,
}

/// One kind of rule: its words, its meaning, its drawing and its notation. A `draft` is the one that the rule is in.
pub(super) trait Kind: Sized + 'static {
    const FORMS: &'static [Form<Self>];

    /// Which of the [`FORMS`](Self::FORMS) this rule has.
    fn form(&self) -> usize {
        0
    }

    /// The cells that the setter chose for it. A rule about the whole grid has none, and nor has a clue outside it.
    fn cells(&self) -> CellSet {
        CellSet::EMPTY
    }

    /// Where it stands, if it is a clue outside the grid.
    fn place(&self) -> Option<Outside> {
        None
    }

    /// What to call this very rule in a sentence.
    fn title(&self) -> Message {
        let [name, _] = (Self::FORMS[self.form()].words)();
        match (self.cells().first(), self.place()) {
            (Some(cell), _) => message!("rule-at", rule = name, cell = cell),
            (None, Some(place)) => message!("rule-beside", rule = name, place = place.end_of_line()),
            (None, None) => message!("rule-the", rule = name),
        }
    }

    /// What it demands of `cells`, as a sentence for a hint. They are those of one of the pairs, sums or conditions
    /// that it compiles to, in that order.
    fn demand(&self, _size: Size, _cells: &[Cell]) -> Message {
        let [_, sentence] = (Self::FORMS[self.form()].words)();
        sentence
    }

    /// Adds what it demands, or says why that cannot hold. Its cells are known to be on the grid.
    fn compile(&self, draft: &Draft, constraints: &mut Constraints) -> Result<(), Message>;

    /// What to draw. The rule may be one that cannot hold.
    fn decorations(&self, _draft: &Draft) -> Vec<Decoration> {
        Vec::new()
    }

    /// The rule in ISS's notation. It is known to compile.
    fn to_iss(&self, draft: &Draft) -> String;

    /// The rules that an item of ISS's notation stands for. `None` if the item is not about this kind.
    fn from_iss(item: &Item<'_>) -> Option<Made<Self>>;

    /// Refuses the rule as one that no digits can meet, unless it `is_possible`.
    fn require(&self, is_possible: bool) -> Result<(), Message> {
        if is_possible { Ok(()) } else { Err(message!("rule-impossible", rule = self.title())) }
    }

    /// Refuses a line that has fewer than `least` cells, or far too many.
    fn require_length(&self, line: &[Cell], least: usize) -> Result<(), Message> {
        if (least..=LONGEST_LINE).contains(&line.len()) {
            return Ok(());
        }
        Err(message!("rule-length", rule = self.title(), found = line.len(), from = least, to = LONGEST_LINE))
    }

    /// The row or column that a clue outside the grid stands at, nearest cell first.
    fn line(&self, size: Size) -> Result<Vec<Cell>, Message> {
        let line = self.place().map(|place| place.line(size)).filter(|line| !line.is_empty());
        line.ok_or_else(|| self.misses_grid())
    }

    /// That this clue has nothing to look at from its place, which is given as a file has it.
    fn misses_grid(&self) -> Message {
        let [name, _] = (Self::FORMS[self.form()].words)();
        let place = self.place().map(|place| place.to_string()).unwrap_or_default();
        message!("rule-misses-grid", rule = message!("rule-at", rule = name, cell = place))
    }

    /// Refuses a mark between cells that share no edge.
    fn require_adjacent(&self, cells: [Cell; 2]) -> Result<(), Message> {
        if are_adjacent(cells) { Ok(()) } else { Err(message!("rule-not-adjacent", rule = self.title())) }
    }
}
