//! Lets a long reading be done in slices. The stages are `async` only so that they can pause: they wait for nothing.

use std::cell::Cell;
use std::future::poll_fn;
use std::ops::Range;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

/// How many bytes of text, or rows of a column, are worked through between two pauses.
pub(crate) const STRIDE: usize = 128 * 1024;

/// The share of the time that goes into finding and cleaning the passages, roughly.
const FIRST_PASSES: f64 = 0.1;

/// How far the work has come.
#[derive(Default)]
pub(crate) struct Progress {
    at: Cell<usize>,
    is_main_pass: Cell<bool>,
    /// So that progress never runs backwards, though a text may be gone through twice.
    done: Cell<f64>,
}

impl Progress {
    pub(crate) fn position(&self) -> usize {
        self.at.get()
    }

    pub(crate) fn begin_main_pass(&self) {
        self.is_main_pass.set(true);
    }

    /// From 0 to 1, for a text of this length.
    pub(crate) fn done(&self, length: usize) -> f64 {
        let share = self.position() as f64 / length.max(1) as f64;
        let done =
            if self.is_main_pass.get() { FIRST_PASSES + share * (1.0 - FIRST_PASSES) } else { share * FIRST_PASSES };
        self.done.set(done.max(self.done.get()));
        self.done.get()
    }

    /// Whether it is time for a [`Self::pause`]. Asking first keeps a future out of each turn of a tight loop.
    pub(crate) fn is_due(&self, at: usize) -> bool {
        at.abs_diff(self.position()) > STRIDE
    }

    pub(crate) async fn rest(&self, at: usize) {
        if self.is_due(at) {
            self.pause(at).await;
        }
    }

    /// Pauses between two steps that are not tied to a place in the text.
    pub(crate) async fn pause_here(&self) {
        self.pause(self.position()).await;
    }

    /// The numbers of so many rows, in stretches that are short enough to work through between two pauses.
    pub(crate) fn strides(rows: usize) -> impl Iterator<Item = Range<usize>> {
        (0..rows).step_by(STRIDE).map(move |start| start..rows.min(start + STRIDE))
    }

    pub(crate) async fn pause(&self, at: usize) {
        self.at.set(at);
        let mut has_paused = false;
        poll_fn(|_| if std::mem::replace(&mut has_paused, true) { Poll::Ready(()) } else { Poll::Pending }).await;
    }
}

/// Works through all the pauses.
pub(crate) fn complete<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Some(outcome) = advance(work.as_mut()) {
            return outcome;
        }
    }
}

/// Works until the next pause.
pub(crate) fn advance<T>(work: Pin<&mut dyn Future<Output = T>>) -> Option<T> {
    match work.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(outcome) => Some(outcome),
        Poll::Pending => None,
    }
}
