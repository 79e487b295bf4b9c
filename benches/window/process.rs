//! The real program under Xvfb: its start, idle time and memory.

use std::fs;
use std::thread::sleep;
use std::time::{Duration, Instant};

use image::imageops::FilterType;
use sudoku_calc::print::{self, Format, Options};

use crate::common::{INKALA, grid};
use crate::screen::Screen;

const PROGRAM: &str = env!("CARGO_BIN_EXE_sudoku-calc");
const PHOTOS: usize = 30;
const STARTS: usize = 9;
const IDLE: Duration = Duration::from_secs(5);

/// The time that all of a process's threads have spent on a CPU.
fn cpu_time(pid: u32) -> Duration {
    let threads = fs::read_dir(format!("/proc/{pid}/task")).expect("the program has ended").flatten();
    let stats = threads.filter_map(|thread| fs::read_to_string(thread.path().join("schedstat")).ok());
    stats.filter_map(|stat| stat.split(' ').next()?.parse().ok()).map(Duration::from_nanos).sum()
}

fn megabytes(pid: u32, field: &str) -> f64 {
    let status = fs::read_to_string(format!("/proc/{pid}/status")).expect("the program has ended");
    let kilobytes = status.lines().find_map(|line| line.strip_prefix(field)?.split_whitespace().next()?.parse().ok());
    kilobytes.unwrap_or(f64::NAN) / 1024.0
}

pub fn compare_with_peers() {
    let screen = Screen::start();
    let peers = std::env::args().skip(1).filter(|argument| !argument.starts_with("--"));
    println!("program\tstart ms\tover ours\tidle CPU ms in {IDLE:?}\tresident MB\tof which its own\tfile MB");
    let mut ours: Option<f64> = None;
    for program in [PROGRAM.to_owned()].into_iter().chain(peers) {
        // eframe shows its window only once the first frame is drawn, so having the focus comes after that.
        let time_a_start = |_| {
            let started = Instant::now();
            let _running = screen.run(&mut screen.command(&program));
            started.elapsed().as_secs_f64() * 1e3
        };
        let mut starts: Vec<f64> = (0..STARTS).map(time_a_start).collect();
        starts.sort_by(f64::total_cmp);
        let start = starts[STARTS / 2];

        let running = screen.run(&mut screen.command(&program));
        let pid = running.0.id();
        sleep(Duration::from_secs(3));
        let before = cpu_time(pid);
        sleep(IDLE);
        let idle = cpu_time(pid).saturating_sub(before).as_secs_f64() * 1e3;
        let (resident, own) = (megabytes(pid, "VmRSS:"), megabytes(pid, "RssAnon:"));
        let size = fs::metadata(&program).map_or(f64::NAN, |file| file.len() as f64 / 1e6);
        let (name, ratio) = (program.rsplit('/').next().unwrap_or_default(), start / *ours.get_or_insert(start));
        println!("{name}\t{start:.0}\t{ratio:.1}\t{idle:.1}\t{resident:.0}\t{own:.0}\t{size:.1}");
    }
}

/// The memory after opening photos of 12 megapixels one after another, all within reach of undo.
pub fn open_photos() {
    let screen = Screen::start();
    let page = print::export(&grid(INKALA).into(), Format::Png, &Options::default()).expect("a grid can be drawn");
    let page =
        image::load_from_memory(&page).expect("our PNG decodes").resize(2800, 2800, FilterType::Triangle).into_rgb8();
    let mut photo = image::RgbImage::from_pixel(4000, 3000, image::Rgb([235; 3]));
    image::imageops::overlay(&mut photo, &page, 600, 100);
    photo.save(screen.path("photo.jpg")).expect("the folder is writable");
    let running = screen.run(&mut screen.command(PROGRAM));
    for name in (0..PHOTOS).map(|number| format!("photo-{number}.jpg")) {
        fs::copy(screen.path("photo.jpg"), screen.path(&name)).expect("the folder is writable");
        screen.offer("UTF8_STRING", screen.path(&name).to_string_lossy().as_bytes());
        screen.keys("ctrl+v");
        screen.wait_for_title(&name);
    }
    let (now, peak) = (megabytes(running.0.id(), "VmRSS:"), megabytes(running.0.id(), "VmHWM:"));
    println!("after {PHOTOS} photos\t{now:.0} MB resident\t{peak:.0} MB at the peak");
}
