//! Encodings, line ends, and input that arrives in pieces.

use encoding_rs::{BIG5, GBK, SHIFT_JIS, WINDOWS_1252};
use sudoku_calc::format::{self, Reader};

use crate::common::{EASY, INKALA, grid};
use crate::support::{Trickle, banded, fill, nine, only};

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
        (SHIFT_JIS, "今日の数独はとても難しいです"),
    ];
    for (encoding, title) in titles {
        let plain = fill(&nine("@,@,@,@,@,@,@,@,@"), EASY, "0");
        let framed = fill(&banded("│@ @ @│@ @ @│@ @ @│", "├───┼───┼───┤\n"), EASY, "□");
        for rows in [full_width(&plain), full_width(&plain.replace(',', " ")), full_width(EASY), framed, plain] {
            let text = format!("{title}\n{rows}");
            let (bytes, _, unmappable) = encoding.encode(&text);
            assert!(!unmappable);
            let puzzle = only(&bytes).puzzle;
            assert_eq!((puzzle.clues, puzzle.name.as_str()), (grid(EASY), title), "{}", encoding.name());
            assert_eq!(only(encoding.encode(&rows).0).puzzle.clues, grid(EASY));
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
fn utf_16_with_or_without_a_mark() {
    for text in [format!("数独\r\n{EASY}\r\n"), full_width(&fill(&nine("@ @ @ @ @ @ @ @ @"), EASY, "0"))] {
        for (mark, order) in [
            ("", u16::to_le_bytes as fn(u16) -> [u8; 2]),
            ("", u16::to_be_bytes),
            ("\u{feff}", u16::to_le_bytes),
            ("\u{feff}", u16::to_be_bytes),
        ] {
            assert_eq!(only(utf_16(&format!("{mark}{text}"), order)).puzzle.clues, grid(EASY));
        }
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
