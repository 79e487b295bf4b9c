//! What each kind of rule must say about itself.

use super::constraints::Constraints;
use super::decoration::Decoration;
use super::iss::item::Item;
use crate::grid::{CellSet, Size};
use crate::text::{Message, message};

/// One kind of rule: its words, its meaning, its drawing and its notation.
pub(super) trait Kind {
    /// What the kind is called, such as "killer cage".
    fn name(&self) -> Message;

    /// What it demands, in one sentence.
    fn sentence(&self) -> Message;

    /// The cells that the setter chose for it. A rule about the whole grid has none.
    fn cells(&self) -> CellSet {
        CellSet::EMPTY
    }

    /// What to call this very rule in a sentence.
    fn title(&self) -> Message {
        self.cells().first().map_or_else(|| self.name(), |cell| message!("rule-at", rule = self.name(), cell = cell))
    }

    /// Adds what it demands, or says why that cannot hold. Its cells are known to be on the grid.
    fn compile(&self, constraints: &mut Constraints) -> Result<(), Message>;

    /// What to draw. The rule may be one that cannot hold.
    fn decorations(&self, size: Size) -> Vec<Decoration>;

    /// The rule in ISS's notation.
    fn to_iss(&self) -> String;

    /// The rules that an item of ISS's notation stands for. `None` if the item is not about this kind.
    fn from_iss(item: &Item<'_>) -> Result<Option<Vec<Self>>, Message>
    where
        Self: Sized;
}
