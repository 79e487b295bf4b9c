//! The orders in which techniques are tried. One name stands for all that [`search`] looks for together.

use super::Technique::{self, *};
use super::board::Board;
use super::chains::{forcing, simple, trial};
use super::finds::{Finds, Flow};
use super::patterns::{aligned, finned, fish, grave, locked, one_digit, singles, subsets, unique, wings};

/// Sudoku Explainer 1.2.1's order, which defines the rating.
#[rustfmt::skip]
pub(super) const FOR_RATING: &[Technique] = &[
    FullHouse, HiddenSingle, DirectPointing, DirectClaiming, DirectHiddenPair, NakedSingle, DirectHiddenTriple,
    Pointing, Claiming, NakedPair, XWing, HiddenPair, NakedTriple, Swordfish, HiddenTriple, XyWing, XyzWing,
    UniqueRectangle, NakedQuad, Jellyfish, HiddenQuad, BivalueUniversalGrave, AlignedPairExclusion, XCycle,
    AlignedTripleExclusion, Nishio, CellForcingChains, DynamicForcingChains, DynamicForcingChainsPlus,
];

/// What a person finds easiest comes first, and patterns with names come before chains.
#[rustfmt::skip]
pub(super) const FOR_HINTS: &[Technique] = &[
    FullHouse, HiddenSingle, NakedSingle, DirectPointing, DirectClaiming, DirectHiddenPair, DirectHiddenTriple,
    Pointing, Claiming, NakedPair, HiddenPair, XWing, NakedTriple, HiddenTriple, Swordfish, Skyscraper, TwoStringKite,
    XyWing, XyzWing, UniqueRectangle, BivalueUniversalGrave, WWing, EmptyRectangle, FinnedXWing, NakedQuad, HiddenQuad,
    Jellyfish, FinnedSwordfish, AlignedPairExclusion, XCycle, AlignedTripleExclusion, Nishio,
    CellForcingChains, DynamicForcingChains, DynamicForcingChainsPlus, TrialAndError,
];

/// Whether a technique holds only for puzzles with exactly one solution.
pub(super) const fn needs_uniqueness(technique: Technique) -> bool {
    matches!(technique, UniqueRectangle | UniqueLoop | BivalueUniversalGrave)
}

/// Searches for a technique. Those that share an arm here are searched together, and the simplest find wins.
pub(super) fn search(technique: Technique, board: &Board, finds: &mut Finds<'_>) -> Flow {
    match technique {
        FullHouse => singles::full_house(board, finds),
        HiddenSingle => singles::hidden(board, finds),
        NakedSingle => singles::naked(board, finds),
        DirectPointing | DirectClaiming => locked::direct(technique, board, finds),
        Pointing | Claiming => locked::find(technique, board, finds),
        DirectHiddenPair => subsets::direct(technique, 2, board, finds),
        DirectHiddenTriple => subsets::direct(technique, 3, board, finds),
        NakedPair => subsets::naked(technique, 2, board, finds),
        NakedTriple => subsets::naked(technique, 3, board, finds),
        NakedQuad => subsets::naked(technique, 4, board, finds),
        HiddenPair => subsets::hidden(technique, 2, board, finds),
        HiddenTriple => subsets::hidden(technique, 3, board, finds),
        HiddenQuad => subsets::hidden(technique, 4, board, finds),
        XWing => fish::find(technique, 2, board, finds),
        Swordfish => fish::find(technique, 3, board, finds),
        Jellyfish => fish::find(technique, 4, board, finds),
        FinnedXWing => finned::find(technique, 2, board, finds),
        FinnedSwordfish => finned::find(technique, 3, board, finds),
        Skyscraper => one_digit::skyscraper(board, finds),
        TwoStringKite => one_digit::kite(board, finds),
        EmptyRectangle => one_digit::empty_rectangle(board, finds),
        XyWing => wings::xy(board, finds),
        XyzWing => wings::xyz(board, finds),
        WWing => wings::w(board, finds),
        UniqueRectangle | UniqueLoop => unique::find(board, finds),
        BivalueUniversalGrave => grave::find(board, finds),
        AlignedPairExclusion => aligned::pairs(board, finds),
        AlignedTripleExclusion => aligned::triples(board, finds),
        XCycle | YCycle | TurbotFish | XChain | MixedCycle | ForcingChain => simple::find(board, finds),
        Nishio => forcing::nishio(board, finds),
        CellForcingChains | RegionForcingChains => forcing::multiple(board, finds),
        DynamicForcingChains | DynamicForcingChainsPlus => forcing::dynamic(technique, board, finds),
        TrialAndError => trial::find(board, finds),
    }
}
