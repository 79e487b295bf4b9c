//! The two stages against each other, where the tests of whole puzzles would stay in the first.

use std::collections::BTreeSet;
use std::ops::ControlFlow::Continue;

use super::{Threads, run};
use crate::grid::Grid;
use crate::rules::iss;
use crate::solver::Deadline;

fn solutions(line: &str, first_stage: u64) -> BTreeSet<Grid> {
    let ((rules, clues), mut found) = (iss::read(line).unwrap(), BTreeSet::new());
    let flow = run(&rules, &clues, &Deadline::never(), Threads::Calling, first_stage, &mut 0, &mut |solution| {
        assert!(found.insert(solution), "{line} gave a solution twice");
        Continue(())
    });
    assert!(flow.is_continue());
    found
}

#[test]
fn the_lanes_find_the_same_solutions_as_the_first_stage() {
    let lines = [
        // Digits that are alike: all, some, and with cells that are ruled out for them.
        ".Shape~4x4",
        ".Shape~5x5.Diagonal~1.~R1C2_1~R3C1_2",
        ".Shape~6x6.AntiKnight.~R2C2_3",
        // The law of leftovers.
        ".Shape~5x5.NoBoxes.Jigsaw~aaabbaabbbcccddceeddceeed.~R1C1_1",
        // The rule of 45.
        ".Shape~6x6.Cage~14~R1C1~R1C2~R2C1.Cage~8~R1C3~R1C4~R2C3.Cage~9~R2C5~R2C6~R3C6.Cage~7~R3C1~R4C1.Cage~13~R3C3~R3C4~R4C4\
         .Cage~11~R5C1~R6C1~R6C2",
        // Each shape of condition, with cells that come twice.
        ".Shape~5x5.Between~R1C1~R2C2~R3C3~R3C4.Between~R5C1~R4C2~R5C3~R4C2~R3C2.Renban~R5C5~R4C4~R3C5",
        ".Shape~5x5.Lockout~2~R1C1~R2C2~R2C3~R3C4.Lockout~3~R5C1~R5C2.Quad~R4C4~2~2~5",
        ".Shape~5x5.Skyscraper~R2~3~2.Sandwich~5~C3.XSum~C5~~8",
        // Sums that are high together, and low.
        ".Shape~6x6.LittleKiller~26~R1C1.LittleKiller~21~R2C1.LittleKiller~21~R5C6",
        ".Shape~6x6.LittleKiller~18~R1C6.LittleKiller~13~R1C5.LittleKiller~13~R6C2.~R1C1_6",
    ];
    for line in lines {
        let expected = solutions(line, u64::MAX);
        assert!(expected.len() > 20, "{line}");
        assert!([0, 3].iter().all(|&first_stage| solutions(line, first_stage) == expected), "{line}");
    }
}
