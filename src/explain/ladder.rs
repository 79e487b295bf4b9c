//! The orders in which techniques are tried. One name stands for all that [`search`] looks for together.

use super::Technique::{self, *};
use super::board::Board;
use super::chains::{Net, forcing, simple, supposition, trial};
use super::collector::{Flow, StepCollector};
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

pub(super) const SINGLES: &[Technique] = &[FullHouse, HiddenSingle, NakedSingle];

/// A basic pattern together with the single that it gives.
pub(super) const DIRECT: &[Technique] = &[DirectPointing, DirectClaiming, DirectHiddenPair, DirectHiddenTriple];

/// The patterns that a route may take freely between its harder steps, easiest first.
pub(super) const BASICS: &[Technique] = &[Pointing, Claiming, NakedPair, HiddenPair, NakedTriple, HiddenTriple];

/// The other patterns that hints try before any chain, easiest first.
#[rustfmt::skip]
pub(super) const ADVANCED_PATTERNS: &[Technique] = &[
    XWing, Swordfish, Skyscraper, TwoStringKite, XyWing, XyzWing, UniqueRectangle, UniqueLoop, BivalueUniversalGrave,
    WWing, EmptyRectangle, FinnedXWing, NakedQuad, HiddenQuad, Jellyfish, FinnedSwordfish, AlignedPairExclusion,
];

/// What is left but for trial and error, easiest first.
#[rustfmt::skip]
pub(super) const CHAINS: &[Technique] = &[
    TurbotFish, XCycle, XChain, YCycle, Supposition, MixedCycle, ForcingChain, AlignedTripleExclusion, Nishio,
    CellForcingChains, RegionForcingChains, DynamicForcingChains, DynamicForcingChainsPlus,
];

pub(super) fn named_patterns() -> impl Iterator<Item = &'static Technique> {
    BASICS.iter().chain(ADVANCED_PATTERNS)
}

/// Whether a technique holds only for puzzles with exactly one solution.
pub(super) const fn needs_uniqueness(technique: Technique) -> bool {
    matches!(technique, UniqueRectangle | UniqueLoop | BivalueUniversalGrave)
}

/// Tries techniques in turn.
#[derive(Default)]
pub(super) struct Ladder {
    /// Room for forcing chains, kept from one search to the next because it is large.
    nets: Vec<Net>,
}

impl Ladder {
    /// Searches for each of `techniques` until the collector has what it wants.
    pub fn climb<'t>(
        &mut self,
        techniques: impl IntoIterator<Item = &'t Technique>,
        board: &Board,
        collector: &mut StepCollector<'_>,
    ) {
        let _ = techniques.into_iter().try_for_each(|&technique| search(technique, board, &mut self.nets, collector));
    }
}

/// Searches for a technique. Those that share an arm here are searched together, and the simplest step wins.
fn search(technique: Technique, board: &Board, nets: &mut Vec<Net>, collector: &mut StepCollector<'_>) -> Flow {
    match technique {
        FullHouse => singles::full_house(board, collector),
        HiddenSingle => singles::hidden(board, collector),
        NakedSingle => singles::naked(board, collector),
        DirectPointing | DirectClaiming => locked::direct(technique, board, collector),
        Pointing | Claiming => locked::find(technique, board, collector),
        DirectHiddenPair => subsets::direct(technique, 2, board, collector),
        DirectHiddenTriple => subsets::direct(technique, 3, board, collector),
        NakedPair => subsets::naked(technique, 2, board, collector),
        NakedTriple => subsets::naked(technique, 3, board, collector),
        NakedQuad => subsets::naked(technique, 4, board, collector),
        HiddenPair => subsets::hidden(technique, 2, board, collector),
        HiddenTriple => subsets::hidden(technique, 3, board, collector),
        HiddenQuad => subsets::hidden(technique, 4, board, collector),
        XWing => fish::find(technique, 2, board, collector),
        Swordfish => fish::find(technique, 3, board, collector),
        Jellyfish => fish::find(technique, 4, board, collector),
        FinnedXWing => finned::find(technique, 2, board, collector),
        FinnedSwordfish => finned::find(technique, 3, board, collector),
        Skyscraper => one_digit::skyscraper(board, collector),
        TwoStringKite => one_digit::kite(board, collector),
        EmptyRectangle => one_digit::empty_rectangle(board, collector),
        XyWing => wings::xy(board, collector),
        XyzWing => wings::xyz(board, collector),
        WWing => wings::w(board, collector),
        UniqueRectangle | UniqueLoop => unique::find(board, collector),
        BivalueUniversalGrave => grave::find(board, collector),
        AlignedPairExclusion => aligned::pairs(board, collector),
        AlignedTripleExclusion => aligned::triples(board, collector),
        XCycle | YCycle | TurbotFish | XChain | MixedCycle | ForcingChain => simple::find(board, collector),
        Nishio => forcing::nishio(board, collector),
        CellForcingChains | RegionForcingChains => forcing::multiple(board, nets, collector),
        DynamicForcingChains | DynamicForcingChainsPlus => forcing::dynamic(technique, board, nets, collector),
        Supposition => supposition::find(board, collector),
        TrialAndError => trial::find(board, collector),
    }
}
