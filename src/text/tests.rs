use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_bundle::FluentResource;

use super::{Language, Value, catalog, message};
use crate::grid::{Cell, CellSet, DigitSet};

fn is_name_char(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '-' || c == '_'
}

fn leading_name(text: &str) -> &str {
    text.split(|c| !is_name_char(c)).next().unwrap()
}

/// Each message of a language, with the variables that it uses.
fn messages(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let mut messages: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
    let mut current = "";
    for line in catalog::source(language).lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with(|c: char| c.is_ascii_alphabetic()) {
            current = leading_name(line);
            assert!(messages.insert(current, BTreeSet::new()).is_none(), "{current} stands twice in {language:?}");
        }
        messages.get_mut(current).unwrap().extend(line.split('$').skip(1).map(leading_name));
    }
    messages
}

/// The name in every use of `message!` under `folder`.
fn names_in_source(folder: &Path, names: &mut BTreeSet<String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            names_in_source(&path, names);
        } else if !path.ends_with("text/tests.rs") {
            let source = fs::read_to_string(path).unwrap();
            let code: String = source.lines().map(str::trim).filter(|line| !line.starts_with("//")).collect();
            names.extend(code.split("message!(\"").skip(1).map(|rest| leading_name(rest).to_owned()));
        }
    }
}

#[test]
fn every_catalog_parses() {
    for &language in Language::ALL {
        let errors = FluentResource::try_new(catalog::source(language).to_owned()).err().map(|(_, errors)| errors);
        assert_eq!(errors, None, "{language:?}");
    }
}

#[test]
fn every_language_has_just_the_messages_that_the_code_uses() {
    let mut used = BTreeSet::new();
    names_in_source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &mut used);
    for &language in Language::ALL {
        let present: BTreeSet<String> = messages(language).into_keys().map(str::to_owned).collect();
        assert_eq!(used.difference(&present).collect::<Vec<_>>(), [""; 0], "missing in {language:?}");
        assert_eq!(present.difference(&used).collect::<Vec<_>>(), [""; 0], "unused in {language:?}");
    }
}

#[test]
fn translations_use_no_variable_that_english_lacks() {
    let mut english = messages(Language::English);
    english.get_mut("large-number").unwrap().extend(["myriads", "of_myriads"]);
    for &language in Language::ALL {
        for (name, variables) in messages(language) {
            assert!(variables.is_subset(&english[name]), "{name} in {language:?} uses {variables:?}");
        }
    }
}

#[test]
fn chinese_sets_no_space_between_a_character_and_a_numeral() {
    const NUMBERS: [&str; 12] =
        ["count", "number", "digit", "digits", "line", "row", "column", "most", "found", "size", "from", "to"];
    let is_han = |c: char| ('\u{3400}'..='\u{9fff}').contains(&c);
    for language in [Language::SimplifiedChinese, Language::TraditionalChinese] {
        let source = NUMBERS
            .iter()
            .fold(catalog::source(language).to_owned(), |text, name| text.replace(&format!("{{ ${name} }}"), "1"));
        let has_gap = |line: &&str| {
            Vec::from_iter(line.chars()).windows(3).any(|three| match *three {
                [before, ' ', after] => {
                    (is_han(before) && after.is_ascii_digit()) || (before.is_ascii_digit() && is_han(after))
                }
                _ => false,
            })
        };
        assert_eq!(Vec::from_iter(source.lines().filter(has_gap)), [""; 0], "{language:?}");
    }
}

#[cfg(feature = "print")]
#[test]
fn our_fonts_have_a_glyph_for_every_character_of_every_message() {
    use skrifa::{FontRef, MetadataProvider};

    use super::fonts;

    for &language in Language::ALL {
        for latin in [fonts::REGULAR, fonts::BOLD] {
            let maps = [latin, fonts::chinese(language)[0]].map(|font| FontRef::new(font).unwrap().charmap());
            let drawn = |&c: &char| c == '\n' || maps.iter().any(|map| map.map(c).is_some());
            let missing: BTreeSet<char> = catalog::source(language).chars().filter(|c| !drawn(c)).collect();
            assert!(missing.is_empty(), "{language:?} lacks {missing:?}; run assets/fonts/subset.sh");
        }
    }
}

#[test]
fn lists_are_joined_as_the_language_does() {
    let say = |value: Value, language| message!("list-or", most = value, last = "-").text(language);
    let digits = DigitSet::from_bits(0b1101);
    assert_eq!(say(digits.into(), Language::English), "1, 3 and 4 or -");
    assert_eq!(say(Value::any_of(digits), Language::SimplifiedChinese), "1、3或4或-");
    assert_eq!(say(CellSet::only(Cell::LAST).into(), Language::English), "row 9, column 9 or -");
    assert_eq!(
        say(CellSet::from_bits(7).into(), Language::English),
        "row 1, column 1; row 1, column 2 and row 1, column 3 or -"
    );
}

#[test]
fn locales_choose_a_script() {
    use Language::{English, SimplifiedChinese, TraditionalChinese};
    let cases = [
        ("en-GB", Some(English)),
        ("zh", Some(SimplifiedChinese)),
        ("zh_CN.UTF-8", Some(SimplifiedChinese)),
        ("zh-Hans-HK", Some(SimplifiedChinese)),
        ("zh_TW", Some(TraditionalChinese)),
        ("zh-Hant-CN", Some(TraditionalChinese)),
        ("C.UTF-8", Some(English)),
        ("POSIX", Some(English)),
        ("de-DE", None),
        ("", None),
    ];
    for (locale, language) in cases {
        assert_eq!(Language::from_locale(locale), language, "{locale}");
    }
}
