//! `--output` never destroys or misleads.

use std::fs;

use serde_json::{Value, json};
use sudoku_calc::grid::{Candidates, Cell};

use crate::common::{EASY, EASY_SOLVED, INKALA, INKALA_SOLVED, grid};
use crate::files::{folder_with, text};
use crate::support::{NO_SOLUTION, run, run_in};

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
fn any_file_that_we_could_not_write_again_is_kept_once_whether_or_not_it_was_read() {
    let contents = [
        format!("puzzle,second puzzle\n{EASY},{INKALA}\n"),
        format!("# my book\n{EASY}\n{INKALA}\n"),
        format!("{EASY} Monday\n{INKALA} Tuesday\n"),
        json!({"format": "sudoku-calc", "version": 1, "clues": EASY, "note": "from Ann"}).to_string(),
        format!("{EASY}\n{NO_SOLUTION}\n"),
        "milk, eggs\n".to_owned(),
        "PK\u{3}\u{4}\0\0".to_owned(),
    ];
    for content in contents {
        let folder = folder_with(&[("a.txt", &content)]);
        let convert = || run_in(folder.path(), &["convert", EASY, INKALA, "--to", "json", "-o", "a.txt"]);
        convert().gives(0, "").says("kept as a.old.txt");
        convert().ends(0);
        fs::rename(folder.path().join("a.old.txt"), folder.path().join("a.old-3.txt")).unwrap();
        fs::write(folder.path().join("a.txt"), &content).unwrap();
        convert().says("kept as a.old-3.txt");
        assert_eq!((text(&folder, "a.old-3.txt"), fs::read_dir(folder.path()).unwrap().count()), (content, 2));
    }
}

#[test]
fn a_file_of_ours_simply_goes_if_the_new_one_has_all_of_it() {
    for layout in ["line", "grid", "sdk", "csv", "tsv", "sudokuwiki", "sudoku-coach", "hodoku", "json"] {
        let ours = run(&["convert", EASY, INKALA, "--to", layout]).out;
        let from_windows = format!("\u{feff}{}", ours.trim_end_matches('\n').replace('\n', "\r\n"));
        for content in [ours, from_windows, String::new()] {
            let folder = folder_with(&[("list", &content)]);
            run_in(folder.path(), &["convert", EASY, NO_SOLUTION, INKALA, "--to", "json", "-o", "list"]).ends(0);
            assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1, "{layout}");
        }
    }
    let folder = folder_with(&[("game", &SAVED.replace("\n ", ""))]);
    run_in(folder.path(), &["convert", "game", EASY, "--to", "json", "-o", "game"]).ends(0);
}

#[test]
#[cfg(unix)]
fn the_longest_names_are_written_and_kept() {
    for name in ["x".repeat(251) + ".txt", "数".repeat(85), format!("a.{}", "x".repeat(253))] {
        let folder = folder_with(&[(&name, "notes")]);
        run_in(folder.path(), &["convert", EASY, "-o", &name]).gives(0, "").says("kept as");
        let names = fs::read_dir(folder.path()).unwrap().map(|entry| entry.unwrap().file_name());
        let mut contents = Vec::from_iter(names.map(|name| text(&folder, name)));
        contents.sort();
        assert_eq!(contents, [format!("{EASY}\n"), "notes".into()]);
    }
}

#[test]
#[cfg(unix)]
#[ignore = "needs root, to act as other users"]
fn another_users_file_is_refused_or_keeps_its_owner_group_and_mode() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
    use std::os::unix::process::CommandExt;

    let (owner, writer, group) = (61_001, 61_002, 61_003);
    for (user, mode, is_written) in [(writer, 0o644, false), (writer, 0o664, true), (0, 0o640, true)] {
        let folder = folder_with(&[("shared", "notes")]);
        let (path, program) = (folder.path().join("shared"), folder.path().join("program"));
        // The program's own folder may be closed to other users.
        assert!(
            std::process::Command::new("cp").arg(crate::support::PROGRAM).arg(&program).status().unwrap().success()
        );
        fs::set_permissions(folder.path(), fs::Permissions::from_mode(0o777)).unwrap();
        chown(&path, Some(owner), Some(group)).unwrap();
        fs::set_permissions(&path, fs::Permissions::from_mode(mode)).unwrap();
        let mut command = std::process::Command::new(&program);
        let output = command.args(["count", EASY, "-o"]).arg(&path).uid(user).gid(group).output().unwrap();
        let after = fs::metadata(&path).unwrap();
        assert_eq!((output.status.success(), after.uid(), after.gid()), (is_written, owner, group));
        assert_eq!((after.mode() & 0o777, &*text(&folder, "shared")), (mode, if is_written { "1\n" } else { "notes" }));
        assert!(!is_written || text(&folder, "shared.old") == "notes");
    }
}

#[test]
fn a_game_is_kept_beside_an_output_without_the_players_work() {
    for (arguments, is_kept) in [(&["solve"][..], true), (&["convert"], true), (&["convert", "--to", "json"], false)] {
        let folder = folder_with(&[("game", SAVED)]);
        let run = run_in(folder.path(), &[arguments, &["game", "-o", "game"]].concat());
        assert_eq!(run.err.contains("the old file is kept"), is_kept, "{arguments:?}");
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
    let write = |arguments: &[&str], name| {
        fs::write(folder.path().join(name), "").unwrap();
        run_in(folder.path(), &[arguments, &["-o", name]].concat()).gives(0, "")
    };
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
