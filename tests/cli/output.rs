//! `--output` never destroys or misleads.

use std::fs;

use serde_json::{Value, json};
use sudoku_calc::grid::{Candidates, Cell};

use crate::common::{EASY, EASY_SOLVED, INKALA, INKALA_SOLVED, grid};
use crate::files::{folder_with, text};
use crate::support::{NO_SOLUTION, command, finish, run_in};

const SAVED: &str = include_str!("../fixtures/puzzles/version-1.json");

#[test]
fn an_input_is_kept_beside_an_output_that_does_not_hold_its_puzzles() {
    let list = format!("{EASY}\n{NO_SOLUTION}\n");
    let commands: [&[&str]; 8] = [
        &["count"],
        &["rate"],
        &["diagnose"],
        &["compare"],
        &["solve"],
        &["solve", "--pretty"],
        &["convert", "--solved"],
        &["convert", "--solved", "--to", "grid"],
    ];
    for arguments in commands {
        let folder = folder_with(&[("a.txt", &list)]);
        run_in(folder.path(), &[arguments, &["./a.txt", "-o", "a.txt"]].concat()).says("kept as a.old.txt");
        assert_eq!(text(&folder, "a.old.txt"), list, "{arguments:?}");
        assert_ne!(text(&folder, "a.txt"), list, "{arguments:?}");
    }
}

#[test]
fn an_earlier_copy_is_never_replaced() {
    let folder = folder_with(&[("list", EASY), ("list.old", "earlier")]);
    run_in(folder.path(), &["count", "list", "-o", "list"]).gives(0, "").says("kept as list.old-2");
    assert_eq!(["list", "list.old", "list.old-2"].map(|name| text(&folder, name)), ["1\n", "earlier", EASY]);
}

#[test]
fn a_file_that_may_have_fed_the_pipe_is_kept_only_if_it_holds_puzzles() {
    let folder = folder_with(&[("list", EASY), ("counts", "7\n")]);
    let count_into = |name| finish(command(&["count", "-o", name]).current_dir(folder.path()).write_stdin(EASY));
    count_into("list").says("kept as list.old");
    count_into("counts").ends(0);
    run_in(folder.path(), &["count", EASY, "-o", "list.old"]).ends(0);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3);
}

#[test]
fn a_game_is_kept_beside_an_output_without_the_players_work() {
    for (arguments, is_kept) in [(&["solve"][..], true), (&["convert"], true), (&["convert", "--to", "json"], false)] {
        let folder = folder_with(&[("game", SAVED)]);
        let run = run_in(folder.path(), &[arguments, &["game", "-o", "game"]].concat());
        assert_eq!(run.err.contains("the player's work; the old file is kept"), is_kept, "{arguments:?}");
        assert_eq!(text(&folder, if is_kept { "game.old" } else { "game" }), SAVED);
    }
}

#[test]
fn so_is_a_game_whose_only_work_is_colours_or_notes_behind_automatic_marks() {
    let allowed = Candidates::of(&grid(EASY));
    let group = |cell: Cell| allowed[cell].iter().map(|digit| digit.to_char()).collect::<String>();
    let marks: Value = (!grid(EASY).filled()).iter().map(|cell| (cell.to_string(), group(cell))).collect();
    let games = [
        json!({"format": "sudoku-calc", "version": 1, "clues": EASY, "colours": {"r1c3": "blue"}}),
        json!({"format": "sudoku-calc", "version": 1, "clues": EASY, "marks": marks,
            "pencil": {"automatic": true, "notes": {"r1c3": "14"}}}),
    ];
    for game in games.map(|game| game.to_string()) {
        for layout in ["line", "grid", "candidates", "sudokuwiki", "sudoku-coach", "hodoku"] {
            let folder = folder_with(&[("game", &game)]);
            run_in(folder.path(), &["convert", "--to", layout, "game", "-o", "game"]).says("colours").says("game.old");
            assert_eq!(text(&folder, "game.old"), game, "{layout}");
        }
    }
}

#[test]
fn an_extension_that_names_another_format_is_pointed_out() {
    let folder = folder_with(&[]);
    let write = |arguments: &[&str], name| run_in(folder.path(), &[arguments, &["-o", name]].concat()).gives(0, "");
    for name in ["a.json", "a.CSV", "a.jpg", "a.xlsx"] {
        write(&["solve", INKALA], name).says(&format!("{name} holds plain text"));
        assert_eq!(text(&folder, name), format!("{INKALA_SOLVED}\tunique\n"));
    }
    write(&["count", EASY], "a.pdf").says("not what .pdf stands for");
    write(&["solve", "--json", EASY], "a.png").says("one JSON object a line");
    write(&["convert", EASY], "a.xlsx").says("the format `line`");
    write(&["generate", "--to", "csv"], "a.json").says("the format `csv`");
    for name in ["a", "a.txt", "a.tsv", "a.out"] {
        write(&["solve", EASY], name).ends(0);
    }
    write(&["solve", "--json", EASY], "a.json").ends(0);
    write(&["convert", "--solved", EASY], "a.sdm").ends(0);
    assert_eq!(text(&folder, "a.sdm"), format!("{EASY_SOLVED}\n"));
}

#[test]
#[cfg(feature = "print")]
fn solve_draws_the_format_that_the_extension_names() {
    let folder = folder_with(&[]);
    for (extension, start) in [("pdf", &b"%PDF"[..]), ("png", b"\x89PNG"), ("svg", b"<?xml")] {
        let names = ["a", "b"].map(|stem| format!("{stem}.{extension}"));
        run_in(folder.path(), &["solve", EASY, "-o", &names[0]]).gives(0, "").ends(0);
        run_in(folder.path(), &["convert", "--solved", EASY, "-o", &names[1]]).ends(0);
        let [solved, converted] = names.map(|name| fs::read(folder.path().join(name)).unwrap());
        assert!(solved.starts_with(start) && solved == converted, "{extension}");
    }
    assert_eq!(run_in(folder.path(), &["solve", NO_SOLUTION, "-o", "c.svg"]).says("not solved").code, 1);
}

#[test]
#[cfg(all(feature = "picture", feature = "print"))]
fn a_picture_is_kept_beside_whatever_replaces_it() {
    let folder = folder_with(&[]);
    run_in(folder.path(), &["convert", EASY, "-o", "a.png"]).ends(0);
    let picture = fs::read(folder.path().join("a.png")).unwrap();
    run_in(folder.path(), &["solve", "a.png", "-o", "a.png"]).gives(0, "").says("kept as a.old.png");
    assert!(fs::read(folder.path().join("a.old.png")).unwrap() == picture);
}

#[test]
#[cfg(unix)]
fn a_signal_leaves_the_old_file_and_no_other() {
    use std::io::{BufRead, BufReader, Write};
    use std::os::unix::process::ExitStatusExt;
    use std::process::{Command, Stdio};

    for (name, number) in [("INT", 2), ("TERM", 15), ("KILL", 9)] {
        let folder = folder_with(&[("out", "old")]);
        let mut program = Command::new(crate::support::PROGRAM);
        program.args(["solve", "-o", "out"]).current_dir(folder.path()).stdin(Stdio::piped()).stderr(Stdio::piped());
        let mut child = program.spawn().unwrap();
        let mut input = child.stdin.take().unwrap();
        // The warning about the short line shows that the output is open. The input stays open, so the run cannot end.
        write!(input, "{}", format!("{EASY}\n{}\n", &EASY[1..]).repeat(200)).unwrap();
        let mut warnings = BufReader::new(child.stderr.take().unwrap()).lines();
        assert!(warnings.next().unwrap().unwrap().contains("80 cells"));
        let kill = format!("kill -s {name} {}", child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        // A shell's background job ignores SIGINT, and then ends with its input.
        drop(input);
        let status = child.wait().unwrap();
        assert!(status.signal() == Some(number) || (name == "INT" && status.code() == Some(2)), "{name}: {status}");
        assert_eq!((text(&folder, "out").as_str(), fs::read_dir(folder.path()).unwrap().count()), ("old", 1), "{name}");
    }
}
