//! "Why?": the shortest way to one fact, and nothing else.

use super::aim::Aim;
use super::shortest::{refutation, shortest};
use super::trim::Stage;
use crate::explain::candidate::{Candidate, CandidateSet};
use crate::explain::chains::script::Line;
use crate::explain::chains::supposition;
use crate::explain::demands::{Origin, Part};
use crate::explain::guide::{self, Guide};
use crate::explain::position::Position;
use crate::explain::reason::{Causes, Claim, Inference};
use crate::explain::step::Step;
use crate::explain::stop::Stop;
use crate::explain::wording::{short, title};
use crate::grid::{Cell, House};
use crate::solver::Deadline;
use crate::text::{Message, message};

/// What a player can ask "why?" about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Question {
    /// Which digit goes in this cell, and why?
    Cell(Cell),
    /// Is this candidate right or wrong, and why?
    Candidate(Candidate),
}

impl Question {
    pub(crate) const fn cell(self) -> Cell {
        let (Self::Cell(cell) | Self::Candidate(Candidate { cell, .. })) = self;
        cell
    }
}

/// The steps that settle a question.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// The position that the first step applies to. It lacks the player's digit if that is what is in question.
    pub start: Position,
    /// Each step applies to the position that the one before it leaves. There are none if the board shows the answer.
    pub steps: Vec<Step>,
    /// What is shown.
    pub claim: Claim,
    /// The same in a sentence.
    pub conclusion: Message,
}

/// The shortest route from `position` to the answer. Every step of it is needed, singles too.
///
/// A question about one of the player's own digits is argued without that digit, as by [`why_wrong`] if it is wrong.
///
/// # Errors
///
/// The player's mistake elsewhere, the lack of a solution, [`Stop::SeveralSolutions`] if they differ on the question,
/// or the timeout.
pub fn why(position: &Position, question: Question, deadline: &Deadline) -> Result<Answer, Stop> {
    let (cell, size) = (question.cell(), position.clues().size());
    let has_digit = !matches!(question, Question::Candidate(asked) if !size.all_digits().contains(asked.digit));
    if !has_digit || !size.all_cells().contains(cell) {
        return Err(Stop::NotInGrid);
    }
    if let Some(digit) = position.clues().get(cell) {
        let conclusion = message!("explain-answer-clue", cell = short(cell), digit = digit);
        let claim = claim_about(question, Candidate::new(cell, digit));
        return Ok(Answer { start: position.clone(), steps: Vec::new(), claim, conclusion });
    }
    let entry = position.digits().get(cell).map(|digit| Question::Candidate(Candidate::new(cell, digit)));
    if let Err(Stop::WrongDigits(wrong)) = Guide::new(position, deadline)
        && wrong.contains(cell)
        && [Some(Question::Cell(cell)), entry].contains(&Some(question))
    {
        return why_wrong(position, cell, deadline);
    }

    let start = position.without_entry(cell);
    let guide = Guide::new(&start, deadline)?;
    let claim = certain_claim(&start, question, &guide)?;
    let aim = match claim {
        Claim::Is(_) => Aim::Fill(cell),
        Claim::IsNot(candidate) => Aim::Remove(candidate),
    };
    let steps = describe(&shortest(&start, aim, &guide).ok_or(Stop::Timeout)?, &guide)?;
    let conclusion = conclusion(claim, &start, &steps);
    Ok(Answer { start, steps, claim, conclusion })
}

/// The shortest way from the player's wrong digit in `cell` to a contradiction. The last step supposes that digit.
///
/// It argues from the clues and the player's right digits alone, without their pencil marks. If the cell holds no wrong
/// digit, it says why it takes its right one.
///
/// # Errors
///
/// The lack of a solution, [`Stop::SeveralSolutions`] if the clues have several, or the timeout.
pub fn why_wrong(position: &Position, cell: Cell, deadline: &Deadline) -> Result<Answer, Stop> {
    let (clues, digits) = (position.clues(), position.digits());
    let guide = Guide::new(&position.with_digits(clues), deadline)?;
    let wrong = digits.differences(guide.solution().ok_or(Stop::SeveralSolutions)?);
    let start = position.with_digits(&digits.without(wrong));
    let Some(digit) = digits.get(cell).filter(|_| wrong.contains(cell)) else {
        return why(&start, Question::Cell(cell), deadline);
    };
    let candidate = Candidate::new(cell, digit);
    let steps = match (twin_of(candidate, &start), start.board.layout.demands().barring(cell, digit, start.digits())) {
        (Some((house, twin)), _) => vec![
            at_a_glance(candidate, Inference::Repeated { digit, house, cell: twin }, Some(twin)).in_houses([house]),
        ],
        (None, Some((rule, twin))) => {
            let part = Part { rule: rule.clone(), cells: [cell].into_iter().chain(twin).collect(), size: clues.size() };
            let causes = Causes { digits: vec![candidate], removed: Vec::new() };
            vec![at_a_glance(candidate, Inference::Broken { origin: Origin::Parts(vec![part]), causes }, twin)]
        }
        (None, None) => describe(&refutation(&start, candidate, &guide).ok_or(Stop::Timeout)?, &guide)?,
    };
    let conclusion = message!("explain-answer-wrong", digit = digit, cell = short(cell));
    Ok(Answer { start, steps, claim: Claim::IsNot(candidate), conclusion })
}

/// The claim in words, with its reason if the last of `steps` does not give that.
fn conclusion(claim: Claim, start: &Position, steps: &[Step]) -> Message {
    let mut end = start.clone();
    steps.iter().for_each(|step| end.apply(step));
    let candidate @ Candidate { cell, digit } = claim.candidate();
    match (claim, twin_of(candidate, &end)) {
        (Claim::IsNot(_), Some((house, twin))) => {
            message!("explain-answer-seen", claim = claim.message(), house = house, digit = digit, cell = short(twin))
        }
        (Claim::IsNot(_), None)
            if let Some((rule, _)) = end.board.layout.demands().barring(cell, digit, end.digits()) =>
        {
            message!("explain-answer-barred", claim = claim.message(), rule = title(rule))
        }
        _ if steps.is_empty() => message!("explain-answer-struck", digit = digit, cell = short(cell)),
        _ => message!("explain-answer", claim = claim.message()),
    }
}

/// What answers `question`, given the `right` digit of its cell.
fn claim_about(question: Question, right: Candidate) -> Claim {
    match question {
        Question::Candidate(candidate) if candidate != right => Claim::IsNot(candidate),
        _ => Claim::Is(right),
    }
}

/// The answer that holds in every solution.
fn certain_claim(start: &Position, question: Question, guide: &Guide<'_>) -> Result<Claim, Stop> {
    let cell = question.cell();
    let mut end = start.clone();
    if guide.solution().is_none() {
        let path = guide::path(start, guide.deadline());
        if !matches!(path.stop, Stop::Solved | Stop::SeveralSolutions) {
            return Err(path.stop);
        }
        path.steps.iter().for_each(|step| end.apply(step));
    }
    match (guide.solution().unwrap_or(end.digits()).get(cell), question) {
        (Some(digit), _) => Ok(claim_about(question, Candidate::new(cell, digit))),
        (None, Question::Candidate(candidate)) if !end.board.candidates().contains(candidate) => {
            Ok(Claim::IsNot(candidate))
        }
        (None, _) => Err(Stop::SeveralSolutions),
    }
}

/// A house and a cell in which the position already has the candidate's digit.
fn twin_of(Candidate { cell, digit }: Candidate, position: &Position) -> Option<(House, Cell)> {
    let twin_in = |&house: &House| Some((house, (position.digits().cells_with(digit) & house.cells()).first()?));
    position.board.layout.houses_at(cell).iter().find_map(twin_in)
}

/// The step in which `candidate` meets its `contradiction` at once, perhaps through its `twin` in another cell.
fn at_a_glance(candidate: Candidate, contradiction: Inference, twin: Option<Cell>) -> Step {
    let inferences = [Inference::Suppose(Claim::Is(candidate)), contradiction];
    let lines = inferences.into_iter().enumerate().map(|(depth, inference)| Line {
        depth,
        inference,
        ruled_out: CandidateSet::EMPTY,
    });
    Step { witnesses: twin.into_iter().collect(), ..supposition::describe(candidate, lines.collect()) }
}

fn describe(stages: &[Stage], guide: &Guide<'_>) -> Result<Vec<Step>, Stop> {
    let steps: Option<Vec<Step>> = stages.iter().map(|stage| stage.next.describe(&stage.board, guide)).collect();
    steps.filter(|_| !guide.is_late()).ok_or(Stop::Timeout)
}
