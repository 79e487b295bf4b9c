//! Pencil marks and a step of reasoning, as shapes on a grid. They stay clear in black and white.

use crate::explain::{Candidate, Reason, Role, Step, Strength};
use crate::grid::{Candidates, Cell, CellSet, Digit, Numerals, Size, Union};
use crate::puzzle::Puzzle;
use crate::rules::{Decoration, Ink, Length, Pen, Point};

const PENCIL: Ink = Ink::Rgba([70, 70, 70, 255]);
const ACCENT: Ink = Ink::Rgba([26, 95, 196, 255]);
const STRIKE: Ink = Ink::Rgba([196, 34, 46, 255]);
/// The radius of a ring round a mark, in cells.
const RING: f32 = 0.15;

/// Where marks stand in a cell: as on a telephone, and below the sum if there are cages.
#[derive(Clone, Copy)]
pub(super) struct MarkPlaces {
    size: Size,
    has_cages: bool,
}

impl MarkPlaces {
    pub(super) fn of(puzzle: &Puzzle) -> Self {
        Self { size: puzzle.rules.size(), has_cages: puzzle.rules.draft().cages().next().is_some() }
    }

    fn place(self, cell: Cell, digit: Digit) -> Point {
        let ([x, y], _) = self.size.mark_place(digit, self.has_cages);
        Point::centre(cell).moved(x, y)
    }

    /// The pencil marks. Those that were in the corners are ringed, since a place holds only one digit.
    pub(super) fn marks(self, marks: &Candidates, corners: &Candidates, numerals: Numerals) -> Vec<Decoration> {
        let mut shapes = Vec::new();
        for (cell, digit) in
            self.size.cells().flat_map(|cell| (marks[cell] | corners[cell]).iter().map(move |digit| (cell, digit)))
        {
            let (centre, (_, height)) = (self.place(cell, digit), self.size.mark_place(digit, self.has_cages));
            if corners[cell].contains(digit) {
                shapes.push(Decoration::disc(centre, height * 0.55, Some(Pen::new(PENCIL, 0.01)), None));
            }
            shapes.push(Decoration::Text {
                centre,
                height: Length::new(height * 0.9),
                ink: PENCIL,
                text: numerals.text(digit),
            });
        }
        shapes
    }

    /// What `step` rests on and does. A proof that tries digits shows those of its first case, with their numbers.
    pub(super) fn step(self, step: &Step) -> Vec<Decoration> {
        let place = |candidate: Candidate| self.place(candidate.cell, candidate.digit);
        let ring = |candidate: Candidate, pen: Pen, fill: Option<Ink>| {
            Decoration::disc(place(candidate), RING, Some(pen), fill)
        };
        let houses: CellSet = step.houses.iter().map(|house| house.cells()).union() | step.area;
        let mut shapes = vec![
            Decoration::Shade { cells: houses, tone: 0 },
            Decoration::Shade { cells: step.cells | step.witnesses, tone: 1 },
        ];
        let (thin, trials) = (
            Pen::new(ACCENT, 0.02),
            Vec::from_iter(step.end_of_first_case().into_iter().flat_map(Reason::numbered_digits)),
        );
        for link in step.links.iter().filter(|_| trials.is_empty()) {
            let pen = if link.strength == Strength::Strong { thin } else { thin.dashed(0.08, 0.06) };
            shapes.push(Decoration::line([place(link.from), place(link.to)], pen));
        }
        for mark in step.marks.iter().filter(|_| trials.is_empty()) {
            let fill = match mark.role {
                Role::False => Ink::Paper,
                Role::Fin | Role::Both => Ink::Orange,
                Role::Colour(colour) => [Ink::Orange, Ink::Blue, Ink::Green, Ink::Grey][usize::from(colour) % 4],
                _ => Ink::Blue,
            };
            shapes.push(ring(mark.candidate, thin, Some(fill)));
        }
        for (number, candidate) in trials {
            shapes.push(ring(candidate, thin, Some(Ink::Purple)));
            let (centre, text) = (place(candidate).moved(0.16, -0.09), number.to_string());
            shapes.push(Decoration::Text { centre, height: Length::new(0.14), ink: ACCENT, text });
        }
        shapes.extend(step.placements.iter().map(|&placed| ring(placed, Pen::new(Ink::Text, 0.03), Some(Ink::Green))));
        for &struck in &step.eliminations {
            shapes.push(ring(struck, Pen::new(STRIKE, 0.015), Some(Ink::Red)));
            shapes.push(Decoration::line(
                [place(struck).moved(-0.12, 0.12), place(struck).moved(0.12, -0.12)],
                Pen::new(STRIKE, 0.02),
            ));
        }
        shapes
    }
}
