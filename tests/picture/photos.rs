//! Simulated photos of newspapers.

use std::thread;

use sudoku_calc::solver::Deadline;

use crate::scene::{Camera, Page, Tally};

fn tally(shots: impl IntoIterator<Item = (u64, Camera)>) -> Tally {
    let mut tally = Tally::default();
    for (seed, camera) in shots {
        let scene = Page::new(seed).photo(&camera);
        tally.add(&format!("seed {seed}"), &scene.truth, &scene.read());
    }
    tally
}

#[test]
fn the_digits_settle_which_way_is_up() {
    let tally = tally((0..8).map(|eighth| (eighth, Camera { roll: eighth as f32 / 8.0, ..Camera::new(eighth) })));
    assert_eq!(tally.exact, 8, "{tally:#?}");
}

#[test]
fn a_mirrored_photo_is_read_the_right_way_round() {
    for seed in 0..3 {
        let mut scene = Page::new(seed).photo(&Camera::new(seed));
        image::imageops::flip_horizontal_in_place(&mut scene.image);
        assert_eq!(scene.digits(), scene.truth.digits, "seed {seed}");
    }
}

#[test]
#[ignore = "slow"]
fn many_photos_are_read() {
    let tally = tally((100..150).map(|seed| (seed, Camera::new(seed))));
    assert!(tally.exact >= 49 && tally.misleading <= 1 && tally.doubtful_per_picture() <= 1.0, "{tally:#?}");
}

#[test]
fn a_grid_may_overflow_the_photo_or_be_small_in_it() {
    let level = Camera { roll: 0.0, tilt: [0.0; 2], ..Camera::new(1) };
    let tally = tally([(1, Camera { fill: 1.03, ..level }), (2, Camera { fill: 0.15, size: [2000, 1500], ..level })]);
    assert_eq!(tally.exact, 2, "{tally:#?}");
}

#[test]
fn a_grey_edge_above_the_grid_does_not_shift_it() {
    for (seed, reach) in (0..).zip([0.8, 1.0, 1.15]) {
        let scene = Page { grey_edge: Some(reach), ..Page::new(seed) }.photo(&Camera::new(seed));
        assert_eq!(scene.digits(), scene.truth.digits, "{reach}");
    }
}

#[test]
fn every_thread_gets_the_same_reading() {
    let picture = Page::half_solved(7).photo(&Camera::new(7)).picture();
    let read = || picture.read(&Deadline::never()).unwrap();
    let (here, there) = thread::scope(|scope| {
        let there = scope.spawn(read);
        (read(), there.join().unwrap())
    });
    assert_eq!(here, there);
}
