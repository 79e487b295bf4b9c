//! The three languages, and the smallest and a very large window. A missing glyph panics.

use eframe::egui::{Key, Rect, vec2};
use sudoku_calc::text::Language;

use crate::common::EASY;
use crate::driver::{CTRL, Start, Window};

#[test]
fn the_language_follows_the_system_until_the_menu_changes_it() {
    let mut window = Start { language: Language::SimplifiedChinese, ..Start::default() }.window();
    window.paste(EASY).expect("唯一解").menu(&["视图", "繁體中文"]).expect("個提示數");
    window.restart(None).expect("個提示數").menu(&["檢視", "English"]).expect("One solution");
}

#[test]
fn chinese_windows_have_no_english_in_verdicts_hints_suggestions_or_errors() {
    let expect_chinese = |window: &mut Window| {
        for text in window.texts() {
            assert!(!text.as_bytes().windows(3).any(|word| word.iter().all(u8::is_ascii_lowercase)), "{text}");
        }
    };
    for language in [Language::SimplifiedChinese, Language::TraditionalChinese] {
        let mut window = Start { language, ..Start::default() }.window();
        expect_chinese(window.type_in("11"));
        expect_chinese(window.press(CTRL, Key::N).keys(&[Key::F5]));
        expect_chinese(window.paste(&format!("{}4", &EASY[..80])));
        window.paste(EASY);
        (0..3).for_each(|_| expect_chinese(window.keys(&[Key::H])));
        expect_chinese(window.paste(&EASY[..80]));
    }
}

#[test]
fn the_grid_and_the_main_controls_fit_without_overlap_at_any_size() {
    for size in [vec2(640.0, 480.0), vec2(640.0, 1000.0), vec2(1920.0, 480.0), vec2(3840.0, 2160.0)] {
        let mut window = Start { size, ..Start::default() }.window();
        window.paste(EASY);
        let names =
            ["Row 1, column 1", "Row 1, column 9", "Row 9, column 9", "Solve", "Hint", "Clear", "Centre", "9", "Why?"];
        let rects: Vec<Rect> = names.iter().map(|name| window.control(name).rect()).collect();
        for (index, rect) in rects.iter().enumerate() {
            assert!(Rect::from_min_size(Default::default(), size).contains_rect(*rect), "{} at {size}", names[index]);
            assert!(!rects[..index].iter().any(|other| other.intersects(*rect)), "{} at {size}", names[index]);
        }
    }
}
