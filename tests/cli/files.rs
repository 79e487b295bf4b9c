//! Inputs, damage in them, and `--output`.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use crate::common::{EASY, EASY_SOLVED, INKALA, INKALA_SOLVED, shared, shared_table};
use crate::support::{command, finish, pipe, run, run_in};

pub fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    folder
}

pub fn text(folder: &TempDir, name: impl AsRef<Path>) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

#[test]
fn files_standard_input_and_puzzles_mix_in_order() {
    let folder = folder_with(&[("数独 1.txt", EASY)]);
    let dashes = INKALA.replace('.', "-").replacen('8', "-", 1);
    let arguments = ["convert", "数独 1.txt", "-", &dashes, &EASY.replace('.', "0")];
    let out = format!("{EASY}\n{INKALA}\n{}\n{EASY}\n", dashes.replace('-', "."));
    finish(command(&arguments).current_dir(folder.path()).write_stdin(INKALA)).gives(0, &out);
    run(&["convert", &format!("https://example.org/?bd={EASY}")]).gives(0, &format!("{EASY}\n"));
}

#[test]
fn a_file_wins_over_a_puzzle_of_the_same_name() {
    let name = EASY.replace('.', "0");
    run_in(folder_with(&[(&name, INKALA)]).path(), &["convert", &name]).gives(0, &format!("{INKALA}\n"));
}

#[test]
fn a_damaged_record_keeps_its_place_in_every_command() {
    let short = &INKALA[1..];
    let folder = folder_with(&[("list", &format!("{short}\n{EASY}\n{short}\n{EASY}\n{short}"))]);
    for (command, line) in [
        ("solve", &*format!("{EASY_SOLVED}\tunique")),
        ("count", "1"),
        ("convert", EASY),
        ("rate", "1.2\tHidden single"),
    ] {
        run_in(folder.path(), &[command, "list"])
            .gives(2, &format!("-\tunreadable\n{line}\n-\tunreadable\n{line}\n-\tunreadable\n"))
            .says("list: line 1 has 80 cells, expected 81\n")
            .says("list: line 5 has 80 cells");
    }
}

#[test]
fn input_that_cannot_be_read_is_named_and_the_rest_goes_on() {
    let folder = folder_with(&[("empty", ""), ("short", &EASY[1..]), ("good", EASY)]);
    for (name, cause) in [
        ("missing", "missing: "),
        (".", ".: it is a folder"),
        ("empty", "empty: it is empty"),
        ("short", "short: line 1 has 80"),
    ] {
        run_in(folder.path(), &["solve", name]).gives(2, "").says(cause);
    }
    run_in(folder.path(), &["count", "good", "missing", "good"]).gives(2, "1\n1\n").says("missing");
    run(&["solve", &EASY[1..]]).gives(2, "").says("80 cells");
    pipe(&["solve"], "").gives(2, "").says("standard input: it is empty");
}

#[test]
fn the_output_may_be_the_input() {
    let folder = folder_with(&[("list", &format!("{EASY}\n{INKALA}\n").repeat(3000))]);
    run_in(folder.path(), &["convert", "list", "--to", "json", "-o", "list"]).gives(0, "").ends(0);
    run_in(folder.path(), &["convert", "list", "-o", "list"]).gives(0, "").ends(0);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    run_in(folder.path(), &["solve", "list", "-o", "list"]).gives(0, "").says("kept as list.old");
    assert!(text(&folder, "list") == format!("{EASY_SOLVED}\tunique\n{INKALA_SOLVED}\tunique\n").repeat(3000));
}

#[test]
fn no_file_is_replaced_when_that_would_lose_what_could_not_be_read() {
    let damaged = format!("{EASY}\n{}\n", &INKALA[1..]);
    let folder = folder_with(&[("list", &damaged), ("old", "results")]);
    for arguments in [&["solve", "list", "-o", "./list"][..], &["convert", "list", "--to", "json", "-o", "list"]] {
        assert_eq!(run_in(folder.path(), arguments).says("list was left as it was").code, 2);
    }
    finish(command(&["solve", "-o", "list"]).current_dir(folder.path()).write_stdin(&*damaged)).gives(2, "");
    run_in(folder.path(), &["solve", "missing", EASY, "-o", "old"]).gives(2, "").says("old was left as it was");
    run_in(folder.path(), &["convert", "missing", "--to", "csv", "-o", "old"]).gives(2, "");
    run_in(folder.path(), &["solve", "missing", "-o", "new"]).gives(2, "");
    assert_eq!((text(&folder, "list"), text(&folder, "old")), (damaged, "results".to_owned()));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);

    run_in(folder.path(), &["count", "list", "-o", "old"]).gives(2, "");
    assert_eq!(text(&folder, "old"), "1\n-\tunreadable\n");
}

#[test]
fn an_output_that_cannot_be_written_is_named() {
    run_in(folder_with(&[]).path(), &["solve", EASY, "-o", "no/such/file"])
        .gives(2, "")
        .says("cannot write no/such/file: ");
    run(&["count", EASY, "-o", "-"]).gives(0, "1\n");
    if cfg!(target_os = "linux") {
        run(&["solve", EASY, "-o", "/dev/full"]).gives(2, "").says("cannot write /dev/full: no space left");
    }
}

#[test]
fn the_output_may_be_thrown_away() {
    let folder = folder_with(&[]);
    let nowhere = if cfg!(windows) { "NUL" } else { "/dev/null" };
    run_in(folder.path(), &["solve", EASY, "-o", nowhere]).gives(0, "").ends(0);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[cfg(windows)]
#[test]
fn wildcards_are_expanded_since_the_shell_does_not() {
    let folder = folder_with(&[("a.txt", EASY), ("数独.txt", INKALA), ("c.sdk", EASY)]);
    run_in(folder.path(), &["convert", "*.txt"]).gives(0, &format!("{EASY}\n{INKALA}\n"));
    run_in(folder.path(), &["convert", "*.csv"]).gives(2, "").says("*.csv");
    for blank in ["*", "?"] {
        run_in(folder.path(), &["convert", &INKALA.replace('.', blank)]).gives(0, &format!("{INKALA}\n"));
    }
}

#[test]
#[ignore = "needs ../shared"]
fn convert_reads_or_refuses_every_sample() {
    for row in shared_table("formats/MANIFEST.tsv").into_iter().filter(|row| row[1] != "either") {
        let found = run(&["convert", shared(&format!("formats/{}", row[0])).to_str().unwrap()]);
        if row[1] == "read" {
            assert_eq!(
                (found.code, found.out.lines().count().to_string(), &found.out[..81]),
                (0, row[2].clone(), &*row[3])
            );
        } else if ["reject_16x16.csv", "reject_sukaku.txt"].contains(&row[0].as_str()) {
            // These are no classics, and are read with their size and their rules.
            pipe(&["count"], found.out).gives(0, "1\n");
        } else {
            assert!(
                found.code == 2 && found.err.contains(&row[0]) && found.out.lines().all(|line| line == "-\tunreadable")
            );
        }
    }
}
