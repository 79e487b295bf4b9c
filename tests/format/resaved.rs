//! The reference files saved again, as Windows, spreadsheets and people would.

use encoding_rs::GB18030;

use crate::common::{shared, shared_table};
use crate::encodings::{full_width, utf_16};
use crate::support::outline;

fn each_line(text: &str, change: impl Fn(&str) -> String) -> Vec<u8> {
    text.lines().map(|line| change(line) + "\n").collect::<String>().into_bytes()
}

fn variants(file: &str, text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let mut variants = vec![
        ("CRLF", text.replace('\n', "\r\n").into_bytes()),
        ("CR", text.replace('\n', "\r").into_bytes()),
        ("CRLF converted twice", text.replace('\n', "\r\r\n").into_bytes()),
        ("no last newline", text.trim_end_matches('\n').into()),
        ("empty lines around", format!("\n \n{text}\n\n\n").into_bytes()),
        ("byte order mark", format!("\u{feff}{text}").into_bytes()),
        ("UTF-16", utf_16(&format!("\u{feff}{text}"), u16::to_le_bytes)),
        ("UTF-16, big end first", utf_16(&format!("\u{feff}{text}"), u16::to_be_bytes)),
        ("trailing spaces", each_line(text, |line| format!("{line}  "))),
        ("indented", each_line(text, |line| format!("    {line}"))),
        ("end-of-file mark", format!("{text}\u{1a}").into_bytes()),
    ];
    let is_xml = text.starts_with('<');
    if !is_xml && !text.starts_with("version") {
        variants.extend([
            ("title", format!("Sudoku no. 12 of 2024\n\n{text}").into_bytes()),
            (
                "fenced",
                format!("Can you solve this?\n```\n{}\n```\nThanks!\n", text.trim_end_matches('\n')).into_bytes(),
            ),
            ("no-break spaces", text.replace(' ', "\u{a0}").into_bytes()),
        ]);
        // An encoding is told by its words, and box drawing outweighs a title.
        if !text.contains('║') {
            variants.push(("GB18030", GB18030.encode(&format!("今天的数独题目\n{text}")).0.into_owned()));
        }
        if !file.ends_with(".json") {
            variants.push(("full width", full_width(text).into_bytes()));
        }
    }
    if file.ends_with(".csv") {
        let width = text.lines().next().unwrap().matches([',', ';']).count();
        variants.extend([
            ("semicolons", text.replace(',', ";").into_bytes()),
            ("tabs", text.replace([',', ';'], "\t").into_bytes()),
            ("spaces after commas", text.replace(',', ", ").into_bytes()),
            (
                "quoted",
                each_line(text, |line| {
                    if line.is_empty() { String::new() } else { format!("\"{}\"", line.replace(',', "\",\"")) }
                }),
            ),
            ("title and empty row", format!("My puzzles{0}\n{0}\n{text}", ",".repeat(width)).into_bytes()),
            ("trailing comma", each_line(text, |line| format!("{line},"))),
        ]);
    }
    variants
}

#[test]
#[ignore = "needs ../shared"]
fn resaved_samples_give_the_same_puzzles() {
    let (mut faults, mut tried) = (Vec::new(), 0);
    for row in shared_table("formats/MANIFEST.tsv") {
        let bytes = std::fs::read(shared(&format!("formats/{}", row[0]))).unwrap();
        let Ok(text) = str::from_utf8(&bytes) else { continue };
        let puzzles =
            |bytes: &[u8]| outline(bytes).into_iter().partition::<Vec<_>, _>(|record| !record.starts_with('!'));
        let (wanted, refusals) = puzzles(&bytes);
        for (name, variant) in variants(&row[0], &text.trim_start_matches('\u{feff}').replace("\r\n", "\n")) {
            let (found, errors) = puzzles(&variant);
            tried += 1;
            if found != wanted || errors.is_empty() != refusals.is_empty() {
                faults.push(format!("{}, {name}: {:?} {:?}", row[0], found.first(), errors.first()));
            }
        }
    }
    assert!(tried > 900 && faults.is_empty(), "of {tried}:\n{}", faults.join("\n"));
}
