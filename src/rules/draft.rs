//! Rules as the setter drew them, before they are checked.

use serde::{Deserialize, Serialize};

use super::decoration::Decoration;
use super::kinds::Cage;
use super::outline;
use super::regions::Regions;
use super::rule::Rule;
use crate::grid::{Cell, CellSet, Size};
use crate::text::{Message, message};

/// Rules as they were drawn or read, which may be half done or impossible. [`Rules::new`](super::Rules::new) checks them.
///
/// An editor keeps a draft, since it can be drawn and saved at every step. With serde it looks like this, and a rule
/// or a field that is not known is refused:
///
/// ```json
/// {"size": 6, "regions": {"boxes": {"rows": 2, "columns": 3}},
///  "extra": [{"diagonal": "rising"}, {"cage": {"sum": 7, "cells": "r1c1 r1c2"}}]}
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Draft {
    /// The size of the grid.
    pub size: Size,
    /// Its boxes or regions.
    pub regions: Regions,
    /// Every other rule.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub extra: Vec<Rule>,
}

impl Draft {
    /// Rows, columns and the [usual boxes](Size::usual_boxes), and nothing else.
    pub fn plain(size: Size) -> Self {
        Self { size, regions: Regions::usual(size), extra: Vec::new() }
    }

    /// Adds a rule, unless it is there already.
    pub fn add(&mut self, rule: impl Into<Rule>) {
        let rule = rule.into();
        if !self.extra.contains(&rule) {
            self.extra.push(rule);
        }
    }

    /// Takes a rule out, if it is there.
    pub fn remove(&mut self, rule: impl Into<Rule>) {
        let rule = rule.into();
        self.extra.retain(|other| *other != rule);
    }

    /// Takes out each cage that has one of `cells`. An editor does this before it adds a cage over them.
    pub fn remove_cages(&mut self, cells: CellSet) {
        self.extra.retain(|rule| rule.as_cage().is_none_or(|cage| (cage.cells & cells).is_empty()));
    }

    /// Moves `cells` to the jigsaw region with this index, or to none. An index past the last region means none too.
    ///
    /// Boxes become a jigsaw of the same shapes first. To paint from nothing, start with an empty [`Regions::Jigsaw`].
    pub fn paint(&mut self, cells: CellSet, region: Option<usize>) {
        let mut regions = self.regions.cells(self.size);
        regions.resize(regions.len().max(self.size.side()), CellSet::EMPTY);
        for (index, painted) in regions.iter_mut().enumerate() {
            *painted = if region == Some(index) { *painted | cells } else { *painted - cells };
        }
        self.regions = Regions::Jigsaw(regions);
    }

    /// Whether anything was drawn cell by cell, as cages and regions are. The size and a diagonal are only chosen.
    pub fn is_drawn_on(&self) -> bool {
        matches!(&self.regions, Regions::Jigsaw(regions) if regions.iter().any(|region| !region.is_empty()))
            || self.extra.iter().any(|rule| !rule.cells().is_empty() || rule.place().is_some())
    }

    /// The cages.
    pub fn cages(&self) -> impl Iterator<Item = &Cage> {
        self.extra.iter().filter_map(Rule::as_cage)
    }

    /// The first cage that `cell` is in.
    pub fn cage_at(&self, cell: Cell) -> Option<&Cage> {
        self.cages().find(|cage| cage.cells.contains(cell))
    }

    /// The index of the box or region that `cell` is in.
    pub fn region_at(&self, cell: Cell) -> Option<usize> {
        self.regions.cells(self.size).iter().position(|region| region.contains(cell))
    }

    /// All that there is to draw besides the digits and the thin lines between cells, from the bottom layer up.
    pub fn decorations(&self) -> Vec<Decoration> {
        let (mut decorations, mut taken) = (Vec::new(), Vec::new());
        for rule in &self.extra {
            let mut own = rule.decorations(self);
            if let Some(place) = rule.place() {
                // A second clue at one place stands further out.
                let (earlier, (down, right)) =
                    (taken.iter().filter(|&&other| other == place), place.inwards(self.size));
                let distance = -(earlier.count() as f32);
                own.iter_mut().for_each(|shape| shape.shift(distance * right as f32, distance * down as f32));
                taken.push(place);
            }
            decorations.append(&mut own);
        }
        decorations.extend(outline::walls(self.size, &self.regions.cells(self.size)));
        outline::arrange(&mut decorations);
        decorations
    }

    /// The rules in plain words: a sentence for the rows, columns and regions, then one for each kind of rule.
    pub fn sentences(&self) -> Vec<Message> {
        let mut sentences = vec![match self.regions {
            Regions::None => message!("rule-latin-sentence"),
            Regions::Boxes(_) => message!("rule-boxes-sentence"),
            Regions::Jigsaw(_) => message!("rule-jigsaw-sentence"),
        }];
        for sentence in self.extra.iter().map(Rule::sentence) {
            if !sentences.contains(&sentence) {
                sentences.push(sentence);
            }
        }
        sentences
    }
}

impl Default for Draft {
    fn default() -> Self {
        Self::plain(Size::CLASSIC)
    }
}
