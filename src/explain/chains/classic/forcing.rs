//! Forcing chains: an assumption that contradicts itself, or a list of cases that all lead to one conclusion.

use super::cases;
use super::fact::{Fact, Facts};
use super::net::{Net, Nets};
use super::propagate::{Propagator, Reasoning};
use crate::explain::argument::Argument;
use crate::explain::board::Board;
use crate::explain::chains::narrate;
use crate::explain::chains::script::Ending;
use crate::explain::chains::shortlist::Shortlist;
use crate::explain::collector::{CONTINUE, Flow, StepCollector};
use crate::explain::constraint::{Constraint, Key, count};
use crate::explain::deduction::Deduction;
use crate::explain::reason::Inference;
use crate::explain::wording::Focus;
use crate::explain::{Candidate, Step, Technique};

/// How a conclusion is reached. Of two chains that are equally long, the kind that comes first here wins.
#[derive(Clone, Copy)]
enum Method {
    /// It follows whether this candidate is true or false.
    EitherWay(Key),
    /// It follows from every answer to this constraint.
    EveryAnswer(Constraint),
    /// Its opposite leads to a contradiction.
    Contradiction,
}

impl Method {
    fn precedence(self) -> u8 {
        match self {
            Self::EitherWay(_) => 0,
            Self::EveryAnswer(constraint) => 1 + u8::from(constraint.house().is_some()),
            Self::Contradiction => 3,
        }
    }
}

struct ForcingSearch<'a> {
    board: &'a Board,
    reasoning: Reasoning,
    technique: Technique,
    list: Shortlist<'a, (Method, Fact)>,
}

/// Contradictions within one digit.
pub fn nishio(board: &Board, collector: &mut StepCollector<'_>) -> Flow {
    let mut search = ForcingSearch::new(Technique::Nishio, Reasoning::OneDigit, board, collector);
    let (mut propagator, mut net) = (Propagator::new(board, search.reasoning), Net::EMPTY);
    for key in board.keys() {
        for assumption in [Fact::on(key), Fact::off(key)] {
            if collector.truth(key.candidate()) != Some(assumption.is_on()) {
                propagator.assume(&mut net, assumption);
                search.contradiction(assumption, &net);
            }
        }
    }
    search.offer(collector)
}

/// Cell and region forcing chains.
pub fn multiple(board: &Board, collector: &mut StepCollector<'_>) -> Flow {
    ForcingSearch::new(Technique::CellForcingChains, Reasoning::Static, board, collector).run(collector)
}

pub fn dynamic(technique: Technique, board: &Board, collector: &mut StepCollector<'_>) -> Flow {
    let reasoning =
        if technique == Technique::DynamicForcingChains { Reasoning::Dynamic } else { Reasoning::WithPatterns };
    ForcingSearch::new(technique, reasoning, board, collector).run(collector)
}

impl<'a> ForcingSearch<'a> {
    fn new(technique: Technique, reasoning: Reasoning, board: &'a Board, collector: &StepCollector<'_>) -> Self {
        Self { board, reasoning, technique, list: Shortlist::new(board, collector) }
    }

    fn run(mut self, collector: &mut StepCollector<'_>) -> Flow {
        let mut nets = std::mem::take(&mut collector.nets);
        let flow = self.weigh_all(&mut nets, collector);
        collector.nets = nets;
        flow?;
        self.offer(collector)
    }

    fn weigh_all(&mut self, nets: &mut Nets, collector: &StepCollector<'_>) -> Flow {
        let board = self.board;
        let mut propagator = Propagator::new(board, self.reasoning);
        nets.lay_out(board);
        for key in board.keys() {
            collector.in_time()?;
            propagator.assume(&mut nets[key], Fact::on(key));
        }
        let if_true = |key: Key| &nets[key];
        let mut if_false = Net::EMPTY;
        for cell in board.blanks() {
            let own_constraint = Constraint::of_cell(cell);
            let options = count(board.options(cell).bits());
            // Sudoku Explainer's static chains pass over a cell with two candidates, and the houses it comes first in.
            if self.reasoning == Reasoning::Static && options <= 2 {
                continue;
            }
            collector.in_time()?;
            for key in board.answers(own_constraint) {
                if self.reasoning != Reasoning::Static {
                    propagator.assume(&mut if_false, Fact::off(key));
                    self.contradiction(Fact::on(key), if_true(key));
                    self.contradiction(Fact::off(key), &if_false);
                    if options > 2 {
                        self.agreement(Method::EitherWay(key), [if_true(key), &if_false].into_iter());
                    }
                }
                for &(constraint, _) in &key.constraints()[1..] {
                    if constraint.first_answer(board.open()[constraint.index()]) == key
                        && board.answers(constraint).nth(1).is_some()
                    {
                        self.agreement(Method::EveryAnswer(constraint), board.answers(constraint).map(if_true));
                    }
                }
            }
            if options >= 2 {
                self.agreement(Method::EveryAnswer(own_constraint), board.answers(own_constraint).map(if_true));
            }
        }
        CONTINUE
    }

    fn contradiction(&mut self, assumption: Fact, net: &Net) {
        if let Some(clash) = net.clash {
            let halves = [(net, clash), (net, clash.opposite())];
            self.weigh(Method::Contradiction, assumption.opposite(), halves.into_iter());
        }
    }

    fn agreement<'n>(&mut self, method: Method, cases: impl Iterator<Item = &'n Net> + Clone) {
        for conclusion in Net::agreed(cases.clone()).iter() {
            self.weigh(method, conclusion, cases.clone().map(|net| (net, conclusion)));
        }
    }

    /// Considers a method whose length is that of the proofs of all its `goals`.
    fn weigh<'n>(&mut self, method: Method, conclusion: Fact, mut goals: impl Iterator<Item = (&'n Net, Fact)>) {
        if self.list.removed_already().contains(conclusion.candidate()) {
            return;
        }
        let technique = match method {
            Method::EveryAnswer(constraint) if self.reasoning == Reasoning::Static && constraint.house().is_some() => {
                Technique::RegionForcingChains
            }
            _ => self.technique,
        };
        let limit = self.list.limit(technique);
        if let Some(nodes) =
            goals.try_fold(0, |nodes, (net, goal)| Some(nodes + net.size(goal, limit - nodes, self.board)?))
        {
            self.list.consider(conclusion.deduction(technique), nodes, method.precedence(), || (method, conclusion));
        }
    }

    fn offer(self, collector: &mut StepCollector<'_>) -> Flow {
        self.list.offer(collector, |found, (method, conclusion)| {
            describe(found, method, conclusion, self.reasoning, self.board)
        })
    }
}

fn describe(found: &Deduction, method: Method, conclusion: Fact, reasoning: Reasoning, board: &Board) -> Step {
    let assumptions: Vec<Fact> = match method {
        Method::EitherWay(key) => vec![Fact::on(key), Fact::off(key)],
        Method::EveryAnswer(constraint) => board.answers(constraint).map(Fact::on).collect(),
        Method::Contradiction => vec![conclusion.opposite()],
    };
    let (mut propagator, mut net) = (Propagator::new(board, reasoning), Net::EMPTY);
    let proofs = Vec::from_iter(assumptions.iter().map(|&assumption| {
        propagator.assume(&mut net, assumption);
        match (method, net.clash) {
            (Method::Contradiction, Some(clash)) => net.refutation(clash, &Facts::EMPTY, board),
            _ => net.proof(conclusion, board),
        }
    }));
    let ending = match method {
        Method::Contradiction => Ending::Contradiction,
        _ if conclusion.is_on() => Ending::Placing(conclusion.candidate()),
        _ => Ending::Removing(found.eliminations),
    };
    let lines = cases::lines_of(&assumptions, &proofs, ending, board);
    let some_fail = lines.iter().any(|line| matches!(line.inference, Inference::Contradiction { .. }));
    let (candidate @ Candidate { cell, digit }, conclusion) = (assumptions[0].candidate(), conclusion.claim());
    let (argument, house) = match method {
        Method::EitherWay(_) => (Argument::EitherWay { candidate, conclusion, some_fail }, None),
        Method::EveryAnswer(constraint) => {
            let (requirement, cases) =
                (board.layout.requirement(constraint), assumptions.iter().map(|case| case.candidate()).collect());
            (Argument::EveryCase { requirement, cases, conclusion, some_fail }, constraint.house())
        }
        Method::Contradiction => (Argument::Contradiction(assumptions[0].claim()), None),
    };
    let focus = match house {
        _ if reasoning == Reasoning::OneDigit => Focus::at_digit(digit, &[]),
        Some(house) => Focus::at_digit_in(digit, house),
        None => Focus::from_cell(cell),
    };
    narrate::tell(cases::draw(found.step(focus, argument).in_houses(house), &proofs, board), lines)
}
