//! Encodings, line ends, and input that arrives in pieces.

use encoding_rs::{BIG5, GBK, SHIFT_JIS, WINDOWS_1252};
use sudoku_calc::format::{self, Reader};

use crate::common::{EASY, INKALA, grid};
use crate::support::{Trickle, banded, fill, nine, only, outline};

pub fn utf_16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

pub fn full_width(text: &str) -> String {
    let widen = |c: char| match c {
        ' ' => '\u{3000}',
        '!'..='~' => char::from_u32(u32::from(c) + 0xfee0).unwrap(),
        _ => c,
    };
    text.chars().map(widen).collect()
}

#[test]
fn legacy_encodings_keep_cells_and_titles() {
    let titles = [
        (GBK, "今天的数独题目，难度很高"),
        (BIG5, "今天的數獨題目，難度很高"),
        (SHIFT_JIS, "今日の数独はとても難しいです。時間がある時に、鉛筆を使ってゆっくり考えてください"),
    ];
    for (encoding, title) in titles {
        let plain = fill(&nine("@,@,@,@,@,@,@,@,@"), EASY, "0");
        let framed = fill(&banded("│@ @ @│@ @ @│@ @ @│", "├───┼───┼───┤\n"), EASY, "□");
        for rows in [full_width(&plain), full_width(&plain.replace(',', " ")), full_width(EASY), plain] {
            let text = format!("{title}\n{rows}");
            let (bytes, _, unmappable) = encoding.encode(&text);
            assert!(!unmappable);
            let puzzle = only(&bytes).puzzle;
            assert_eq!((puzzle.clues, puzzle.name.as_str()), (grid(EASY), title), "{}", encoding.name());
        }
        // Without words to tell it by, the encoding may be mistaken. Then nothing is read.
        for rows in [full_width(EASY), framed] {
            assert!(outline(encoding.encode(&rows).0).iter().all(|record| record == EASY || record.starts_with('!')));
        }
    }
    for rows in [
        fill(&nine(&["@"; 9].join("\u{a0}")), EASY, "."),
        fill(&nine("@@@@@@@@@"), EASY, "·"),
        EASY.replace("...", "…"),
    ] {
        let puzzle = only(WINDOWS_1252.encode(&format!("Grille de l’été, très difficile\n{rows}")).0).puzzle;
        assert_eq!((puzzle.clues, puzzle.name.as_str()), (grid(EASY), "Grille de l’été, très difficile"));
    }
}

#[test]
fn utf_16_needs_its_byte_order_mark() {
    for text in [format!("数独\r\n{EASY}\r\n"), full_width(&fill(&nine("@ @ @ @ @ @ @ @ @"), EASY, "0"))] {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_eq!(only(utf_16(&format!("\u{feff}{text}"), order)).puzzle.clues, grid(EASY));
            assert!(matches!(&outline(utf_16(&text, order))[..], [error] if error.contains("byte order mark")));
        }
    }
}

#[test]
fn the_digits_of_every_script() {
    // Arabic, Persian, Devanagari, Thai, Adlam, and the last of five runs of mathematical digits that touch.
    for zero in ['٠', '۰', '०', '๐', '\u{1e950}', '\u{1d7f6}'] {
        let digit = |c: char| c.to_digit(10).and_then(|value| char::from_u32(u32::from(zero) + value)).unwrap_or(c);
        let cells = fill(&format!("[{}]", ["\"@\""; 81].join(",")), EASY, "0");
        for text in [EASY.to_owned(), fill(&nine("@,@,@,@,@,@,@,@,@"), EASY, "0"), cells] {
            assert_eq!(only(text.chars().map(digit).collect::<String>()).puzzle.clues, grid(EASY), "{zero}");
        }
    }
    assert!(outline(EASY.replacen('5', "⁵", 1))[0].contains("“⁵”"));
}

#[test]
fn a_title_may_start_like_a_binary_file() {
    for title in ["BMW club", "MZ 12", "GIF of the day", "ID3"] {
        assert_eq!(only(format!("{title}\n{EASY}")).puzzle.name, title);
    }
}

#[test]
fn the_size_of_the_pieces_does_not_matter() {
    let rows = fill(&nine("@,@,@,@,@,@,@,@,@"), EASY, "");
    let text = format!("\u{feff}第一题\n{EASY}\n{INKALA}\n{EASY}\n{}\n{rows}\n[\"{INKALA}\"]\n{EASY}", &EASY[1..]);
    for text in ["\n", "\r\n", "\r"].map(|ending| text.replace('\n', ending)) {
        let whole = format::read(text.as_bytes());
        assert_eq!(whole.len(), 7);
        for bytes in [utf_16(&text, u16::to_le_bytes), utf_16(&text, u16::to_be_bytes), text.into_bytes()] {
            for size in [1, 2, 3, 7, 82, 83, 100] {
                assert_eq!(Reader::new(Trickle(&bytes, size)).collect::<Vec<_>>(), whole, "pieces of {size}");
            }
        }
    }
}
