//! One puzzle in the many ways that people write it as text.

use sudoku_calc::grid::{Candidates, Cell, Grid};

use crate::common::{EASY, EASY_SOLVED, INKALA, INKALA_SOLVED, grid};
use crate::support::{TOP_EMPTY, banded, check, fill, nine, only};

/// Checks each template with each of the blanks, on a usual, a sparse and a full grid.
#[track_caller]
fn reads(templates: &[String], blanks: &[&str]) {
    let case = |template, blank| [EASY, TOP_EMPTY, INKALA_SOLVED].map(|line| (fill(template, line, blank), vec![line]));
    check(templates.iter().flat_map(|template| blanks.iter().flat_map(move |blank| case(template, blank))));
}

const WRITTEN: &[&str] = &[".", "0", "-", "_", "*", "x", "X", "?", "·"];

#[test]
fn a_run_among_other_words() {
    let around = [
        ("", ""),
        ("  ", "  "),
        ("12 ", ""),
        ("0000183b305c ", "  1.2"),
        ("17,", ",24,1.5"),
        ("\"", "\","),
        ("#3 ", ""),
        ("Puzzle 7: ", ""),
        ("", " # 23 clues, ED=11.9/11.9/3.4"),
        ("", ";10.7;10.7;9.8;eleven;1234"),
        ("", ":1"),
        ("puzzle = '", "'"),
        ("[code]", "[/code]"),
        ("| 4 | `", "` | hard |"),
        ("https://example.org/play?id=77&bd=", "&lang=en"),
        ("https://example.org/2024/", "/print"),
        ("第１题：", "（难）"),
        ("\u{1b}[32m", "\u{1b}[0m"),
    ];
    reads(&around.map(|(before, after)| format!("{before}{}{after}", "@".repeat(81))), WRITTEN);
}

#[test]
fn a_run_that_punctuation_touches() {
    let zeros = EASY.replace('.', "0");
    let texts = [format!("https://example.org/sudoku-{zeros}.html"), format!("Try {zeros}."), format!("easy_{EASY}")];
    check(texts.map(|text| (text, vec![EASY])));
}

#[test]
fn a_puzzle_may_end_a_sentence() {
    check([
        (format!("Try this one: {EASY}.\nOr this... {INKALA}.\n"), vec![EASY, INKALA]),
        (format!("Try this one: 5{INKALA}\n"), vec!["!82 cells"]),
    ]);
}

#[test]
fn a_grid_whose_line_breaks_were_lost() {
    let framed =
        |rule: &str, row: &str| format!("{rule}\n{}{rule}", banded(row, &format!("{rule}\n"))).replace('\n', " ");
    let templates = [
        framed("+-------+-------+-------+", "| @ @ @ | @ @ @ | @ @ @ |"),
        framed("*-----------*", "|@@@|@@@|@@@|"),
        banded("@ @ @ | @ @ @ | @ @ @", "------+-------+------\n").replace('\n', " "),
    ];
    reads(&templates, &[".", "0"]);
    let candidates = fill(&templates[0], INKALA, "1259");
    assert_eq!(
        only(&candidates).puzzle,
        only(candidates.replace("| |", "|\n|").replace("+ |", "+\n|").replace("| +", "|\n+")).puzzle
    );
    let spaced = ["@@@@@@@@@"; 9].join(" ");
    reads(
        &[
            format!("| day | grid |\n|---|---|\n| Mon | `{spaced}` |"),
            format!("Monday,{spaced},easy"),
            format!("Grid 01 {spaced} Thanks!"),
        ],
        &[".", "0"],
    );
}

#[test]
fn text_beside_a_frame() {
    let rule = format!("{}┤", "├───".repeat(9));
    let frame = format!("{rule}\n{}", nine(&format!("{}│\n{rule}", "│ @ ".repeat(9))));
    let open = banded("@ @ @ | @ @ @ | @ @ @   Keys", "------+-------+------   h: hint\n");
    reads(&[open], &[".", "0"]);
    let remarks = ["Time 01:23", "", "1-9: enter, q: quit", "Mistakes 2/3"];
    let beside =
        |line: fn(&str, &str) -> String| frame.lines().zip(remarks.iter().cycle()).map(|(a, b)| line(a, b)).collect();
    reads(
        &[beside(|row, text| format!("{row}    {text}\n")), beside(|row, text| format!("{text:22}{row}\n"))],
        &[" ", "."],
    );
}

#[test]
fn tex_and_modelling_languages() {
    let templates = [
        nine("\\setrow {@}{@}{@} {@}{@}{@} {@}{@}{@}"),
        nine("@ & @ & @ & @ & @ & @ & @ & @ & @ \\\\ \\hline"),
        nine("[@][@][@][@][@][@][@][@][@]"),
    ];
    reads(&templates, &[" ", "", "."]);
    reads(&[format!("param clue:\n  1 2 3 4 5 6 7 8 9 :=\n{} ;", nine("№ @ @ @ @ @ @ @ @ @").trim_end())], &["."]);
}

#[test]
fn clues_as_row_column_and_digit() {
    let clues = |line: &str, first: usize, mark: &str| -> Vec<String> {
        let numbers =
            |(cell, digit): (Cell, _)| format!("{}{mark}{}{mark}{digit}", cell.row() + first, cell.column() + first);
        grid(line).digits().map(numbers).collect()
    };
    // These 27 clues are as long as a full grid.
    let shorter = INKALA_SOLVED[..7].to_owned() + &INKALA[7..];
    for (line, first) in [(EASY, 1), (EASY, 0), (INKALA, 1), (&shorter, 1)] {
        let texts = [
            clues(line, first, "").join(" "),
            clues(line, first, "").join("\n"),
            clues(line, first, " ").join("\n"),
            format!("30\n{}", clues(line, first, ",").join("\n")),
            clues(line, first, "").chunks(9).map(|clues| clues.join(" ") + "\n").collect(),
            format!("{{\"givens\": [[{}]]}}", clues(line, first, ",").join("],[")),
        ];
        check(texts.map(|text| (text, vec![line])));
    }
}

#[test]
fn all_cells_on_a_line_with_separators() {
    let joined = |group: &str, separator: &str| vec![group; 81 / group.matches('@').count()].join(separator);
    let lines = [
        joined("@", " "),
        joined("@", ","),
        joined("@", ", "),
        joined("@", ";") + ";",
        joined("@", "\t"),
        joined("@", "|"),
        joined("@@@", " "),
        joined("@@@@@@@@@", " "),
        joined("@@@@@@@@@", "/"),
        joined("@@@@@@@@@", ","),
        joined("@@@@@@@@@", "|"),
        joined("@,@,@,@,@,@,@,@,@", ";"),
        joined("@ @ @ @ @ @ @ @ @", "; "),
        format!("Puzzle 1: {}", joined("@", " ")),
        format!("\"{}\"", joined("@@@@@@@@@", "\\n")),
        format!("({})", joined("(@, @, @, @, @, @, @, @, @)", ", ")),
    ];
    reads(&lines, &[".", "0"]);
    reads(&[joined("@", " "), joined("@", ",")], &["-1", "None"]);
    reads(&[joined("@", ",")], &[""]);
}

#[test]
fn a_run_over_several_lines() {
    let lines =
        |width: usize| "@".repeat(81).as_bytes().chunks(width).map(|line| "@".repeat(line.len()) + "\n").collect();
    reads(&[lines(1), lines(27), lines(41)], &[".", "0"]);
}

#[test]
fn nine_rows_bare_or_framed() {
    let framed = |top: &str, row: &str, rule: &str| format!("{top}\n{}{top}\n", banded(row, &format!("{rule}\n")));
    let templates = [
        nine("@@@@@@@@@"),
        nine("  @ @ @ @ @ @ @ @ @ "),
        nine("@@@@@@@@@\n"),
        nine("> @@@ @@@ @@@"),
        banded("@@@ @@@ @@@", "\n"),
        banded("@ @ @   @ @ @   @ @ @", "\n\n"),
        banded("@@@|@@@|@@@", "---+---+---\n"),
        banded("@@@!@@@!@@@", "---!---!---\n"),
        banded("@@@|@@@|@@@", "---|---|---\n"),
        banded("@@@|@@@|@@@", "-----------\n"),
        banded("@@@@@@@@@", "---------\n"),
        banded("@ @ @ | @ @ @ | @ @ @", "- - - + - - - + - - -\n"),
        banded("@ @ @ | @ @ @ | @ @ @", "- - - - - - - - - - -\n"),
        banded("@ @ @ : @ @ @ : @ @ @", "......:.......:......\n"),
        nine("@|@|@||@|@|@||@|@|@"),
        framed("+-------+-------+-------+", "| @ @ @ | @ @ @ | @ @ @ |", "+-------+-------+-------+"),
        framed(".-------.-------.-------.", "| @ @ @ | @ @ @ | @ @ @ |", ":-------+-------+-------:"),
        framed("*-----------*", "|@@@|@@@|@@@|", "|---+---+---|"),
        framed("#########################", "# @ @ @ # @ @ @ # @ @ @ #", "#########################"),
        framed("┏━━━━━━━┳━━━━━━━┳━━━━━━━┓", "┃ @ @ @ ┃ @ @ @ ┃ @ @ @ ┃", "┣━━━━━━━╋━━━━━━━╋━━━━━━━┫"),
        framed("=======================", "||@|@|@||@|@|@||@|@|@||", "======================="),
        nine("[@][@][@][@][@][@][@][@][@]"),
        nine("[@ @ @] [@ @ @] [@ @ @]"),
        format!("```\n{}```\n", nine("@@@@@@@@@")),
        format!("[code]{}[/code]", nine("@ @ @ @ @ @ @ @ @").trim_end()),
    ];
    reads(&templates, WRITTEN);
    reads(&[banded("@ @ @ + @ @ @ + @ @ @", "=====================\n")], &[".", "0"]);
}

#[test]
fn a_frame_of_characters_that_are_blanks_elsewhere() {
    let stars = "*************************\n";
    reads(&[format!("{stars}{}{stars}", banded("* @ @ @ * @ @ @ * @ @ @ *", stars))], &[".", "0"]);
    reads(&[banded("@ @ @ . @ @ @ . @ @ @", ". . . . . . . . . . .\n")], &["0", "_"]);
}

#[test]
fn spaces_between_bars_are_blanks() {
    let templates = [
        nine("|@|@|@|@|@|@|@|@|@|"),
        nine(" @ | @ | @ | @ | @ | @ | @ | @ | @ "),
        nine("| @ | @ | @ | @ | @ | @ | @ | @ | @ |\n+---+---+---+---+---+---+---+---+---+"),
        nine("|| @ | @ | @ || @ | @ | @ || @ | @ | @ ||"),
        nine(&format!("{0}|\n{1}|\n{0}|\n{2}+", "|   ".repeat(9), "| @ ".repeat(9), "+---".repeat(9))),
        nine("| **@** | @ | @ | @ | `@` | @ | @ | @ | @ |"),
        nine("|@|@|@|@|@|@|@|@|@|."),
        nine("| @ : @ : @ | @ : @ : @ | @ : @ : @ |"),
        banded("| @ @ @ | @ @ @ | @ @ @ |", "+-------+-------+-------+\n"),
        banded("|@@@|@@@|@@@|", "+---+---+---+\n"),
        banded("@@@|@@@|@@@", "---+---+---\n"),
        banded("@ @ @ | @ @ @ | @ @ @", "------+-------+------\n"),
        banded("║ @  @  @ │ @  @  @ │ @  @  @ ║", "╟─────────┼─────────┼─────────╢\n"),
        format!("    1 2 3   4 5 6   7 8 9\n{}", nine("§ | @ @ @ | @ @ @ | @ @ @ |")),
        format!("| |a|b|c|d|e|f|g|h|i|\n{}|\n{}", "|:-:".repeat(10), nine("|№|@|@|@|@|@|@|@|@|@|")),
        format!("{}|\n{}|\n{}", "| ".repeat(9), "|---".repeat(9), nine("| @ | @ | @ | @ | @ | @ | @ | @ | @ |")),
    ];
    reads(&templates, &[" ", "."]);
    check(["@@@@@@@@@", "@ @ @ @ @ @ @ @ @"].map(|row| (fill(&nine(row), EASY, " "), vec![EASY])));
}

#[test]
fn labels_headers_and_remarks_are_no_cells() {
    let rows = nine("@ @ @ @ @ @ @ @ @");
    let above = [
        "9",
        "9 9",
        "Grid 01",
        "2024-01-15",
        "2024-1-15",
        "20240115",
        "No.123456",
        "Seed: 123456789",
        "#17",
        "1.",
        "Sudoku no. 12 of 2024",
        "Puzzle 20240115",
        "Level 3 - 28 clues - 12:30",
        "4 March 2024, page 12, no. 1234",
        "x 9",
    ];
    reads(&above.map(|title| format!("{title}\n{rows}")), &[".", "0"]);
    reads(&above.map(|title| format!("{title}\n\n{rows}\n{title}\n")), &[".", "0"]);
    let templates = [
        format!("1 2 3 4 5 6 7 8 9\n{rows}"),
        format!("A B C D E F G H I\n{}", nine("№ @ @ @ @ @ @ @ @ @")),
        format!("  1 2 3 4 5 6 7 8 9\n{}", nine("§ @ @ @ @ @ @ @ @ @")),
        format!(
            "    1 2 3   4 5 6   7 8 9\n{}",
            banded("№ | @ @ @ | @ @ @ | @ @ @ | №", "  +-------+-------+-------+\n")
        ),
        format!("     [,1] [,2] [,3] [,4] [,5] [,6] [,7] [,8] [,9]\n{}", nine("[№,] @ @ @ @ @ @ @ @ @")),
        nine("№ @@@@@@@@@"),
        nine("№. @@@@@@@@@"),
        nine("  - \"@@@@@@@@@\""),
        format!("9\n3\n3\n1\n{rows}"),
        format!("{rows}\nI0205\nE12003\nE13003\nI7701\n"),
        format!("{rows}\0\0"),
        nine("№: @@@@@@@@@"),
        nine("№) @@@ @@@ @@@"),
        nine("§: @ @ @ @ @ @ @ @ @"),
        nine("Row №: @,@,@,@,@,@,@,@,@"),
        nine("r№ @@@@@@@@@"),
        nine("row№ = [@, @, @, @, @, @, @, @, @]"),
        nine("  - [@, @, @, @, @, @, @, @, @]"),
        nine("intArrayOf(@, @, @, @, @, @, @, @, @),"),
        nine("\"@@@@@@@@@\" +"),
        nine("@@@@@@@@@  # row №"),
        nine("@ @ @ @ @ @ @ @ @   // row №"),
        nine("| @@@ | @@@ | @@@ |  Level: hard"),
        nine("@ & @ & @ & @ & @ & @ & @ & @ & @ \\\\"),
        banded("@@@@@@@@@", "# next band\n"),
    ];
    reads(&templates, &[".", "0"]);
}

#[test]
fn tables() {
    let row = "@,@,@,@,@,@,@,@,@";
    let templates = [
        nine(row),
        nine("@, @, @, @, @, @, @, @, @"),
        nine("@,@,@,@,@,@,@,@,@,"),
        nine("\"@\",\"@\",\"@\",\"@\",\"@\",\"@\",\"@\",\"@\",\"@\""),
        nine(",,@,@,@,@,@,@,@,@,@,,"),
        banded("@,@,@,,@,@,@,,@,@,@", "\n"),
        format!("sep=,\n{}", nine(row)),
        format!("a,b,c,d,e,f,g,h,i\n{}", nine(row)),
        format!("1,2,3,4,5,6,7,8,9\n{}", nine(row)),
        format!("0,1,2,3,4,5,6,7,8\n{}", nine(row)),
        format!("c1,c2,c3,c4,c5,c6,c7,c8,c9\n{}", nine(row)),
        format!(",1,2,3,4,5,6,7,8,9\n{}", nine("№,@,@,@,@,@,@,@,@,@")),
        format!(",A,B,C,D,E,F,G,H,I\n{}", nine("Row №,@,@,@,@,@,@,@,@,@")),
        format!("row,1,2,3,4,5,6,7,8,9\n{}", nine("§,@,@,@,@,@,@,@,@,@")),
        format!("Sunday 12/25,,,,,,,,\n,,,,,,,,\n{}", nine(row)),
        format!("Sunday,,,,,,,,\n{}Source: a newspaper,,,,,,,,\n", nine(row)),
        format!("2024-12-25,,,,,,,,\n{}", nine(row)),
    ];
    for separator in [",", ";", "\t"] {
        reads(&templates.clone().map(|template| template.replace(',', separator)), &["", "0", ".", "X", " "]);
    }
    let titled = format!("Puzzle,1,,,,,,,\n{}Level,3,,,,,,,\n,,,,,,,,\n", nine(row));
    let spaced = banded(row, ",,,,,,,,\n");
    check([titled, spaced].map(|template| (fill(&template, EASY, ""), vec![EASY])));
}

#[test]
fn numbers_as_programs_print_them() {
    reads(&[nine("@.0,@.0,@.0,@.0,@.0,@.0,@.0,@.0,@.0"), nine(&"@.000000000000000000e+00 ".repeat(9))], &["0"]);
    reads(&[nine("@,0;@,0;@,0;@,0;@,0;@,0;@,0;@,0;@,0")], &["0"]);
    reads(&[nine("@ @ @ @ @ @ @ @ @"), nine("@,@,@,@,@,@,@,@,@")], &["-1", "NaN", "NA"]);
}

#[test]
fn empty_and_conflicting_grids_are_puzzles() {
    let (empty, twice) = (Grid::EMPTY.to_string(), "11".to_owned() + &".".repeat(79));
    let templates =
        ["@".repeat(81), nine("@@@@@@@@@"), banded("@@@|@@@|@@@", "---+---+---\n"), nine("@,@,@,@,@,@,@,@,@")];
    for (line, blank) in [&empty, &twice].into_iter().flat_map(|line| [".", "0", "-", "*"].map(|blank| (line, blank))) {
        check(templates.iter().map(|template| (fill(template, line, blank), vec![line.as_str()])));
    }
}

#[test]
fn titles_and_comments_name_the_puzzle() {
    let rows = fill(&nine("@@@@@@@@@"), INKALA, ".");
    for (text, name) in [
        (format!("{INKALA}\tThe hardest (2012)"), "The hardest (2012)"),
        (format!("{INKALA} # 世界最难，真的"), "世界最难，真的"),
        (format!("inkala: {INKALA}"), "inkala"),
        (format!("Grid 01\n{rows}"), "Grid 01"),
        (format!("12\n\n{rows}\n"), "12"),
        (format!("#A Someone\n#D Sunday\n#L Hard\n[Puzzle]\n{rows}"), "Sunday"),
        (format!("puzzle,solution\n{INKALA},{INKALA_SOLVED}"), ""),
        (format!("https://example.org/?p={INKALA}"), ""),
    ] {
        assert_eq!(only(&text).puzzle.name, name, "{text}");
    }
}

#[test]
fn a_players_digits_are_kept_apart() {
    let entries = grid(&format!("..4{}", ".".repeat(78)));
    let state = EASY.replacen('.', "4", 1);
    let rows = |line: &str| fill(&nine("@@@@@@@@@"), line, ".");
    let colours = rows(&EASY_SOLVED.replace('1', "."));
    for text in [
        format!(":0000:4:{}:::413:", EASY.replacen('.', "+4", 1)),
        format!("[Puzzle]\n{}[State]\n{}[Colours]\n{colours}", rows(EASY), rows(&state)),
        fill(&nine("@ @ @ @ @ @ @ @ @"), EASY, "12").replacen("12", "u4", 1),
    ] {
        let puzzle = only(&text).puzzle;
        assert_eq!((puzzle.clues, puzzle.entries), (grid(EASY), entries), "{text}");
    }
}

#[test]
fn single_candidates_become_clues_and_the_user_is_told() {
    let record = only(fill(&banded("| @ @ @ | @ @ @ | @ @ @ |", ":---+---+---:\n"), INKALA, "1259"));
    assert_eq!(record.puzzle.clues, grid(INKALA));
    assert_eq!(format!("{:?}", record.puzzle.marks()[Cell::LAST]), "{1, 2, 5, 9}");
    assert!(record.assumption.unwrap().to_string().contains("taken as clues"));

    let plain = only(fill(&nine("@ @ @ @ @ @ @ @ @"), INKALA, "."));
    assert_eq!((plain.assumption, plain.puzzle.marks()), (None, Candidates::EMPTY));
}

#[test]
fn a_guess_about_empty_rows_is_told() {
    let table = |line: &str| fill(&nine("@,@,@,@,@,@,@,@,@"), line, "");
    for above in ["", "Title,,,,,,,,\n", ",,,,,,,,\n", "1,2,3,4,5,6,7,8,9\n"] {
        // Only one place gives one solution, and it is the place that the table has room for.
        assert_eq!(only(format!("{above}{}", table(TOP_EMPTY))).assumption, None, "{above}");
        assert!(only(format!("{above}{}", table(&TOP_EMPTY.replace('9', ".")))).assumption.is_some(), "{above}");
    }
}
