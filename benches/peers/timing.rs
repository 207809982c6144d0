//! Timing two pieces of work side by side.

use std::{hint::black_box, time::Instant};

/// The best seconds of each, over rounds in which they take turns.
pub fn race<A, B>(
    rounds: u32,
    mut one: impl FnMut() -> A,
    mut other: impl FnMut() -> B,
) -> [f64; 2] {
    fn seconds<T>(work: &mut impl FnMut() -> T) -> f64 {
        let began = Instant::now();
        let _result = black_box(work());
        began.elapsed().as_secs_f64()
    }
    (0..rounds).fold([f64::MAX; 2], |best, _| {
        [
            best[0].min(seconds(&mut one)),
            best[1].min(seconds(&mut other)),
        ]
    })
}

pub fn report(work: &str, peer: &str, [ours, theirs]: [f64; 2]) {
    println!(
        "{work:<38} {:>8.2} ms   {peer:<12} {:>8.2} ms   {:>5.2}x as fast",
        ours * 1e3,
        theirs * 1e3,
        theirs / ours
    );
}
