//! Our own time for one frame: layout, painting and tessellation, without the graphics card.

use std::collections::BTreeMap;
use std::time::Instant;

use eframe::egui::{Context, Event, Key, Modifiers, Pos2, RawInput, Rect, vec2};
use serde_json::json;
use sudoku_calc::grid::{Candidates, Cell};
use sudoku_calc::gui::{App, Environment};

use crate::common::{EASY, INKALA, grid};

const FRAMES: usize = 500;

/// Inkala's puzzle with every candidate marked, and a colour on every cell and mark.
fn crowded_game() -> String {
    let candidates = Candidates::of(&grid(INKALA));
    let marks: BTreeMap<String, String> = Cell::all()
        .map(|cell| (cell.to_string(), candidates[cell].iter().map(|digit| digit.to_char()).collect()))
        .collect();
    let of_marks = Cell::all().flat_map(|cell| candidates[cell].iter().map(move |digit| format!("{cell}:{digit}")));
    let names = ["orange", "blue", "green", "yellow", "pink", "violet"].into_iter().cycle();
    let colours: BTreeMap<String, &str> = Cell::all().map(|cell| cell.to_string()).chain(of_marks).zip(names).collect();
    json!({"format": "sudoku-calc", "version": 1, "clues": INKALA, "marks": marks, "colours": colours}).to_string()
}

/// Milliseconds for each frame after `events`, sorted. Each of those frames gets `each_frame`.
/// A screen reader is listening, which costs more.
fn times(events: Vec<Event>, each_frame: &[Event]) -> Vec<f64> {
    let context = Context::default();
    context.enable_accesskit();
    let mut app = App::new(&context, Environment::default());
    let mut frame = |events: Vec<Event>| {
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(940.0, 660.0)));
        let started = Instant::now();
        let mut output = context.run_ui(RawInput { screen_rect, events, ..RawInput::default() }, |ui| app.show(ui));
        std::hint::black_box(context.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point));
        output.textures_delta.clear();
        (started.elapsed().as_secs_f64() * 1e3, app.is_busy())
    };
    for event in events {
        frame(vec![event]);
        // The rating of a long list goes on while its frames are timed.
        let started = Instant::now();
        while frame(Vec::new()).1 && started.elapsed().as_secs() < 5 {}
    }
    frame(Vec::new());
    let mut times: Vec<f64> = (0..FRAMES).map(|_| frame(each_frame.to_vec()).0).collect();
    times.sort_by(f64::total_cmp);
    times
}

pub fn measure() {
    let press = |modifiers, key| Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers };
    let aids = vec![Event::Paste(crowded_game()), press(Modifiers::NONE, Key::B), press(Modifiers::ALT, Key::Num4)];
    let proof = vec![Event::Paste(INKALA.into()), press(Modifiers::NONE, Key::S)];
    println!("frame\tmedian ms\tslowest ms\tover the first");
    let mut first: Option<f64> = None;
    let list = vec![Event::Paste(format!("{EASY}\n").repeat(1_000_000)), press(Modifiers::COMMAND, Key::L)];
    let page_down = [press(Modifiers::NONE, Key::PageDown)];
    let scenes: [(&str, Vec<Event>, &[Event]); 4] = [
        ("empty grid", Vec::new(), &[]),
        ("all marks and colours", aids, &[]),
        ("a proof", proof, &[]),
        ("paging through a million puzzles", list, &page_down),
    ];
    for (name, events, each_frame) in scenes {
        let times = times(events, each_frame);
        let (median, slowest) = (times[FRAMES / 2], times[FRAMES - 1]);
        println!("{name}\t{median:.2}\t{slowest:.2}\t{:.1}", median / *first.get_or_insert(median));
    }
}
