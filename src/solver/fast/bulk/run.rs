//! Carrying out a plan on every thread.

use std::ops::ControlFlow::{self, Continue};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;

use super::band::Band;
use super::chute::{Chute, Layout};
use super::plan::Plan;
use super::sum::{InnerLayouts, MiddleLayouts, Summation};
use super::tile::WIDTH;
use crate::solver::fast::kernels::Kernels;

/// The tables of all outer layouts that are being worked on stay below this. One layout's take at most 17 MB.
const TABLE_BYTES: usize = 200 << 20;
/// A thread takes about this many triples of layouts at a time, which is a millisecond's work.
const TRIPLES_IN_SHARE: usize = 16 << 20;

/// Counts on the current rayon pool. About once a millisecond on each thread, `report` gets how many more solutions
/// there are and what share of all the work found them. Breaks if `report` does.
pub fn count(kernels: &Kernels, plan: &Plan, report: impl Fn(u128, f64) -> ControlFlow<()> + Sync) -> ControlFlow<()> {
    let [outer, middle, inner] = plan.roles.stacks.map(|index| &plan.stacks[index]);
    if plan.stacks.iter().any(|stack| stack.layouts.is_empty()) {
        return Continue(());
    }
    let order = plan.roles.bands;
    let bands = order.map(|at| Band::new(&plan.bands[at], plan.roles.stacks, &middle.boxes[at], &inner.boxes[at]));
    let in_order = |stack: &Chute| -> Vec<Layout> { stack.layouts.iter().map(|old| order.map(|at| old[at])).collect() };
    let middle_layouts = MiddleLayouts::new(in_order(middle));
    let inner_layouts = InnerLayouts::deal(in_order(inner), bands[1].zero_row());
    let rows_in_share = TRIPLES_IN_SHARE.div_ceil(middle.layouts.len() * WIDTH);
    let share_of_row = 1.0 / (plan.outer.len() * inner_layouts.len()) as f64;

    // Each worker keeps its tables from one outer layout to the next. Idle threads help with its sums.
    let most_workers = TABLE_BYTES / bands.iter().map(Band::table_bytes).sum::<usize>();
    let workers = rayon::current_num_threads().min(most_workers);
    let run_length = (plan.outer.len() / (32 * workers)).max(1);
    let next_run = AtomicUsize::new(0);
    (0..workers).into_par_iter().with_max_len(1).try_for_each(|_| {
        let mut tables = bands.each_ref().map(Band::table);
        while let Some(run) = plan.outer.chunks(run_length).nth(next_run.fetch_add(1, Relaxed)) {
            for &(layout, class_size) in run {
                for ((band, table), at) in bands.iter().zip(&mut tables).zip(order) {
                    let split = outer.boxes[at].list[usize::from(layout[at])];
                    band.tabulation(split, table).iter_mut().for_each(kernels.tabulate);
                }
                let start = || Summation::new(&tables, &middle_layouts);
                inner_layouts.par_chunks(rows_in_share).try_for_each_init(start, |summation, rows| {
                    let found: u128 = rows.iter().map(|row| u128::from((kernels.sum)(summation, row))).sum();
                    report(found * u128::from(class_size), rows.len() as f64 * share_of_row)
                })?;
            }
        }
        Continue(())
    })
}
