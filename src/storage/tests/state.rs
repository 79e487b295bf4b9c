use std::fs;
use std::path::Path;
use std::time::Duration;

use tempfile::tempdir;

use crate::explain::{Technique, TechniqueSet};
use crate::puzzle::Collection;
use crate::solver::Engine;
use crate::storage::recovery::{self, Recovered, State};
use crate::storage::settings::{self, Opened};
use crate::storage::{Fingerprint, Settings, Theme};
use crate::text::Language;

impl State for String {
    fn holds_only_classics(&self) -> bool {
        true
    }

    fn shelved(&self) -> Vec<(Fingerprint, Option<&Collection>)> {
        Vec::new()
    }
}

fn start(folder: &Path) -> Recovered<String> {
    recovery::start(folder, Box::new(|error| panic!("{error}"))).unwrap()
}

fn open(folder: &Path) -> Opened {
    settings::open(folder, Box::new(|error| panic!("{error}")))
}

#[test]
fn the_last_state_is_there_at_the_next_start() {
    let folder = tempdir().unwrap();
    let Recovered { writer: recovery, states, .. } = start(folder.path());
    assert!(states.is_empty());
    (1..=100).for_each(|number| recovery.write(number.to_string()));
    drop(recovery);
    assert_eq!(start(folder.path()).states, ["100"]);
}

#[test]
fn two_windows_keep_apart_and_the_next_start_finds_both() {
    let folder = tempdir().unwrap();
    let first = start(folder.path()).writer;
    first.write("first".into());
    let Recovered { writer: second, states, .. } = start(folder.path());
    assert!(states.is_empty());
    second.write("second".into());
    drop((first, second));

    // A start that writes nothing loses nothing.
    drop(start(folder.path()));
    let Recovered { writer: third, mut states, .. } = start(folder.path());
    states.sort();
    assert_eq!(states, ["first", "second"]);
    third.write("both".into());
    drop(third);
    assert_eq!(start(folder.path()).states, ["both"]);
}

#[test]
fn a_damaged_file_is_set_aside_and_a_newer_one_is_left_alone() {
    let folder = tempdir().unwrap();
    let newer = r#"{"format": "sudoku-calc-recovery", "version": 99}"#;
    fs::write(folder.path().join("recovery-0.json"), newer).unwrap();
    fs::write(folder.path().join("recovery-1.json"), "{\"form").unwrap();
    let Recovered { writer: recovery, set_aside, .. } = start(folder.path());
    recovery.write("mine".into());
    drop(recovery);
    assert_eq!(fs::read_to_string(&set_aside[0]).unwrap(), "{\"form");
    assert_eq!(fs::read_to_string(folder.path().join("recovery-0.json")).unwrap(), newer);
    assert_eq!(start(folder.path()).states, ["mine"]);
}

#[test]
fn settings_of_version_1_open_whole_and_are_written_back_the_same() {
    let folder = tempdir().unwrap();
    let fixture = include_str!("../../../tests/fixtures/state/settings-v1.json");
    fs::write(folder.path().join("settings.json"), fixture).unwrap();
    let Opened { writer, settings, .. } = open(folder.path());
    let expected = Settings {
        language: Some(Language::TraditionalChinese),
        theme: Theme::Dark,
        engine: Engine::Dlx,
        timeout: Duration::from_secs(60),
        simplest_first: false,
        avoided: TechniqueSet::EMPTY,
        recent: vec!["puzzles/monday.json".into()],
        ..Settings::default()
    };
    assert_eq!(settings, expected);
    fs::remove_file(folder.path().join("settings.json")).unwrap();
    writer.unwrap().write(settings);
    assert_eq!(open(folder.path()).settings, expected);
}

#[test]
fn switched_off_techniques_are_kept_by_name_and_an_unknown_one_costs_nothing() {
    let folder = tempdir().unwrap();
    let content = r#"{"avoided_techniques": ["X-wing", "Kraken", "Sue de Coq"]}"#;
    let text = format!(r#"{{"format": "sudoku-calc-settings", "version": 1, "content": {content}}}"#);
    fs::write(folder.path().join("settings.json"), text).unwrap();
    let Opened { writer, settings, .. } = open(folder.path());
    assert_eq!(settings.avoided, TechniqueSet::from_iter([Technique::XWing, Technique::SueDeCoq]));
    fs::remove_file(folder.path().join("settings.json")).unwrap();
    writer.unwrap().write(settings.clone());
    assert_eq!(open(folder.path()).settings, settings);
}

#[test]
fn an_unknown_setting_or_a_byte_order_mark_costs_nothing() {
    let folder = tempdir().unwrap();
    let content = r#"{"language": "tlh", "theme": "sepia", "engine": "dlx", "timeout_seconds": -1, "more": 1}"#;
    let text = format!(r#"{{"format": "sudoku-calc-settings", "version": 1, "content": {content}}}"#);
    fs::write(folder.path().join("settings.json"), format!("\u{feff}{text}\r\n")).unwrap();
    assert_eq!(open(folder.path()).settings, Settings { engine: Engine::Dlx, ..Settings::default() });
}
