//! The sentences of the classic techniques speak of rows, columns and boxes. This adds the other rules that a step uses.

use crate::explain::argument::Argument;
use crate::explain::candidate::{Candidate, CandidateSet};
use crate::explain::layout::Layout;
use crate::explain::step::Step;
use crate::explain::technique::Technique;
use crate::explain::wording::paragraph;
use crate::grid::{CellSet, House, HouseKind, HouseName};
use crate::text::{Message, message};

/// `step`, with a reminder of each further rule by which one of its candidates rules out another.
pub fn with_reminders(mut step: Step, layout: &Layout) -> Step {
    let says_it_all = matches!(step.argument, Argument::Thermometer { .. } | Argument::UsedUp { .. })
        || (step.technique.is_easy() && !matches!(step.technique, Technique::CommonPeer | Technique::NeededDigit));
    if layout.is_classic() || says_it_all {
        return step;
    }
    let in_lines = step.reasons.iter().flat_map(|line| line.places().into_iter().chain(line.ruled_out.iter().copied()));
    let own: CandidateSet = step.marks.iter().map(|mark| mark.candidate).chain(in_lines).collect();
    let all = own | step.eliminations.iter().copied().collect();
    // A proof names each line and dot that it uses, and so does a tally.
    let is_tally = matches!(step.argument, Argument::Tally(_));
    let uses_ties = step.end_of_first_case().is_none() && !is_tally;
    let (demands, mut sentences) = (layout.demands(), Vec::<Message>::new());
    let mut add = |sentence: Message| sentences.extend((!sentences.contains(&sentence)).then_some(sentence));
    for Candidate { cell, digit } in own.iter() {
        let is_usual = |house: &&House| house.kind() != HouseKind::Extra;
        let usual: CellSet = layout.houses_at(cell).iter().filter(is_usual).flat_map(|house| house.cells()).collect();
        let others = if is_tally { all - own } else { all }.cells_with(digit);
        for other in (layout.peers(cell) - usual) & others {
            let pair = CellSet::from_iter([cell, other]);
            match layout.houses_around(pair).next() {
                Some(house) => add(message!("explain-reminder-house", house = house)),
                None => demands.parting(pair).take(1).for_each(|rule| add(rule.sentence())),
            }
        }
        for tie in demands.ties_of(cell).iter().filter(|_| uses_ties) {
            let rule = demands.rule(tie.rule);
            let is_chain = step.technique == Technique::CommonPeer || !step.reasons.is_empty();
            if is_chain && (tie.is_equality || !all.digits_in(tie.other).is_subset(tie.partners(digit))) {
                add(rule.sentence());
            }
        }
    }
    let has_regions = layout.houses_of(HouseKind::Box).iter().any(|house| house.name() == HouseName::Region);
    if has_regions && step.reasons.is_empty() && !step.technique.is_for_variants() {
        add(message!("explain-reminder-regions"));
    }
    if !sentences.is_empty() {
        step.text = paragraph(step.text, [message!("explain-reminder")].into_iter().chain(sentences));
    }
    step
}
