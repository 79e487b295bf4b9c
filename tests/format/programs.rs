//! The saves and links of other programs: whole games, variants, and links that hold no puzzle.

use serde_json::{Value, json};
use sudoku_calc::format::{self, Layout, Puzzle, ReadError, ReadErrorKind, Reader};
use sudoku_calc::grid::{Candidates, Cell, Digit};
use sudoku_calc::text::Language;

use crate::common::{EASY, EASY_SOLVED, INKALA, grid};
use crate::games::*;
use crate::support::{Trickle, banded, check, fill, nine, only, outline};

#[track_caller]
fn refusal(input: impl AsRef<[u8]>) -> ReadError {
    match format::read(input.as_ref()).as_slice() {
        [Err(error)] => error.clone(),
        _ => panic!("{:?} from\n{}", outline(&input), String::from_utf8_lossy(input.as_ref())),
    }
}

fn with(mut save: Value, key: &str, value: Value) -> String {
    save[key] = value;
    save.to_string()
}

/// The links and strings that hold all of [`played`].
pub fn whole_links() -> Vec<String> {
    let packed = lz_string(&f_puzzles(&played()).to_string());
    let pair = |(_, value, is_clue, marks): (Cell, u8, bool, Vec<u8>)| {
        let number = u32::from(2 * mask(&if value > 0 { vec![value] } else { marks })) + u32::from(is_clue);
        [number / 32, number % 32].map(|place| char::from_digit(place, 32).unwrap())
    };
    let masks: Vec<String> = cells(&played()).map(|(.., marks)| (2 * mask(&marks)).to_string()).collect();
    let state = json!({"gridSize": 9, "givenDigits": EASY, "userDigits": played().shown().to_string(), "userBoxCandidates": masks.join("-")});
    let wiki = Layout::SudokuWiki.text(&played()).trim().to_owned();
    vec![
        format!("https://www.f-puzzles.com/?load={packed}"),
        format!("f-puzzles.com/?load={}", packed.replace('+', "%2B").replace('/', "%2F").replace('=', "%3D")),
        format!("https://f-puzzles.com/?load={}", packed.replace('+', " ").trim_end_matches('=')),
        format!("https://www.sudokuwiki.org/sudoku.htm?bd={}", cells(&played()).flat_map(pair).collect::<String>()),
        format!("https://example.org/out?to={}", wiki.replace(':', "%3A").replace('/', "%2F").replace('=', "%3D")),
        wiki.split_once('=').unwrap().1.to_owned(),
        wiki,
        coach("SCv7_32_", &state.to_string()),
        coach("32_", &json!({"i": 1, "a": ["{}", state.to_string(), "{}"]}).to_string()),
    ]
}

/// The files that hold all of [`played`].
pub fn whole_saves() -> Vec<String> {
    let json = [f_puzzles(&played()), gnome(&played()), ipuz(&played(), ""), libre_sudoku(&[played()], "Default9x9")];
    let mut saves: Vec<String> = json.iter().flat_map(|save| [save.to_string(), format!("{save:#}")]).collect();
    saves.push(format!("ipuz({})", json[2]));
    saves.push(format!("Here is my game:\n```json\n{:#}\n```\n", json[1]));
    saves.extend((1..=5).map(|version| open_sudoku(&open_sudoku_game(&played(), version))));
    saves.push(ksudoku(&played(), "type=\"sudoku\" specific-type=\"Plain\""));
    let moves = ["R2,0,1", "R2,0,4", "P3,0,2", "P3,0,6", "P3,0,9", "P3,0,9", "P0,8,1", "P0,8,2", "P0,8,3", "R3,0,6"];
    saves.push(solo_save(&moves, 9));
    saves
}

#[test]
fn saves_keep_clues_digits_and_marks_apart() {
    for save in whole_saves() {
        for text in [format!("\u{feff}{}", save.replace('\n', "\r\n")), format!("\n\n{save}\n\n"), save] {
            assert_eq!((only(&text).puzzle, only(&text).assumption), (played(), None), "{text}");
            assert_eq!(Reader::new(Trickle(text.as_bytes(), 61)).collect::<Vec<_>>(), [Ok(only(&text))]);
        }
    }
}

#[test]
fn corner_and_centre_marks_stay_apart_in_links_and_saves() {
    let mut save = f_puzzles(&played());
    save["grid"][0][3]["cornerPencilMarks"] = json!([2, 9]);
    let game = only(save.to_string()).puzzle;
    for puzzle in [Layout::FPuzzles, Layout::Json].map(|layout| only(layout.text(&game)).puzzle) {
        let corners = Vec::from_iter(Cell::all().flat_map(|cell| puzzle.corner_marks()[cell]).map(|digit| digit.get()));
        assert_eq!((puzzle.marks(), corners), (played().marks(), vec![2, 9]));
    }
}

#[test]
fn links_are_found_however_they_arrive() {
    for link in whole_links() {
        for around in [
            "@",
            "  @\r\n",
            "I am stuck on @. Any ideas?",
            "<@>",
            "[this one](@)",
            "[@](@)",
            "看这个：@，谢谢",
            "[\"@\"]",
            "// @",
            "// From @\n@",
            "let a = 1; // @",
        ] {
            assert_eq!(only(around.replace('@', &link)).puzzle, played(), "{around} {link}");
        }
    }
    for separator in ["\n", ", ", ","] {
        let list =
            whole_links().join(&format!("{separator}https://sudokupad.app/scf{}{separator}", short_form(INKALA)));
        let wanted = [EASY, INKALA].repeat(whole_links().len());
        assert_eq!(outline(list), wanted[..wanted.len() - 1]);
    }
    check([(format!("{} and {INKALA}", whole_links()[0]), vec![EASY, INKALA])]);
}

#[test]
fn links_that_hold_only_clues() {
    for line in [EASY, INKALA] {
        let solo = run_lengths(line, b'a', 26);
        let cells = line.as_bytes().chunks(9).map(|row| {
            let cells =
                row.iter().map(|&byte| if byte == b'.' { String::new() } else { format!("{{v:{}}}", byte as char) });
            format!("[{}]", cells.collect::<Vec<_>>().join(","))
        });
        let own = format!("{{id:'a',ce:[{}],ca:[{{v:'title: A'}}],c2:#F}}", cells.collect::<Vec<_>>().join(","));
        let packed = lz_string(&f_puzzles(&grid(line).into()).to_string());
        let links = [
            format!("https://sudokupad.app/fpuzzles{packed}?setting-digitoutlines=0"),
            format!("https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuz{}", packed.replace('+', "%20")),
            format!("fpuzzles{packed}"),
            gnome_share(line),
            format!("3x3:{solo}"),
            format!("https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/solo.html#3x3db%3A{solo}"),
            format!("https://puzz.link/p?sudoku/9/9/{}", run_lengths(line, b'g', 20)),
            format!("https://sudokuexchange.com/play/?s={}&d=2", short_form(line)),
            format!("https://sudokuexchange.com/play/?s={}&d=2", line.replace('.', "0")),
            format!("https://sudokupad.app/scf{}", short_form(line)),
            format!("https://sudokupad.app/scf{}*tWax%20works*aMax", short_form(line)),
            format!("https://sudokupad.app/scl{}", lz_string(&own)),
            format!("https://sudoku.coach/en/play/{}", line.replace('.', "0")),
            format!("https://www.sudokuwiki.org/sudoku.htm?bd={line}"),
            format!("3x3: {line}"),
        ];
        check(links.map(|link| (link, vec![line])));
    }
}

/// [`played`] with every legal candidate marked but the 2 of r1c4.
fn with_a_strike() -> Puzzle {
    let mut puzzle = played();
    *puzzle.marks_mut() = Candidates::of(&puzzle.shown());
    puzzle.marks_mut()[cell(1, 4)].remove(Digit::new(2).unwrap());
    puzzle
}

/// The texts that hold all of [`with_a_strike`].
pub fn struck_games() -> Vec<String> {
    let line = EASY.replacen('.', "+4", 1);
    let candidates = Layout::Candidates.text(&with_a_strike()).replace('?', " ");
    vec![
        format!(":0000:x:{line}:214::"),
        format!(":0100:3:{line}:214:311 312::"),
        format!("{line}:214"),
        format!("{}\n\nI024\nE03002\n", starred(EASY)),
        format!("{}\n\n{}\n\n{candidates}", starred(EASY), starred(&played().shown().to_string())),
    ]
}

#[test]
fn struck_candidates_and_three_grids_are_one_game() {
    for text in struck_games() {
        assert_eq!((only(&text).puzzle, only(&text).assumption), (with_a_strike(), None), "{text}");
        assert_eq!(Reader::new(Trickle(text.as_bytes(), 1)).collect::<Vec<_>>(), [Ok(only(&text))]);
        check([(format!("{text}\n\n{}\n{text}", starred(INKALA)), vec![EASY, INKALA, EASY])]);
    }
    let second = played().shown().to_string();
    check([
        (format!("{}\n{}", starred(EASY), starred(&second)), vec![EASY, &second]),
        (format!("{EASY}:125:{EASY_SOLVED}"), vec![EASY]),
        (format!(":0000:x:{EASY}:214 21::"), vec!["!HoDoKu game at line 1 is damaged"]),
        (format!("{EASY}\nI024\nI036"), vec![EASY, "!moves from line 2"]),
    ]);
}

#[test]
fn signs_that_point_at_candidates_change_nothing() {
    let plain = fill(&banded("| @ @ @ | @ @ @ | @ @ @ |", ":---+---+---:\n"), INKALA, "1259");
    let signs = ["*1259", "#1259", "@1259", "A1259", "-1259", "12-59", "*1-2-59", "1259*"];
    let marked = signs.iter().fold(plain.replace("1259", "§"), |text, sign| text.replacen('§', sign, 5));
    let text = marked.replace('§', "1259") + "Naked Pair: 1,2 in r1c23 => r1c4<>1, r2c1<>2\n";
    assert_eq!(only(text).puzzle, only(plain).puzzle);
}

/// Variants, each with the words that its refusal must have.
pub fn variants() -> Vec<(String, &'static str)> {
    let (zeros, solo, short) = (EASY.replace('.', "0"), run_lengths(EASY, b'a', 26), short_form(EASY));
    let stripes = "111111111222222222333333333444444444555555555666666666777777777888888888999999999";
    let save = || f_puzzles(&played());
    let mut jigsaw = save();
    (jigsaw["grid"][0][2]["region"], jigsaw["grid"][0][3]["region"]) = (json!(1), json!(0));
    let state = |key, value| coach("SCv7_32_", &with(json!({"gridSize": 9, "givenDigits": zeros}), key, value));
    let plain = || json!({"puzzle": EASY});
    vec![
        (with(save(), "diagonal-", json!(true)), "diagonal sudoku"),
        (with(save(), "killercage", json!([{"cells": ["R1C1"], "value": "5"}])), "killer sudoku"),
        (format!("sudokupad.app/fpuzzles{}", lz_string(&with(save(), "antiknight", json!(true)))), "anti-knight"),
        (with(save(), "never\u{1b}heard", json!([1])), "“never heard”"),
        (jigsaw.to_string(), "jigsaw sudoku"),
        (ipuz(&played(), "/hypersudoku").to_string(), "windoku"),
        (ipuz(&played(), "/diagonalsudoku").to_string(), "diagonal sudoku"),
        (ipuz(&played(), "/latinsquare").to_string(), "no boxes"),
        (with(ipuz(&played(), ""), "boxes", json!(false)), "no boxes"),
        (libre_sudoku(&[played()], "Killer9x9").to_string(), "killer sudoku"),
        (ksudoku(&played(), "type=\"custom\" specific-type=\"XSudoku\""), "diagonal sudoku"),
        (
            state("givenConstraints", json!([{"type": "diagonalPositive"}, {"type": "renban"}])),
            "“diagonalPositive” and the rule “renban”",
        ),
        (state("regions", json!(stripes.bytes().collect::<Vec<_>>())), "jigsaw sudoku"),
        (format!("3x3x:{solo}"), "diagonal sudoku"),
        (format!("https://sudokupad.app/scf{short}*tA*w"), "windoku"),
        (format!("https://sudokupad.app/scf{short}x"), "diagonal sudoku"),
        (format!("https://www.sudokuwiki.org/SudokuX.aspx?bd={zeros}"), "diagonal sudoku"),
        (Layout::SudokuWiki.text(&played()).replace("S9B", "X9B"), "diagonal sudoku"),
        (format!("https://www.sudokuwiki.org/jigsaw.aspx?jigmap={stripes}&amp;bd={zeros}"), "jigsaw sudoku"),
        (format!("https://example.org/killer-sudoku?p={zeros}"), "killer sudoku"),
        (with(plain(), "cages", json!([{"sum": 3, "cells": [0, 1]}])), "killer sudoku"),
        (with(plain(), "regions", json!(stripes)), "jigsaw sudoku"),
        (with(plain(), "meta", json!({"variant": "Thermo"})), "“Thermo”"),
        (format!("<sudoku type='windoku'>{}</sudoku>", fill(&nine("<row>@@@@@@@@@</row>"), EASY, "0")), "windoku"),
        (format!("puzzle,variant\n{EASY},Sudoku X"), "diagonal sudoku"),
    ]
}

#[test]
fn a_variant_is_refused_by_its_rule_and_keeps_its_digits() {
    for (text, rule) in variants() {
        let error = refusal(&text);
        assert!(error.kind() == ReadErrorKind::Variant && error.to_string().contains(rule), "{error} from {text}");
        assert_eq!(error.digits().map(|puzzle| puzzle.clues), Some(grid(EASY)), "{text}");
        assert!(error.message().text(Language::TraditionalChinese).contains("變型"));
    }
    assert_eq!(refusal(&variants()[0].0).digits(), Some(&played()));
}

#[test]
fn what_only_sounds_like_a_variant_is_classic() {
    let boxes: Vec<usize> = Cell::all().map(Cell::box_index).collect();
    let fields = [
        ("difficulty", json!("killer")),
        ("symmetry", json!("diagonal")),
        ("diagonal", json!(false)),
        ("cages", json!([])),
        ("variant", json!("Classic")),
        ("regions", json!(boxes)),
        ("source", json!("https://sudokupad.app/abcde12345")),
    ];
    check(fields.map(|(key, value)| (with(json!({"puzzle": EASY}), key, value), vec![EASY])));
    let state = json!({"gridSize": 9, "givenDigits": EASY, "givenConstraints": []});
    check([(coach("SCv7_32_", &state.to_string()), vec![EASY])]);
    check([(json!({"classic": EASY, "diagonal": INKALA}).to_string(), vec![EASY, "!diagonal sudoku"])]);
}

#[test]
fn a_link_with_only_an_id_says_how_to_get_the_long_one() {
    for link in [
        "https://sudokupad.app/abcde12345",
        "https://sudokupad.app/sclera/my-puzzle",
        "https://app.crackingthecryptic.com/sudoku/Ab3dE6gH9j",
        "https://f-puzzles.com/?id=y2abcdef",
        "https://sudoku.coach/en/s/Ab12",
        "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/solo.html#3x3%23123456789012345",
    ] {
        for error in [refusal(link), refusal(format!("Help me with {link} please"))] {
            assert!(error.kind() == ReadErrorKind::OnlyId && error.to_string().contains("long link"), "{link}");
        }
        check([
            (format!("{EASY}\n{link}\n{INKALA}"), vec![EASY, "!only an id", INKALA]),
            (format!("From {link}\n{EASY} {link}"), vec![EASY]),
        ]);
    }
}

#[test]
fn a_cut_link_or_save_is_refused() {
    for text in whole_links().into_iter().chain(whole_saves()) {
        assert_eq!(refusal(&text[..text.len() * 2 / 3]).kind(), ReadErrorKind::Damaged, "{text}");
    }
}

#[test]
fn other_sizes_are_named() {
    let six = json!({"size": 6, "grid": vec![vec![json!({}); 6]; 6]});
    for text in [six.to_string(), "2x3:a1b2c3d4e5f6i".to_owned(), coach("SCv7_32_", r#"{"gridSize": 6}"#)] {
        assert!(refusal(&text).to_string().contains("6×6"), "{text}");
    }
}

#[test]
fn what_would_unpack_to_too_much_is_refused() {
    let spaces = format!("{{\"size\": 9{}}}", " ".repeat(1_100_000));
    for text in [coach("SCv7_32_", &spaces), format!("f-puzzles.com/?load={}", lz_string(&spaces))] {
        assert_eq!(refusal(text).kind(), ReadErrorKind::TooLarge);
    }
}

#[test]
fn long_backups_keep_each_game_with_its_board() {
    let puzzles: Vec<Puzzle> =
        [played(), grid(INKALA).into(), grid(EASY).into()].into_iter().cycle().take(6000).collect();
    let games: String = puzzles.iter().map(|puzzle| open_sudoku_game(puzzle, 3) + "\n").collect();
    for text in [libre_sudoku(&puzzles, "Default9x9").to_string(), open_sudoku(&games)] {
        assert!(
            format::read(text.as_bytes()).into_iter().map(|record| record.unwrap().puzzle).eq(puzzles.iter().cloned())
        );
    }
}
