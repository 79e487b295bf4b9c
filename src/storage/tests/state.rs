use std::fs;
use std::path::Path;
use std::time::Duration;

use tempfile::tempdir;

use crate::solver::Engine;
use crate::storage::recovery::Recovered;
use crate::storage::{Recovery, Settings, SettingsFile, Theme};
use crate::text::Language;

fn start(folder: &Path) -> (Recovery<String>, Recovered<String>) {
    Recovery::start(folder, |error| panic!("{error}")).unwrap()
}

#[test]
fn the_last_state_is_there_at_the_next_start() {
    let folder = tempdir().unwrap();
    let (recovery, found) = start(folder.path());
    assert!(found.states.is_empty());
    (1..=100).for_each(|number| recovery.keep(number.to_string()));
    drop(recovery);
    assert_eq!(start(folder.path()).1.states, ["100"]);
}

#[test]
fn two_windows_keep_apart_and_the_next_start_finds_both() {
    let folder = tempdir().unwrap();
    let (first, _) = start(folder.path());
    first.keep("first".into());
    let (second, found) = start(folder.path());
    assert!(found.states.is_empty());
    second.keep("second".into());
    drop((first, second));

    // A start that writes nothing loses nothing.
    drop(start(folder.path()));
    let (third, mut found) = start(folder.path());
    found.states.sort();
    assert_eq!(found.states, ["first", "second"]);
    third.keep("both".into());
    drop(third);
    assert_eq!(start(folder.path()).1.states, ["both"]);
}

#[test]
fn a_damaged_file_is_set_aside_and_a_newer_one_is_left_alone() {
    let folder = tempdir().unwrap();
    let newer = r#"{"format": "sudoku-calc-recovery", "version": 99}"#;
    fs::write(folder.path().join("recovery-0.json"), newer).unwrap();
    fs::write(folder.path().join("recovery-1.json"), "{\"form").unwrap();
    let (recovery, found) = start(folder.path());
    recovery.keep("mine".into());
    drop(recovery);
    assert_eq!(fs::read_to_string(&found.set_aside[0]).unwrap(), "{\"form");
    assert_eq!(fs::read_to_string(folder.path().join("recovery-0.json")).unwrap(), newer);
    assert_eq!(start(folder.path()).1.states, ["mine"]);
}

#[test]
fn settings_of_version_1_open_whole_and_are_written_back_the_same() {
    let folder = tempdir().unwrap();
    let fixture = include_str!("../../../tests/fixtures/state/settings-v1.json");
    fs::write(folder.path().join("settings.json"), fixture).unwrap();
    let (file, settings, _) = SettingsFile::open(folder.path());
    let expected = Settings {
        language: Some(Language::TraditionalChinese),
        theme: Theme::Dark,
        engine: Engine::Dlx,
        timeout: Duration::from_secs(60),
        recent: vec!["puzzles/monday.json".into()],
    };
    assert_eq!(settings, expected);
    file.save(&settings).unwrap();
    assert_eq!(SettingsFile::open(folder.path()).1, expected);
}

#[test]
fn an_unknown_setting_costs_no_other() {
    let folder = tempdir().unwrap();
    let content = r#"{"language": "tlh", "theme": "sepia", "engine": "dlx", "timeout_seconds": -1, "more": 1}"#;
    let text = format!(r#"{{"format": "sudoku-calc-settings", "version": 1, "content": {content}}}"#);
    fs::write(folder.path().join("settings.json"), text).unwrap();
    assert_eq!(SettingsFile::open(folder.path()).1, Settings { engine: Engine::Dlx, ..Settings::default() });
}
