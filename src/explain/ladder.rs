//! Trying techniques in turn, in the orders that the table gives.

use std::sync::LazyLock;

use super::board::Board;
use super::chains::alternating::{self, ALS_CHAIN, ALS_XY_WING, GROUPED_CHAIN, GROUPED_LOOP, XY_CHAIN};
use super::chains::{blossom, forcing, guardians, simple, supposition, trial};
use super::collector::{Flow, StepCollector};
use super::patterns::{
    aligned, colouring, finned, fish, grave, locked, mixed_fish, multi_sector, one_digit, rectangles, singles, subsets,
    sue_de_coq, two_sets, unique, wings,
};
use super::table::every_technique;
use super::technique::Technique::{self, *};
use super::technique::Tier;
use super::technique_set::TechniqueSet;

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

/// The simplest order.
pub(super) fn for_hints() -> impl Iterator<Item = Technique> {
    Technique::ALL.iter().copied().filter(|technique| technique.tier() != Tier::Supposition)
}

/// The basics, and then the other patterns that make harder steps needless.
pub(super) fn named_patterns() -> impl Iterator<Item = Technique> {
    BASICS.iter().chain(PATTERNS.iter())
}

/// Searches for each of `techniques` until the collector has what it wants. Neighbours that share a search are searched
/// together, and the simplest step wins.
pub(super) fn climb(techniques: impl IntoIterator<Item = Technique>, board: &Board, collector: &mut StepCollector<'_>) {
    let mut searched = None;
    for technique in techniques {
        let owner = search_owner(technique);
        if collector.wants(technique)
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
