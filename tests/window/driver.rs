//! A window in a folder of its own, and the few things that a user can do to it.

use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::{Duration, Instant};

use eframe::egui::{
    Event, Key, MissingGlyphPolicy, Modifiers, OutputCommand, PointerButton, Pos2, Vec2, ViewportCommand, vec2,
};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};
use sudoku_calc::gui::{App, Environment};
use sudoku_calc::text::Language;
use tempfile::TempDir;

pub const CTRL: Modifiers = Modifiers::COMMAND;
pub const CTRL_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);
pub const NONE: Modifiers = Modifiers::NONE;
pub const BLANK: &str = ".................................................................................";

pub struct Window {
    pub harness: Harness<'static, Option<App>>,
    pub folder: Rc<TempDir>,
}

pub struct Start {
    pub folder: Rc<TempDir>,
    pub size: Vec2,
    pub language: Language,
    pub file: Option<PathBuf>,
}

impl Default for Start {
    fn default() -> Self {
        Self {
            folder: Rc::new(TempDir::new().unwrap()),
            size: vec2(940.0, 760.0),
            language: Language::English,
            file: None,
        }
    }
}

impl Start {
    pub fn with_settings(self, content: &str) -> Self {
        let settings = format!(r#"{{"format": "sudoku-calc-settings", "version": 1, "content": {content}}}"#);
        fs::write(self.folder.path().join("settings.json"), settings).unwrap();
        self
    }

    pub fn window(self) -> Window {
        let environment = Environment {
            settings_folder: Some(self.folder.path().to_owned()),
            recovery_folder: Some(self.folder.path().join("state")),
            language: self.language,
            file: self.file,
        };
        let show = move |ui: &mut eframe::egui::Ui, app: &mut Option<App>| match app {
            Some(app) => app.show(ui),
            // The fonts that it installs take effect in the next frame.
            None => *app = Some(App::new(ui.ctx(), environment.clone())),
        };
        let harness = Harness::builder().with_size(self.size).with_step_dt(0.1).build_ui_state(show, None);
        harness.ctx.set_missing_glyph_policy(MissingGlyphPolicy::Panic);
        let mut window = Window { harness, folder: self.folder };
        window.settle();
        window
    }
}

impl Window {
    pub fn new() -> Self {
        Start::default().window()
    }

    pub fn with(puzzle: &str) -> Self {
        let mut window = Self::new();
        window.paste(puzzle);
        window
    }

    /// Quits, and starts again with the same settings and recovery files.
    pub fn restart(mut self, file: Option<PathBuf>) -> Self {
        self.harness.state_mut().take().unwrap().shut_down();
        Start { folder: self.folder.clone(), file, ..Start::default() }.window()
    }

    /// Draws frames until `done`. The limit only keeps a broken test from hanging.
    pub fn until(&mut self, done: impl Fn(&Self) -> bool) {
        let started = Instant::now();
        self.harness.step();
        while !done(self) {
            assert!(started.elapsed() < Duration::from_secs(120), "still waiting, with {:#?}", self.texts());
            std::thread::sleep(Duration::from_millis(5));
            self.harness.step();
        }
    }

    pub fn settle(&mut self) -> &mut Self {
        for _ in 0..2 {
            self.until(|window| window.harness.state().as_ref().is_some_and(|app| !app.is_busy()));
        }
        self.harness.step();
        self
    }

    pub fn send(&mut self, event: Event) -> &mut Self {
        self.harness.event(event);
        self.settle()
    }

    pub fn type_in(&mut self, text: &str) -> &mut Self {
        self.send(Event::Text(text.to_owned()))
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.send(Event::Paste(text.to_owned()))
    }

    pub fn press(&mut self, modifiers: Modifiers, key: Key) -> &mut Self {
        self.harness.key_press_modifiers(modifiers, key);
        self.settle()
    }

    pub fn keys(&mut self, keys: &[Key]) -> &mut Self {
        keys.iter().fold(self, |window, &key| window.press(NONE, key))
    }

    /// The control whose name starts with `name`; an exact match first, and the topmost of several.
    pub fn control<'a>(&'a self, name: &'a str) -> Node<'a> {
        let starts = move |node: &Node<'_>| node.accesskit_node().label().is_some_and(|label| label.starts_with(name));
        let found = self.harness.query_all_by_label(name).next_back();
        let found = found.or_else(|| self.harness.query_all_by_label_contains(name).rfind(starts));
        found.unwrap_or_else(|| panic!("no {name:?} among {:#?}", self.texts()))
    }

    pub fn click(&mut self, name: &str) -> &mut Self {
        self.control(name).click();
        self.settle()
    }

    /// Presses and releases a button of the mouse at a point.
    pub fn click_at(&mut self, pos: Pos2, button: PointerButton, modifiers: Modifiers) -> &mut Self {
        self.harness.hover_at(pos);
        for pressed in [true, false] {
            self.harness.event(Event::PointerButton { pos, button, pressed, modifiers });
        }
        self.settle()
    }

    /// The middle of a cell such as `r1c2`.
    pub fn centre(&self, cell: &str) -> Pos2 {
        self.harness.get_by_label(&self.name_of(cell)).rect().center()
    }

    /// All that a screen reader says of a cell such as `r1c2`.
    pub fn name_of(&self, cell: &str) -> String {
        self.cells().into_iter().find(|name| short(name) == cell).unwrap()
    }

    /// Drags the mouse over cells, which are named with blanks between.
    pub fn drag(&mut self, cells: &str) -> &mut Self {
        let places: Vec<Pos2> = cells.split(' ').map(|cell| self.centre(cell)).collect();
        let button =
            |pos, pressed| Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: NONE };
        self.send(Event::PointerMoved(places[0])).send(button(places[0], true));
        for &place in &places[1..] {
            self.send(Event::PointerMoved(place));
        }
        self.send(button(places[places.len() - 1], false))
    }

    /// Presses the arrows that `path` names with `<`, `>`, `^` and `v`.
    pub fn arrows(&mut self, held: Modifiers, path: &str) -> &mut Self {
        let keys = [Key::ArrowLeft, Key::ArrowRight, Key::ArrowUp, Key::ArrowDown];
        path.chars().fold(self, |window, step| window.press(held, keys["<>^v".find(step).unwrap()]))
    }

    /// Picks an item of the menu of sizes and kinds.
    pub fn choose(&mut self, path: &[&str]) -> &mut Self {
        let title = self.texts().into_iter().find(|text| text.contains('×') && text.contains(' ')).unwrap();
        self.click(&title).menu(path)
    }

    /// What Copy puts on the clipboard, without the size if that is 9×9.
    pub fn copy(&mut self) -> String {
        self.harness.event(Event::Copy);
        self.copied().trim_start_matches(".Shape~9x9").to_owned()
    }

    /// The cells that are selected, or lit with this description, as `r1c2`.
    pub fn cells_that_are(&self, state: &str) -> Vec<String> {
        let nodes = self.harness.root().children_recursive().map(|node| node.accesskit_node());
        let found = nodes.filter(|node| match state {
            "selected" => node.is_selected() == Some(true),
            _ => node.description().is_some_and(|text| text.contains(state)),
        });
        let mut names: Vec<String> =
            found.filter_map(|node| node.label()).filter(|name| is_cell(name)).map(|name| short(&name)).collect();
        names.sort();
        names
    }

    pub fn menu(&mut self, path: &[&str]) -> &mut Self {
        path.iter().fold(self, |window, name| window.click(name))
    }

    /// Every name and text in the window, cells aside.
    pub fn texts(&self) -> Vec<String> {
        self.all_texts().filter(|text| !is_cell(text)).collect()
    }

    fn all_texts(&self) -> impl Iterator<Item = String> {
        let nodes = self.harness.root().children_recursive().map(|node| node.accesskit_node());
        let nodes = nodes.filter(|node| node.role() != eframe::egui::Role::TextRun);
        nodes.filter_map(|node| node.label().or(node.value())).collect::<Vec<_>>().into_iter()
    }

    pub fn says(&self, text: &str) -> bool {
        self.texts().iter().any(|shown| shown.contains(text))
    }

    #[track_caller]
    pub fn expect(&mut self, text: &str) -> &mut Self {
        assert!(self.says(text), "no {text:?} among {:#?}", self.texts());
        self
    }

    #[track_caller]
    pub fn expect_no(&mut self, text: &str) -> &mut Self {
        assert!(!self.says(text), "{text:?} among {:#?}", self.texts());
        self
    }

    /// The cells' names, in reading order.
    pub fn cells(&self) -> Vec<String> {
        let mut cells: Vec<String> = self.all_texts().filter(|text| is_cell(text)).collect();
        cells.sort_by_key(|name| place_in(name));
        assert!((4..=16).any(|side| side * side == cells.len()));
        cells
    }

    /// The cells whose names have this remark, as `r1c2`.
    pub fn marked(&self, remark: &str) -> Vec<String> {
        let cells = self.cells().into_iter().filter(|name| name.contains(remark));
        cells.map(|name| short(&name)).collect()
    }

    /// The digits that are named as "clue", "your digit" or "solved", on one line.
    pub fn digits(&self, kinds: &[&str]) -> String {
        let digit =
            |name: &String| kinds.iter().find_map(|kind| name.split_once(&format!(", {kind} "))?.1.chars().next());
        self.cells().iter().map(|name| digit(name).unwrap_or('.')).collect()
    }

    pub fn clues(&self) -> String {
        self.digits(&["clue"])
    }

    pub fn shown(&self) -> String {
        self.digits(&["clue", "your digit", "solved"])
    }

    pub fn focused(&self) -> String {
        let focused = self.harness.root().children_recursive().find(Node::is_focused);
        focused.and_then(|node| node.accesskit_node().label()).unwrap_or_default()
    }

    /// What the queued events put on the clipboard.
    pub fn copied(&mut self) -> String {
        self.harness.step();
        let commands = &self.harness.output().platform_output.commands;
        let text = commands.iter().find_map(|command| match command {
            OutputCommand::CopyText(text) => Some(text.clone()),
            _ => None,
        });
        text.expect("nothing was copied")
    }

    /// Whether the last frame asked this of the system's window.
    pub fn asks_for(&self, command: &ViewportCommand) -> bool {
        self.harness.output().viewport_output.values().any(|viewport| viewport.commands.contains(command))
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        fs::write(self.path(name), content).unwrap();
        self.path(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The file name that the path field offers.
    pub fn offered(&self) -> String {
        let path = self.harness.get_by_label("Path of the file").value().unwrap();
        Path::new(&path).file_name().unwrap().to_string_lossy().into_owned()
    }

    /// Answers the path field with a file in the window's folder.
    pub fn answer(&mut self, name: &str) -> &mut Self {
        self.name_file(name);
        self.settle()
    }

    pub fn name_file(&mut self, name: &str) {
        let path = self.path(name);
        self.expect("no file dialog").press(CTRL, Key::A).type_in(path.to_str().unwrap());
        self.harness.key_press(Key::Enter);
    }

    pub fn open(&mut self, name: &str, content: impl AsRef<[u8]>) -> &mut Self {
        self.write(name, content);
        self.press(CTRL, Key::O).answer(name)
    }
}

/// The row and the column in a cell's name.
fn place_in(name: &str) -> Option<(u8, u8)> {
    let (row, rest) = name.strip_prefix("Row ")?.split_once(", column ")?;
    Some((row.parse().ok()?, rest.split_once(", ")?.0.parse().ok()?))
}

fn short(name: &str) -> String {
    place_in(name).map(|(row, column)| format!("r{row}c{column}")).unwrap()
}

fn is_cell(text: &str) -> bool {
    place_in(text).is_some()
}

/// `start` as the beginning of a grid that is otherwise blank.
pub fn padded(start: &str) -> String {
    format!("{start:.<81}")
}
