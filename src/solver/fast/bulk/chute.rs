//! The layouts that the clues leave to a band or a stack.

use super::split::{SPLITS, Split};
use crate::grid::{Digit, DigitSet};

/// The place of a split among those of one box of a [`Chute`].
pub type Place = u16;

/// A split for each box of a chute.
pub type Layout = [Place; 3];

/// A band with its boxes split into rows, or a stack with its boxes split into columns.
#[derive(Clone)]
pub struct Chute {
    pub boxes: [Splits; 3],
    pub layouts: Vec<Layout>,
}

/// The splits of one box that stand in some layout.
#[derive(Clone)]
pub struct Splits {
    pub list: Vec<Split>,
    places: Vec<Option<Place>>,
}

impl Splits {
    fn add(&mut self, split: Split) -> Place {
        *self.places[split.index()].get_or_insert_with(|| {
            self.list.push(split);
            self.list.len() as Place - 1
        })
    }

    /// The places of those that fill the box together with `split`, which runs the other way.
    #[inline]
    pub fn crossing(&self, split: Split) -> impl Iterator<Item = Place> {
        split.crossing().iter().filter_map(|other| self.places[other.index()])
    }
}

impl Chute {
    /// `allowed` has, for each box, the digits that may stand in each of its three lines.
    pub fn new(allowed: [[DigitSet; 3]; 3]) -> Self {
        let fits = allowed.map(|lines| -> Vec<bool> {
            Split::all().map(|split| split.triples().iter().zip(lines).all(|(held, may)| held.is_subset(may))).collect()
        });
        let mut boxes = [(); 3].map(|()| Splits { list: Vec::new(), places: vec![None; SPLITS] });
        let mut layouts = Vec::new();
        for first in Split::all().filter(|first| fits[0][first.index()]) {
            for &[second, third] in first.continuations() {
                if fits[1][second.index()] & fits[2][third.index()] {
                    layouts.push([boxes[0].add(first), boxes[1].add(second), boxes[2].add(third)]);
                }
            }
        }
        Self { boxes, layouts }
    }

    /// One of each class of layouts that differ only by renaming the `unused` digits, with the size of its class.
    pub fn classes(&self, unused: DigitSet) -> Vec<(Layout, u32)> {
        let class_size = |layout: &Layout| {
            let [first, second] = [0, 1].map(|index| self.boxes[index].list[usize::from(layout[index])]);
            let route = |digit: Digit| (first.line_of(digit), second.line_of(digit));
            // The layout that stands for its class has the digits' routes in order. The size is a multinomial.
            let (mut size, mut alike, mut last) = (1, 0, (0, 0));
            for (route, seen) in unused.iter().map(route).zip(1..) {
                if route < last {
                    return None;
                }
                alike = if route == last { alike + 1 } else { 1 };
                (size, last) = (size * seen / alike, route);
            }
            Some(size)
        };
        self.layouts.iter().filter_map(|layout| Some((*layout, class_size(layout)?))).collect()
    }
}
