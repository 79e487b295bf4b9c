//! Trying techniques in turn, in the orders that the table gives.

use std::sync::LazyLock;

use super::board::Board;
use super::chains::alternating::{self, ALS_CHAIN, ALS_XY_WING, GROUPED_CHAIN, GROUPED_LOOP, XY_CHAIN};
use super::chains::classic::{forcing, guardians, simple};
use super::chains::{blossom, supposition, trial};
use super::collector::{Flow, StepCollector};
use super::layout::Layout;
use super::patterns::{
    aligned, colouring, finned, fish, grave, locked, mixed_fish, multi_sector, one_digit, rectangles, singles, subsets,
    sue_de_coq, two_sets, unique, wings,
};
use super::table::every_technique;
use super::technique::Technique::{self, *};
use super::technique::Tier;
use super::technique_set::TechniqueSet;
use super::variant::{common_peer, conflicts, killer_pair, leftovers, one_demand};
use crate::grid::Size;
use crate::rules::Regions;

pub(super) const SINGLES: TechniqueSet = TechniqueSet::of_tiers(&[Tier::Single]);
pub(super) const BASICS: TechniqueSet = TechniqueSet::of_tiers(&[Tier::Basic]);
pub(super) const DIRECT: TechniqueSet = TechniqueSet::of_tiers(&[Tier::Direct]);
pub(super) const PATTERNS: TechniqueSet = TechniqueSet::of_tiers(&[Tier::Pattern]);

/// Sudoku Explainer 1.2.1's order, which defines the rating.
pub(super) fn for_rating() -> impl Iterator<Item = Technique> {
    static ORDER: LazyLock<Vec<Technique>> = LazyLock::new(|| {
        let mut order = Vec::from_iter(Technique::ALL.iter().copied().filter(|technique| technique.is_on_the_scale()));
        order.sort_by_key(|technique| technique.base_rating());
        order
    });
    ORDER.iter().copied()
}

/// The simplest order. A variant has suppositions in place of the scale's chains, and of those that are slow to find.
pub(super) fn for_hints(layout: &Layout) -> impl Iterator<Item = Technique> + Clone + use<> {
    const NAMED: TechniqueSet =
        TechniqueSet::of_tiers(&[Tier::Single, Tier::Direct, Tier::Basic, Tier::Pattern, Tier::Advanced]);
    let is_classic = layout.is_classic();
    let is_used = move |technique: &Technique| {
        if is_classic { technique.tier() != Tier::Supposition } else { NAMED.contains(*technique) }
    };
    Technique::ALL
        .iter()
        .copied()
        .filter(is_used)
        .chain([Supposition, TrialAndError].into_iter().filter(move |_| !is_classic))
}

/// The basics that come before any harder step. In a variant, people turn to its own patterns before triples.
pub(super) fn basics(layout: &Layout) -> TechniqueSet {
    if layout.is_classic() { BASICS } else { BASICS.without(TechniqueSet::from_iter([NakedTriple, HiddenTriple])) }
}

/// Whether `technique` is sound under the rules, and worth looking for.
///
/// Any further rule can forbid the swap that a uniqueness argument rests on. The scale's chains and the exotic patterns
/// are made for a classic's tables. Past 9×9 there are too many sets of houses and cells to go through.
fn suits(technique: Technique, layout: &Layout) -> bool {
    let draft = || layout.rules.draft();
    match technique {
        _ if layout.is_classic() => !technique.is_for_variants(),
        UniqueRectangle | UniqueLoop | BivalueUniversalGrave | HiddenRectangle | AvoidableRectangle => false,
        AlignedPairExclusion | XChain | ForcingChain => false,
        _ if matches!(technique.tier(), Tier::Chain | Tier::Exotic) => false,
        FinnedXWing | FinnedSwordfish | FinnedJellyfish => {
            draft().size == Size::CLASSIC && matches!(draft().regions, Regions::Boxes(_))
        }
        SueDeCoq | FrankenFish | MutantFish => layout.size <= Size::CLASSIC,
        CommonPeer => !draft().extra.is_empty() || matches!(draft().regions, Regions::Jigsaw(_)),
        _ => true,
    }
}

/// The basics, and the other patterns that make harder steps needless.
pub(super) fn named_patterns() -> impl Iterator<Item = Technique> {
    const { TechniqueSet::of_tiers(&[Tier::Basic, Tier::Pattern]) }.iter()
}

/// Searches for each of `techniques` until the collector has what it wants. Neighbours that share a search are searched
/// together, and the simplest step wins.
pub(super) fn climb(techniques: impl IntoIterator<Item = Technique>, board: &Board, collector: &mut StepCollector<'_>) {
    let mut searched = None;
    for technique in techniques {
        let owner = search_owner(technique);
        if collector.wants(technique)
            && suits(technique, &board.layout)
            && searched.replace(owner) != Some(owner)
            && search(owner, board, collector).is_break()
        {
            return;
        }
    }
}

macro_rules! searches {
    (@owner $own:ident [with $owner:ident]) => { $owner };
    (@owner $own:ident $search:tt) => { $own };
    (@call $board:ident $collector:ident [with $owner:ident]) => { search($owner, $board, $collector) };
    (@call $board:ident $collector:ident [$file:ident::$function:ident($($argument:expr),*)]) => {
        $file::$function($($argument,)* $board, $collector)
    };
    ($($variant:ident, $english:literal, $tier:ident, $scale:expr, $cost:literal, $search:tt, $($words:expr),*;)*) => {
        /// The technique whose search finds this one.
        const fn search_owner(technique: Technique) -> Technique {
            match technique {
                $($variant => searches!(@owner $variant $search),)*
            }
        }

        fn search(technique: Technique, board: &Board, collector: &mut StepCollector<'_>) -> Flow {
            match technique {
                $($variant => searches!(@call board collector $search),)*
            }
        }
    };
}

every_technique!(searches);
