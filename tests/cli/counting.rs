//! `count` past any listing, `count --estimate` and `solve --all`.

use std::collections::HashSet;

use crate::common::{EASY, EASY_SOLVED, HARD1, grid};
use crate::support::{NO_SOLUTION, TWO_SOLUTIONS, pipe, run};

const SEVERAL: &str = "31...9......18........3...5.....4....21.....4..6..79...4.3.8..2.......7..9...6...";

#[test]
fn with_no_limit_every_count_is_exact_and_json_keeps_its_digits() {
    pipe(&["count", "--limit", "none"], [EASY, HARD1, NO_SOLUTION, HARD1].join("\n"))
        .gives(0, "1\n148357268\n0\n148357268\n");
    run(&["count", HARD1]).gives(0, "1000000+\n");
    run(&["count", "--limit", "0", HARD1]).gives(2, "").says("above 0, or none");
    // One clue leaves a ninth of all grids, which is past 2⁶⁴.
    let one_clue = format!("{:.<81}", "1");
    let counted = run(&["count", "--limit", "none", "--timeout", "200", "--json", &one_clue]).ends(0).objects();
    assert_eq!(counted[0]["count_text"], "741211528002341437440");
}

#[test]
fn an_estimate_has_an_interval() {
    let empty = ".".repeat(81);
    let found = run(&["count", "--estimate", "--json", &empty, SEVERAL]).ends(0).objects();
    let [low, estimate, high] = ["low", "estimate", "high"].map(|field| found[0][field].as_f64().unwrap());
    assert!(6e21 < low && low < estimate && estimate < high && high < 7.5e21 && found[0]["exact"] == false);
    assert!(found[1]["estimate"] == 2718.0 && found[1]["exact"] == true);
    run(&["count", "--estimate", &empty, SEVERAL]).gives(0, &format!("{estimate}\n2718\n"));
}

#[test]
fn every_solution_is_printed_once_up_to_the_limit() {
    let all = run(&["solve", "--all", SEVERAL]).ends(0).out;
    let solutions: HashSet<_> = all.lines().map(|line| grid(line.strip_suffix("\tmultiple").unwrap())).collect();
    assert!(
        all.lines().count() == 2718
            && solutions.len() == 2718
            && solutions.iter().all(|one| one.solves(&grid(SEVERAL)))
    );
    assert!(all.starts_with(&run(&["solve", SEVERAL]).out));
    run(&["solve", "--all", "--limit", "3", SEVERAL]).gives(0, &all[..3 * 91]).ends(0);

    let mixed = pipe(&["solve", "--all"], [EASY, &EASY[1..], NO_SOLUTION, TWO_SOLUTIONS].join("\n")).out;
    assert!(
        mixed.starts_with(&format!("{EASY_SOLVED}\tunique\n-\tunreadable\n-\tnone\n")) && mixed.lines().count() == 5
    );
    let cut = run(&["solve", "--all", "--limit", "none", "--timeout", "0.02", HARD1]).says("raise --timeout");
    assert_eq!(cut.code, 1);
}
