//! Thousands of random keys, clicks, pastes and undos.

use eframe::egui::{Event, Key, Modifiers, PointerButton, Vec2, pos2, vec2};
use egui_kittest::kittest::NodeT;
use fastrand::Rng;

use crate::common::{EASY, INKALA};
use crate::driver::{BLANK, CTRL, CTRL_SHIFT, NONE, Start, Window};

const KEYS: &[(Modifiers, &[Key])] = &[
    (NONE, &[Key::ArrowLeft, Key::ArrowRight, Key::ArrowUp, Key::ArrowDown, Key::Home, Key::End, Key::Tab]),
    (NONE, &[Key::Enter, Key::Space, Key::Backspace, Key::Delete, Key::Escape, Key::Escape, Key::F10]),
    (NONE, &[Key::H, Key::H, Key::H, Key::C, Key::M, Key::P, Key::F5, Key::PageUp, Key::PageDown]),
    (CTRL, &[Key::Z, Key::Z, Key::Z, Key::Y, Key::N, Key::Enter, Key::G, Key::S, Key::P]),
    (CTRL_SHIFT, &[Key::Z]),
];

fn act(window: &mut Window, random: &mut Rng, size: Vec2) {
    let harness = &window.harness;
    match random.u8(..20) {
        0..4 => {
            harness.event(Event::Text(random.choice("1234567890. ５x".chars().collect::<Vec<_>>()).unwrap().into()))
        }
        4..11 => {
            let &(modifiers, keys) = random.choice(KEYS).unwrap();
            harness.key_press_modifiers(modifiers, *random.choice(keys).unwrap());
        }
        11..13 => {
            let pos = pos2(random.f32() * size.x, random.f32() * size.y);
            harness.hover_at(pos);
            for pressed in [true, false] {
                harness.event(Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: NONE });
            }
        }
        13..19 => {
            let is_control = |node: &egui_kittest::Node<'_>| {
                let node = node.accesskit_node();
                eframe::egui::accessibility::is_input(node.role())
                    && node.label().is_some_and(|name| !name.starts_with("Row "))
            };
            let controls: Vec<_> = harness.root().children_recursive().filter(is_control).collect();
            // An open menu's items come last, and deserve most of the clicks.
            let from = if harness.ctx.any_popup_open() { controls.len().saturating_sub(12) } else { 0 };
            controls[random.usize(from..controls.len())].click();
        }
        _ => {
            let mut slipped = EASY.to_owned().into_bytes();
            slipped[random.usize(..81)] = random.u8(b'0'..=b'9');
            let slipped = String::from_utf8(slipped).unwrap();
            let texts =
                [EASY, EASY, &slipped, &format!("{EASY}\n{INKALA}\n{slipped}"), &EASY[..random.usize(..81)], "[[1,"];
            harness.event(Event::Paste((*random.choice(&texts).unwrap()).to_owned()));
        }
    }
    window.harness.step();
    // Nothing is written to a path that was typed at random.
    while window
        .harness
        .root()
        .children_recursive()
        .any(|node| node.accesskit_node().role() == eframe::egui::Role::TextInput)
        && ["Path of the file", "文件路径", "檔案路徑"].iter().any(|label| window.says(label))
    {
        window.harness.key_press(Key::Escape);
        window.harness.run_steps(2);
    }
}

#[test]
fn random_use_never_panics_and_undoes_back_to_the_start() {
    for (seed, size) in [(1, vec2(940.0, 660.0)), (2, vec2(640.0, 480.0)), (3, vec2(1400.0, 900.0))] {
        const ACTIONS: usize = 1200;
        let start = Start { size, ..Start::default() };
        // Files are offered beside the latest one, so this keeps them out of the real home folder.
        let settings = serde_json::json!({"recent": [start.folder.path().join("latest.json")]});
        let mut window = start.with_settings(&settings.to_string()).window();
        let mut random = Rng::with_seed(seed);
        (0..ACTIONS).for_each(|_| act(&mut window, &mut random, size));
        // Twice, since a dialog may still have been on its way the first time.
        for _ in 0..2 {
            (0..8).for_each(|_| window.harness.key_press(Key::Escape));
            window.press(CTRL, Key::N);
        }

        let undo = Event::Key { key: Key::Z, physical_key: None, pressed: true, repeat: false, modifiers: CTRL };
        window.harness.input_mut().events.extend(vec![undo; 2 * ACTIONS]);
        window.settle().harness.event(Event::Copy);
        assert_eq!(window.copied(), BLANK, "seed {seed}");
    }
}
