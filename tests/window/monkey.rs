//! Thousands of random keys, clicks, pastes and undos.

use eframe::egui::{Event, Key, Modifiers, PointerButton, Role, Vec2, pos2, vec2};
use egui_kittest::kittest::NodeT;
use fastrand::Rng;

use crate::common::{EASY, INKALA};
use crate::driver::{BLANK, CTRL, CTRL_SHIFT, NONE, Start, Window};

const KEYS: &[(Modifiers, &[Key])] = &[
    (NONE, &[Key::ArrowLeft, Key::ArrowRight, Key::ArrowUp, Key::ArrowDown, Key::Home, Key::End, Key::Tab]),
    (NONE, &[Key::Enter, Key::Space, Key::Backspace, Key::Delete, Key::Escape, Key::Escape, Key::F10]),
    (NONE, &[Key::H, Key::H, Key::H, Key::C, Key::M, Key::P, Key::F5, Key::PageUp, Key::PageDown]),
    (CTRL, &[Key::Z, Key::Z, Key::Z, Key::Y, Key::N, Key::Enter, Key::G, Key::S, Key::P]),
    (NONE, &[Key::A, Key::B, Key::G, Key::K, Key::L, Key::Q, Key::W, Key::D, Key::F, Key::N, Key::X]),
    (Modifiers::SHIFT, &[Key::ArrowDown, Key::ArrowRight, Key::H, Key::Q, Key::F10]),
    (CTRL, &[Key::Num1, Key::Num4, Key::A, Key::R, Key::B]),
    (CTRL_SHIFT, &[Key::Z]),
];

fn has(window: &Window, role: Role) -> bool {
    window.harness.root().children_recursive().any(|node| node.accesskit_node().role() == role)
}

/// The names of the cells, in any language.
fn board(window: &Window) -> Vec<String> {
    let names = window.harness.root().children_recursive().filter_map(|node| node.accesskit_node().label());
    names.filter(|name| name.starts_with("Row ") || name.starts_with('第')).collect()
}

/// If a menu or a dialog is open, presses keys that would change the grid, and sees that none does. True if one was.
fn try_to_reach_the_grid(window: &mut Window, random: &mut Rng) -> bool {
    window.harness.run_steps(2);
    let is_covered = has(window, Role::Menu) || window.harness.ctx.memory(|memory| memory.top_modal_layer().is_some());
    let is_changing = window.harness.state().as_ref().unwrap().is_busy() || has(window, Role::Slider);
    if !is_covered || is_changing {
        return false;
    }
    let before = board(window);
    window.harness.event(Event::Text(random.digit(10).into()));
    window.harness.event(Event::Paste(INKALA.to_owned()));
    [Key::Delete, Key::Backspace, Key::F5, Key::PageDown, Key::H]
        .into_iter()
        .for_each(|key| window.harness.key_press(key));
    [Key::Z, Key::N].into_iter().for_each(|key| window.harness.key_press_modifiers(CTRL, key));
    assert_eq!(board(window.settle()), before, "a key reached the grid");
    true
}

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
            let from = if has(window, Role::Menu) { controls.len().saturating_sub(12) } else { 0 };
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
    while has(window, Role::TextInput)
        && ["Path of the file", "文件路径", "檔案路徑"].iter().any(|label| window.says(label))
    {
        window.harness.key_press(Key::Escape);
        window.harness.run_steps(2);
    }
}

#[test]
fn random_use_never_panics_reaches_no_grid_under_a_menu_and_undoes_back_to_the_start() {
    for (seed, size) in [(1, vec2(940.0, 660.0)), (2, vec2(640.0, 480.0)), (3, vec2(1400.0, 900.0))] {
        const ACTIONS: usize = 1200;
        let start = Start { size, ..Start::default() };
        // Files are offered beside the latest one, so this keeps them out of the real home folder.
        let settings = serde_json::json!({"recent": [start.folder.path().join("latest.json")]});
        let mut window = start.with_settings(&settings.to_string()).window();
        let mut random = Rng::with_seed(seed);
        let (mut tries, mut next_try) = (0, 0);
        for action in 0..ACTIONS {
            act(&mut window, &mut random, size);
            if action >= next_try && action % 3 == 0 && try_to_reach_the_grid(&mut window, &mut random) {
                (tries, next_try) = (tries + 1, action + 60);
            }
        }
        assert!(tries > 5, "seed {seed} seldom had a menu or a dialog open");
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
