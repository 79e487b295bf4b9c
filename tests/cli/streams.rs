//! Long, slow and endless input, and output that is cut off.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use crate::common::{EASY, EASY_SOLVED, INKALA, INKALA_SOLVED};
use crate::support::{CONFLICT, PROGRAM, TWO_SOLUTIONS, command, finish, pipe};

fn start(arguments: &[&str]) -> (Child, ChildStdin) {
    let mut command = Command::new(PROGRAM);
    let mut child =
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let input = child.stdin.take().unwrap();
    (child, input)
}

/// Writes `text` until the program stops reading.
fn feed_for_ever(mut input: ChildStdin, text: String) {
    thread::spawn(move || while input.write_all(text.as_bytes()).is_ok() {});
}

#[test]
fn output_does_not_depend_on_threads_back_end_or_language() {
    let mut random = fastrand::Rng::with_seed(5);
    let kinds = [EASY, EASY, EASY, CONFLICT, TWO_SOLUTIONS, &EASY[1..], EASY_SOLVED, &EASY.replace('5', ".")];
    let input: String = (0..4000).flat_map(|_| [kinds[random.usize(..kinds.len())], "\n"]).collect();
    let single = pipe(&["solve", "--threads", "1"], &*input);
    assert_eq!(single.out.lines().count(), 4000);
    for (line, puzzle) in single.out.lines().zip(input.lines()) {
        assert_eq!((line == "-\tunreadable", line == "-\tconflict"), (puzzle.len() == 80, puzzle == CONFLICT));
    }
    for (threads, variable, value) in [("2", "LC_ALL", "zh_CN.UTF-8"), ("7", "SUDOKU_SIMD", "portable")] {
        let other = finish(command(&["solve", "--threads", threads]).env(variable, value).write_stdin(&*input));
        assert!(other.out == single.out && other.err == single.err && other.code == 2, "{threads} threads");
    }
}

#[test]
fn each_answer_comes_before_the_next_puzzle_is_sent() {
    let rows: String = INKALA.as_bytes().chunks(9).map(|row| String::from_utf8_lossy(row) + "\n").collect();
    for threads in ["1", "3"] {
        let (mut child, mut input) = start(&["solve", "--threads", threads]);
        let (sender, answers) = mpsc::channel();
        let output = BufReader::new(child.stdout.take().unwrap());
        thread::spawn(move || output.lines().try_for_each(|line| sender.send(line.unwrap())));
        for (puzzle, solution) in
            [(EASY, EASY_SOLVED), (INKALA, INKALA_SOLVED), (&rows, INKALA_SOLVED), (EASY, EASY_SOLVED)]
        {
            writeln!(input, "{puzzle}").unwrap();
            assert_eq!(answers.recv_timeout(Duration::from_secs(60)), Ok(format!("{solution}\tunique")));
        }
        drop(input);
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    for arguments in
        [&["solve"][..], &["convert", "--to", "json"], &["generate", "--level", "easy", "--count", "1000000000"]]
    {
        let (mut child, input) = start(arguments);
        feed_for_ever(input, format!("{EASY}\n").repeat(100));
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), String::from_utf8(output.stderr).unwrap()), (Some(0), String::new()));
    }
}

#[test]
fn an_endless_line_is_refused() {
    let (child, input) = start(&["solve"]);
    feed_for_ever(input, "1".repeat(10_000));
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8(output.stderr).unwrap().contains("line 1 is too long"));
}
