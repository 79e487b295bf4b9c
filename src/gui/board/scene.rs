//! What the board shows, as data. Panels add their marks to it, and `paint` draws it.

use std::ops::{Index, IndexMut};

use crate::explain::Group;
use crate::grid::{Candidates, Cell, CellSet, Digit, DigitSet, Grid, House, HouseKind, Size};
use crate::puzzle::{Colour, Puzzle};
use crate::rules::{Cage, Decoration, Regions, Rule, Rules};
use crate::text::{Message, message};

/// Whose digit it is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::gui) enum Ink {
    Clue,
    Entry,
    Solved,
    /// What a repair would put here.
    Proposed,
    /// What a step finds.
    Found,
}

/// Why a cell stands out. Each has a shape of its own as well as a colour.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::gui) enum Flag {
    Duplicate,
    /// One of the clues that cannot hold together.
    Clash,
    Wrong,
    /// Its notes leave out the true digit.
    LackingNotes,
    /// Hard to read in the picture.
    Doubtful,
    /// Holds another digit in some other solution.
    Varies,
    /// Differs from the solution that was shown before.
    Changed,
    /// The puzzle has one solution without this clue.
    Spare,
    /// A step or a search rests on this cell.
    Basis,
    /// Its digit rules something out in a step.
    Witness,
    /// The trial digits leave nothing for it.
    Contradiction,
}

/// A candidate's part in a step.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::gui) enum Emphasis {
    /// Part of the pattern, or true under the assumption.
    Held,
    Fin,
    False,
    Placed,
    Eliminated,
}

/// A digit that a proof tries out.
#[derive(Clone, Copy)]
pub(in crate::gui) struct Trial {
    pub(in crate::gui) digit: Digit,
    /// Its place in the proof, from 1.
    pub(in crate::gui) number: usize,
    pub(in crate::gui) prominence: Prominence,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::gui) enum Prominence {
    /// It plays no part in the line on show.
    Faint,
    Plain,
    /// The line on show places it.
    Strong,
}

#[derive(Clone, Copy, Default)]
pub(in crate::gui) struct CellContent {
    pub(in crate::gui) trial: Option<Trial>,
    pub(in crate::gui) colour: Option<Colour>,
    pub(in crate::gui) mark_colours: [Option<Colour>; Size::LARGEST.side()],
    pub(in crate::gui) digit: Option<(Digit, Ink)>,
    /// A digit that the shown one stands in place of, drawn small and struck out.
    pub(in crate::gui) replaced: Option<Digit>,
    pub(in crate::gui) marks: DigitSet,
    /// Those of the marks that are beside the point of a step.
    pub(in crate::gui) dimmed: DigitSet,
    pub(in crate::gui) corners: DigitSet,
    pub(in crate::gui) emphasis: [Option<Emphasis>; Size::LARGEST.side()],
    pub(in crate::gui) flag: Option<Flag>,
    /// A place to look for a typo.
    pub(in crate::gui) suspect: bool,
    /// The place's number in the list of likely typos.
    pub(in crate::gui) rank: Option<usize>,
}

/// An arrow between two candidates: solid if strong, dashed if weak.
pub(in crate::gui) struct Arrow {
    pub(in crate::gui) from: (Cell, Digit),
    pub(in crate::gui) to: (Cell, Digit),
    pub(in crate::gui) strong: bool,
}

pub(in crate::gui) struct Scene {
    /// By [`Cell::index`].
    cells: Vec<CellContent>,
    pub(in crate::gui) rules: Rules,
    /// What is drawn under the rules: the puzzle's own drawings, and a rule that is being sketched.
    pub(in crate::gui) drawings: Vec<Decoration>,
    /// The cells of the rules that are broken, or cannot hold.
    pub(in crate::gui) broken: CellSet,
    /// With the guides, tint the cells that the selected one sees.
    pub(in crate::gui) shows_peers: bool,
    /// Marks stand in the centre and the corners, and not each in its fixed place.
    pub(in crate::gui) gathers_marks: bool,
    /// Tint the selected cell's houses and equal digits. Off while something else needs the eye.
    pub(in crate::gui) guides: bool,
    /// Outline the selected cell. Off while keys do not type.
    pub(in crate::gui) cursor: bool,
    /// Houses to outline and tint.
    pub(in crate::gui) houses: Vec<House>,
    /// A house that the trial digits leave no place in.
    pub(in crate::gui) broken_house: Option<House>,
    /// A digit whose copies and marks are lit.
    pub(in crate::gui) lit: Option<Digit>,
    /// Cells that are lit for having two candidates.
    pub(in crate::gui) pairs: CellSet,
    /// Cells to tint lightly.
    pub(in crate::gui) region: CellSet,
    pub(in crate::gui) arrows: Vec<Arrow>,
    /// Marks of one digit, side by side, that a band joins.
    pub(in crate::gui) groups: Vec<Group>,
}

impl Scene {
    pub(in crate::gui) fn of(puzzle: &Puzzle) -> Self {
        let mut scene = Self::plain(puzzle, &puzzle.shown(), &puzzle.marks());
        for clash in puzzle.rules.clashes(&puzzle.shown()) {
            scene.flag(clash.cells, Flag::Duplicate);
            scene.broken |= clash.rule.map_or(CellSet::EMPTY, |rule| rule.cells());
        }
        scene.broken |= puzzle.rules.fault().map_or(CellSet::EMPTY, |fault| fault.cells);
        for (&(cell, mark), &colour) in &puzzle.colours {
            match mark {
                Some(digit) => scene[cell].mark_colours[digit.index()] = Some(colour),
                None => scene[cell].colour = Some(colour),
            }
        }
        let corners = puzzle.corner_marks();
        puzzle.shown().blanks().iter().for_each(|cell| scene[cell].corners = corners[cell]);
        scene.guides = true;
        scene
    }

    /// `digits` and `marks`, with the puzzle telling only its rules and whose each digit is.
    pub(in crate::gui) fn plain(puzzle: &Puzzle, digits: &Grid, marks: &Candidates) -> Self {
        let mut scene = Self {
            cells: vec![CellContent::default(); Cell::COUNT],
            rules: puzzle.rules.clone(),
            drawings: puzzle.drawings.clone(),
            broken: CellSet::EMPTY,
            shows_peers: true,
            gathers_marks: false,
            guides: false,
            cursor: true,
            houses: Vec::new(),
            broken_house: None,
            lit: None,
            pairs: CellSet::EMPTY,
            region: CellSet::EMPTY,
            arrows: Vec::new(),
            groups: Vec::new(),
        };
        for cell in digits.size().cells() {
            let Some(digit) = digits.get(cell) else {
                scene[cell].marks = marks[cell];
                continue;
            };
            let entry = puzzle.entries.get(cell);
            let ink = match puzzle.clues.get(cell) {
                Some(_) => Ink::Clue,
                None if entry == Some(digit) => Ink::Entry,
                None => Ink::Solved,
            };
            scene[cell].digit = Some((digit, ink));
            scene[cell].replaced = entry.filter(|&entry| entry != digit);
        }
        scene
    }

    pub(super) fn decorations(&self) -> Vec<Decoration> {
        [self.drawings.clone(), self.rules.draft().decorations()].concat()
    }

    pub(in crate::gui) fn flag(&mut self, cells: CellSet, flag: Flag) {
        for cell in cells {
            self[cell].flag = Some(flag);
        }
    }

    /// Draws the eye to `region`, outlining the houses that it is made of.
    pub(in crate::gui) fn look_at(&mut self, region: CellSet) {
        let inside: Vec<House> =
            self.rules.houses().iter().copied().filter(|house| house.cells().is_subset(region)).collect();
        let is_whole = |house: &House| {
            inside
                .iter()
                .filter(|other| other.kind() == house.kind())
                .flat_map(|other| other.cells())
                .collect::<CellSet>()
                == region
        };
        let kind = inside.iter().find(|house| is_whole(house)).map(|house| house.kind());
        self.houses = inside.iter().copied().filter(|house| kind.is_none_or(|kind| house.kind() == kind)).collect();
        self.region = region;
    }

    pub(in crate::gui) fn emphasize(&mut self, cell: Cell, digit: Digit, emphasis: Emphasis) {
        self[cell].marks.insert(digit);
        self[cell].emphasis[digit.index()] = Some(emphasis);
    }

    /// What a screen reader says of a cell: "Row 3, column 5, clue 9".
    pub(super) fn name(&self, cell: Cell) -> Message {
        let shown = &self[cell];
        let content = match shown.digit {
            Some((digit, Ink::Clue)) => message!("content-clue", digit = digit),
            Some((digit, Ink::Entry)) => message!("content-entry", digit = digit),
            Some((digit, Ink::Solved)) => message!("content-solved", digit = digit),
            Some((digit, Ink::Proposed | Ink::Found)) => message!("content-proposed", digit = digit),
            None if shown.marks.is_empty() => message!("content-blank"),
            None => message!("content-marks", digits = shown.marks),
        };
        let flag = shown.flag.map(|flag| match flag {
            Flag::Duplicate if self.broken.contains(cell) => message!("flag-breaks-rule"),
            Flag::Duplicate => message!("flag-duplicate"),
            Flag::Clash => message!("flag-clash"),
            Flag::Wrong => message!("flag-wrong"),
            Flag::LackingNotes => message!("flag-lacking-notes"),
            Flag::Doubtful => message!("flag-doubtful"),
            Flag::Varies => message!("flag-varies"),
            Flag::Changed => message!("flag-changed"),
            Flag::Spare => message!("flag-spare"),
            Flag::Contradiction => message!("flag-contradiction"),
            Flag::Basis | Flag::Witness => message!("flag-basis"),
        });
        let trial = shown.trial.map(|trial| message!("content-trial", digit = trial.digit, number = trial.number));
        let coloured_marks = shown.marks.iter().filter_map(|digit| {
            Some(message!("content-coloured-mark", digit = digit, colour = shown.mark_colours[digit.index()]?.name()))
        });
        let corners = (!shown.corners.is_empty()).then(|| message!("content-corners", digits = shown.corners));
        let remarks =
            corners.into_iter().chain(trial).chain(flag).chain(shown.suspect.then(|| message!("flag-suspect")));
        let remarks = remarks.chain(shown.colour.map(Colour::name)).chain(coloured_marks).chain(self.rules_at(cell));
        let name = message!("cell-name", first = cell, second = content);
        remarks.fold(name, |name, remark| message!("cell-name", first = name, second = remark))
    }

    /// The cell's region, and each rule that it takes part in.
    fn rules_at(&self, cell: Cell) -> impl Iterator<Item = Message> {
        let draft = self.rules.draft();
        let region = draft.region_at(cell).filter(|_| matches!(draft.regions, Regions::Jigsaw(_)));
        let further = self
            .rules
            .houses()
            .iter()
            .filter(move |house| house.kind() == HouseKind::Extra && house.cells().contains(cell));
        let drawn = draft.extra.iter().filter(move |rule| rule.cells().contains(cell)).filter_map(|rule| match rule {
            Rule::Cage(Cage { sum: Some(sum), cells }) => {
                Some(message!("content-cage", number = usize::from(*sum), count = cells.len(), rule = rule.title()))
            }
            Rule::ExtraRegion(_) => None,
            _ => Some(rule.title()),
        });
        let region = region.map(|index| message!("house-region", number = index + 1));
        region.into_iter().chain(further.map(|&house| house.into())).chain(drawn)
    }

    /// What a screen reader adds about a cell that is lit.
    pub(super) fn description(&self, cell: Cell) -> Option<Message> {
        let holds = |&digit: &Digit| {
            (self[cell].marks | self[cell].corners).contains(digit)
                || self[cell].digit.is_some_and(|(own, _)| own == digit)
        };
        let lit = self.lit.filter(holds).map(|digit| message!("lit-digit", digit = digit));
        let pair = self.pairs.contains(cell).then(|| message!("lit-pair"));
        lit.into_iter().chain(pair).reduce(|first, second| message!("cell-name", first = first, second = second))
    }
}

impl Index<Cell> for Scene {
    type Output = CellContent;

    fn index(&self, cell: Cell) -> &CellContent {
        &self.cells[cell.index()]
    }
}

impl IndexMut<Cell> for Scene {
    fn index_mut(&mut self, cell: Cell) -> &mut CellContent {
        &mut self.cells[cell.index()]
    }
}
