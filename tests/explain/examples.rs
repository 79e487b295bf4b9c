//! Generated puzzles for the whole scale.

use sudoku_calc::explain::Technique::{self, *};
use sudoku_calc::explain::{Lesson, Position, Step, hint_using, path};
use sudoku_calc::grid::Grid;

use crate::check::{NEVER, replay, start};
use crate::common::{INKALA, grid};

/// Each with the rating and the hardest technique that Sudoku Explainer's `serate` gives it.
#[rustfmt::skip]
pub const RATED: &[(&str, &str, Technique)] = &[
    ("2.5....1..1.9..48.....4....769......3.............83....73....5..4..28975......2.", "1.2", HiddenSingle),
    (".6...8.4.2...7.6..........2..94...7..876.3.9.......328.4....9..6..7.4....9...1...", "1.5", HiddenSingle),
    ("..26..7......3.......1...9..1.2.7..9.483.1...7.5.....2......8.135.....6...6...5.7", "1.7", DirectPointing),
    ("2......5.........7..81.6..4..18.......2..4..5....3.89....983....8.7..9...4...5...", "2.0", DirectHiddenPair),
    (".2.4.6..71....8...6....5.4.........3..21..6.59.6.....1....49.8..9....5..58..2....", "2.3", NakedSingle),
    ("......4....3...79.4....8..5..2.....93...62..1.98.3........15....6.28....2.....84.", "2.5", DirectHiddenTriple),
    ("....9.7.5..7.5..1.5.......6..4.18.......4.9....69...2.6..3.....9...7....835....4.", "2.6", Pointing),
    ("..46..8.........2.7.8...1.5.....92.34..2.8........7..6...7....2.1.....5..394.56..", "2.8", Claiming),
    ("..4....6.3...5.1..9.7..4.82....3..79....6....17..48......2.......8...2...43.....1", "3.0", NakedPair),
    ("....694.3..5.....9..7........3.84...51...2..68......4.7..95..8..3.....62...8..9..", "3.2", XWing),
    ("1...7....4..9..136....53....6......8..3.....99..4.7....8.7.15......3.28......6..1", "3.4", HiddenPair),
    (".....4.8..9..5......6....37.4.5.91..6....78.....63......2.6..157..19..........7..", "3.6", NakedTriple),
    ("8...5...7.4...1..5....2..86.2.5.....7....4...1.5.......8.....72.....3.4.29.1.....", "3.8", Swordfish),
    ("27..8..6..8..3...9.........925.6..8.6..1.8..........56..9.1..7......3.94....74...", "4.0", HiddenTriple),
    (".5....3.....3.7..8.7..9.4....9..1.35...5.....8...631..9.......26..7...5....4...8.", "4.2", XyWing),
    ("..425....2...8...3..9.....25....32.4..79..15.....1..98.......317..4.1........5.4.", "4.4", XyzWing),
    ("2.4.....86..72....51.63..9......68....34........2..4.7.6.......1..9.5...7......5.", "4.5", UniqueRectangle),
    (".8...94............7....8.1...7.21.929..1...3.......6.6....5..2..59..3...27.3.6..", "4.6", UniqueLoop),
    ("....6..5..89.3.2..........93..19.4..5.13.......67......3...7..4.7....5..6....4..2", "4.6", UniqueRectangle),
    (".....6...9.3.8....65..923...1......7.....9...579.3.6...3..5......47.8..5....1.2..", "4.7", UniqueLoop),
    ("2..6.1..85......32....7........9.78..9.......8.641...5..3....4.94.....51......3.9", "5.0", NakedQuad),
    ("...7.96.586.....4......8.......3..6....91...24......1.342.......5..72....7....9..", "5.0", UniqueLoop),
    ("7...58.69.......8...62..5.7..1..3...9.......8.5..9..4....3......28..5.1..3..7..5.", "5.2", Jellyfish),
    (".1...7..63......2...8..5.49....9....1..8......2.4..51...........6......4.8.9147..", "5.6", BivalueUniversalGrave),
    ("5....46..379.............75...58.21.....9....18..7...6.23.....46.49.....8......2.", "5.7", BivalueUniversalGrave),
    ("....65.8....2..1...694....3....9...7.4....39..7....4..7...3.5.4...17.....32......", "5.8", BivalueUniversalGrave),
    ("2...4...9.9.3.....658..9..2..1..58..............46.....32.1.4.........9..7.5.8..1", "6.2", AlignedPairExclusion),
    ("2..7..4....9....23.6.......6....5...4.73.2..659..........1..3..93.4......8..7..5.", "6.5", XCycle),
    ("......9...4.3.....7.84.2..5.....9.3........54.5.18......6.53.2.87...6.....9......", "6.6", TurbotFish),
    (".....38..6..8.52..8...2.4.5.....7..97.....356..4..6.....9...5..3...6....42..79..8", "6.6", YCycle),
    (".5.7.8....4.....18...13....289.5...........7...48....9...3..29.71...2.43..3...1.5", "6.7", XChain),
    (".....7...3.......879.3...45.1...82...29...5.3........72.5....9..3.9.........8.7.1", "7.0", MixedCycle),
    ("2...69.4.4..7......8.1..5.2...21...6..6..38..8...7..9........23.7.....8.9......1.", "7.1", ForcingChain),
    (".68...1.5...3..9.73......8.8.9....5..3..56....2..9..1.....6....1....2.....61.439.", "7.4", ForcingChain),
    (".2..85..9......1.6.....7.5..1....6.....79..3.9.36..8.74.........7.9.8....924....8", "7.5", AlignedTripleExclusion),
    ("..638...2....1.7.9...7.9.5..3......6.1..46....459....7......8....2.9.....718....4", "7.6", Nishio),
    ("..9.234...2.......3....5..28.3..1.....76...8.........1.54.........7..1.6..1..492.", "7.9", Nishio),
    ("......5......3.1.95......24....256..19............374.2..........8.6..7..3..9.4.2", "8.2", RegionForcingChains),
    (".4.7.96.2..72.3...9.8....3.8..54.........6.2.......9..5..........341..7.....2.4.3", "8.3", CellForcingChains),
    (".2.6....9..9...1.........4..67...2.....713...4.1....5...3.54..2....8....8....6.14", "8.5", CellForcingChains),
    ("..3..75..4...2..3.8..1..79...294...8...7.3..........79.472...5..9........6....2..", "8.5", RegionForcingChains),
    ("...7.4...37.....8.....5.6..8......4.....1...6.275..9...4..2...8..3..5...58..6...9", "8.8", DynamicForcingChains),
    ("12...9.4....4....3.58...9.6..5...63.61......7.....4.2...2.9.......2..3...7.5.1...", "9.1", DynamicForcingChains),
];

/// The first puzzle whose hardest technique is this.
pub fn needing(technique: Technique) -> Grid {
    grid(RATED.iter().find(|example| example.2 == technique).expect("there is an example").0)
}

/// All of them, and Inkala's, which needs nested chains.
pub fn all() -> impl Iterator<Item = Grid> {
    RATED.iter().map(|example| example.0).chain([INKALA]).map(grid)
}

/// The positions of the lesson on `technique`, the example first, each with its step.
pub fn lesson(technique: Technique) -> Vec<(Position, Step)> {
    let Lesson { example, practice, .. } = Lesson::of(technique).unwrap_or_else(|| panic!("{technique} has no lesson"));
    let with_step = |position: Position| {
        let step = hint_using(technique, &position, NEVER).unwrap().unwrap_or_else(|| panic!("no {technique}"));
        (position, step)
    };
    [example].into_iter().chain(practice).map(with_step).collect()
}

/// The start of `puzzle` for a player who takes the chains of the rating scale, in place of those with groups and sets.
pub fn without_sets(puzzle: &Grid) -> Position {
    let sets = Technique::ALL.iter().copied().skip_while(|&technique| technique != AlsXz);
    start(puzzle).avoiding(sets.take_while(|&technique| technique != AlignedTripleExclusion).collect())
}

/// The first trial on that player's way through Inkala's puzzle, and the position before it.
pub fn trial() -> (Position, Step) {
    let position = without_sets(&grid(INKALA));
    replay(&position, path(&position, NEVER).steps)
        .into_iter()
        .find(|(_, step)| step.technique == TrialAndError)
        .unwrap()
}
