//! The law of leftovers: some rows hold the same digits as that many regions. So the cells that are only in the rows
//! hold the same digits as those that are only in the regions. The same goes for columns.

use super::constraints::Constraints;
use crate::grid::{CellSet, House, HouseKind, HouseName, Union};

/// Some neighbouring lines, and as many regions that lie mostly in them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Leftovers {
    pub lines: Vec<House>,
    pub regions: Vec<House>,
    /// The cells that are only in the lines, and those that are only in the regions.
    pub sides: [CellSet; 2],
}

/// Every run of neighbours in the list, the shortest first.
pub(crate) fn runs<T>(houses: &[T]) -> impl Iterator<Item = &[T]> {
    (1..=houses.len()).flat_map(|length| houses.windows(length))
}

impl Leftovers {
    /// Those of a jigsaw that leave over few enough cells to say something. Boxes, whose edges are straight, leave over
    /// nothing that the houses do not soon show.
    pub fn of(constraints: &Constraints) -> Vec<Self> {
        let those = |test: &dyn Fn(&House) -> bool| Vec::from_iter(constraints.houses.iter().copied().filter(test));
        let cells_of = |houses: &[House]| houses.iter().map(|house| house.cells()).union();
        let (all_regions, mut found) = (those(&|house| house.name() == HouseName::Region), Vec::<Self>::new());
        for kind in [HouseKind::Row, HouseKind::Column].into_iter().filter(|_| !all_regions.is_empty()) {
            for lines in runs(&those(&|house| house.kind() == kind)) {
                let (area, mut regions) = (cells_of(lines), all_regions.clone());
                regions.sort_by_cached_key(|region| (region.cells() - area).len());
                regions.truncate(lines.len());
                regions.sort_unstable();
                let sides @ [inside, outside] = [area - cells_of(&regions), cells_of(&regions) - area];
                let is_new = found.iter().all(|other| other.sides != sides && other.sides != [outside, inside]);
                if is_new && !outside.is_empty() && 3 * outside.len() <= 2 * constraints.size.side() {
                    found.push(Self { lines: lines.to_vec(), regions, sides });
                }
            }
        }
        found
    }
}
