//! Many puzzles in one text: where each ends, which grids are solutions, and what damage costs.

use sudoku_calc::format::{self, Reader};

use crate::common::{EASY, EASY_SOLVED, INKALA, INKALA_SOLVED, grid};
use crate::support::{TOP_EMPTY, banded, check, fill, nine, outline};

/// Templates for a grid in a collection, each with what follows it.
fn blocks() -> Vec<String> {
    let rule = "+---+---+---+\n";
    vec![
        nine("@@@@@@@@@"),
        nine("@@@@@@@@@") + "\n",
        nine("@@@@@@@@@") + "========\n",
        nine("@@@@@@@@@") + "---------\n",
        format!("Grid 7\n{}", nine("@@@@@@@@@")),
        format!("12\n{}", nine("@ @ @ @ @ @ @ @ @")),
        banded("@@@ @@@ @@@", "\n") + "\n",
        banded("@@@ @@@ @@@", "\n") + "\n\n",
        banded("@@@|@@@|@@@", "---+---+---\n"),
        format!("{rule}{}{rule}", banded("|@@@|@@@|@@@|", rule)),
        nine("@,@,@,@,@,@,@,@,@") + ",,,,,,,,\n",
    ]
}

#[test]
fn blocks_follow_one_another_however_they_are_parted() {
    let lines = [EASY, TOP_EMPTY, INKALA];
    let case = |block: &str, blank| (lines.map(|line| fill(block, line, blank)).concat(), lines.to_vec());
    check(blocks().iter().flat_map(|block| [case(block, "."), case(block, "0")]));
    check([case(&(nine("@,@,@,@,@,@,@,@,@") + ",,,,,,,,\n"), ""), case(&nine("@\t@\t@\t@\t@\t@\t@\t@\t@"), "")]);
}

#[test]
fn long_collections_of_blocks_stay_in_step() {
    let lines: Vec<&str> = [EASY, TOP_EMPTY, INKALA].into_iter().cycle().take(1100).collect();
    for block in blocks() {
        let text: String = lines.iter().map(|line| fill(&block, line, "0")).collect();
        assert!(outline(format!("1100\n{text}")) == lines, "{block}");
    }
}

#[test]
fn a_solution_beside_its_puzzle_is_no_puzzle() {
    let rows = |line: &str| fill(&nine("@ @ @ @ @ @ @ @ @"), line, ".");
    let spread = |line: &str| fill(&["@"; 81].join(","), line, "0");
    let side_by_side: String =
        rows(EASY).lines().zip(rows(EASY_SOLVED).lines()).map(|(a, b)| format!("{a}    {b}\n")).collect();
    let texts = [
        format!("{EASY},{EASY_SOLVED}"),
        format!("{EASY_SOLVED} {EASY}"),
        format!("{EASY}{EASY_SOLVED}"),
        format!("7\t{EASY}\t{EASY_SOLVED}\t30\t1.2"),
        format!("Puzzle: {EASY}\nSolution: {EASY_SOLVED}\n"),
        format!("{},{}", spread(EASY), spread(EASY_SOLVED)),
        format!("{}\n{}", rows(EASY), rows(EASY_SOLVED)),
        format!("{}{}", rows(EASY), rows(EASY_SOLVED)),
        format!("{}\n{}", rows(EASY_SOLVED), rows(EASY)),
        format!("Puzzle\n{}Solved in 3 ms\n{}", rows(EASY), rows(EASY_SOLVED)),
        side_by_side,
    ];
    check(texts.map(|text| (text, vec![EASY])));
    check([
        (format!("{EASY}\n{EASY_SOLVED}\n"), vec![EASY, EASY_SOLVED]),
        (format!("{}\n{}", rows(EASY), rows(INKALA_SOLVED)), vec![EASY, INKALA_SOLVED]),
        (format!("{}\n{}", rows(EASY_SOLVED), rows(EASY_SOLVED)), vec![EASY_SOLVED, EASY_SOLVED]),
        (format!("{EASY} {INKALA} {TOP_EMPTY}"), vec![EASY, INKALA, TOP_EMPTY]),
    ]);
}

#[test]
fn a_grid_beside_a_puzzle_that_does_not_solve_it_is_told() {
    let record = format::read(format!("{EASY},{INKALA_SOLVED}").as_bytes()).remove(0).unwrap();
    assert_eq!(record.puzzle.clues, grid(EASY));
    assert!(record.assumption.unwrap().to_string().contains("not its solution"));
}

#[test]
fn a_damaged_line_costs_only_itself() {
    let cases = [
        (INKALA[1..].to_owned(), "!line 2 has 80 cells, expected 81"),
        (format!("{INKALA}5"), "!line 2 has 82 cells"),
        (INKALA[..40].to_owned(), "!line 2 has 40 cells"),
        (INKALA[..9].to_owned(), "!line 2 has 9 cells"),
        ("12345".to_owned(), "!line 2 has 5 cells"),
        (INKALA.replacen('7', "Z", 1), "!line 2 has “Z”"),
        (format!("1 {}", &INKALA[1..]), "!line 2 has 80 cells"),
        (format!("{} and then a comment of many more words", &INKALA[1..]), "!line 2 has 80 cells"),
        (format!("{},{INKALA_SOLVED}", &INKALA[1..]), "!line 2 has 80 cells"),
        (format!("{},{INKALA_SOLVED}", &INKALA[..30]), "!line 2 has 30 cells"),
        (format!("{},{INKALA_SOLVED}", INKALA.replacen('7', "Z", 1)), "!line 2 has “Z”"),
        ("8.00000E+80,8.12754E+80".to_owned(), "!a spreadsheet has rounded"),
    ];
    check(cases.map(|(line, cause)| (format!("{EASY}\n{line}\n{TOP_EMPTY}\n"), vec![EASY, cause, TOP_EMPTY])));
}

#[test]
fn headings_between_lines_are_no_damage() {
    let headings = ["", "Hard ones:", "# 2", "2024-01-15", "-----", &"-".repeat(81), &"=".repeat(81), "[hard]", "42"];
    check(headings.map(|heading| (format!("{EASY}\n{heading}\n{INKALA}\n{heading}"), vec![EASY, INKALA])));
}

#[test]
fn a_damaged_block_never_shifts_the_others() {
    for block in blocks() {
        let middle = fill(&block, INKALA, "0");
        let row = middle.lines().find(|row| row.contains('4') && row.contains('7')).unwrap();
        let damage =
            [row.replacen('4', "", 1), row.replacen('4', "44", 1), row.replacen('4', "Z", 1), format!("{row}\n{row}")];
        let damaged = damage.map(|damaged| middle.replace(row, &damaged));
        for middle in damaged.into_iter().chain([middle.replace(&format!("{row}\n"), "")]) {
            let text = [fill(&block, EASY, "0"), middle, fill(&block, TOP_EMPTY, "0")].concat();
            let found = outline(&text);
            let is_known = |record: &String| record.starts_with('!') || [EASY, TOP_EMPTY].contains(&record.as_str());
            // In a table, a lost digit is one more blank.
            if !block.contains(',') {
                assert!(
                    found.iter().all(is_known) && found.iter().any(|record| record.starts_with('!')),
                    "{found:?}\n{text}"
                );
            }
            if block.ends_with("@\n\n") && !block.contains(' ')
                || block.ends_with("\n\n\n")
                || block.starts_with(['G', '1'])
            {
                assert_eq!((found.len(), &*found[0], &*found[2]), (3, EASY, TOP_EMPTY), "{text}");
            }
        }
    }
}

#[test]
fn records_know_their_lines() {
    let text = format!("# list\r\n{EASY}\r\n{EASY}\r\n{EASY}\r\n\r\nbad\r\n{}\r\n{EASY}", &EASY[1..]);
    let lines =
        format::read(text.as_bytes()).into_iter().map(|record| record.map_or_else(|e| e.line(), |r| Some(r.line)));
    assert!(lines.eq([2, 3, 4, 7, 8].map(Some)));
}

#[test]
fn the_fast_path_yields_what_the_iterator_does() {
    let text = [EASY, INKALA, EASY, INKALA, "# note", TOP_EMPTY, EASY, EASY_SOLVED, &EASY[1..], INKALA, INKALA]
        .join("\r\n")
        .repeat(400);
    let (mut reader, mut grids) = (Reader::new(text.as_bytes()), Vec::new());
    let mut slow = 0;
    while let Some(record) = reader.next() {
        slow += 1;
        grids.extend(record.ok().and_then(|record| record.puzzle.clues.classic()));
        reader.take_plain(&mut grids, usize::MAX);
    }
    let records = format::read(text.as_bytes());
    assert!(slow < records.len());
    assert!(grids.into_iter().eq(records.into_iter().flatten().filter_map(|record| record.puzzle.clues.classic())));
}
