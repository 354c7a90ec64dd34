//! A line on the terminal that says what is taking so long. Quick steps show nothing, and pipes get nothing.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

const QUIET_FOR: Duration = Duration::from_millis(250);
const FRAME: Duration = Duration::from_millis(100);

/// One step of the work, which lasts until this is dropped.
pub(crate) struct Step(Option<Spinner>);

struct Spinner {
    bar: ProgressBar,
    /// The painter ends when this is dropped.
    running: Sender<()>,
    painter: JoinHandle<()>,
}

impl Step {
    /// `total` is how often [`Step::advance`] will be called, where that is known.
    pub(crate) fn start(label: &'static str, total: Option<usize>) -> Self {
        if !io::stderr().is_terminal() {
            return Self(None);
        }
        let total = total.filter(|&total| total > 1).map(|total| total as u64);
        let template = if total.is_some() { "{spinner} {msg} {pos}/{len}" } else { "{spinner} {msg}" };
        let style = ProgressStyle::with_template(template).expect("the template is valid").tick_chars(r"-\|/ ");
        let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden());
        let bar = bar.with_style(style).with_message(label);
        let (running, ended) = mpsc::channel();
        let shown = bar.clone();
        let painter = thread::Builder::new().spawn(move || {
            let lasts = |time| ended.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
            if lasts(QUIET_FOR) {
                shown.set_draw_target(ProgressDrawTarget::stderr());
                shown.tick();
                while lasts(FRAME) {
                    shown.tick();
                }
                shown.finish_and_clear();
            }
        });
        Self(painter.ok().map(|painter| Spinner { bar, running, painter }))
    }

    pub(crate) fn advance(&self) {
        if let Some(Spinner { bar, .. }) = &self.0 {
            bar.inc(1);
        }
    }
}

impl Drop for Step {
    fn drop(&mut self) {
        if let Some(Spinner { running, painter, .. }) = self.0.take() {
            drop(running);
            // The line must be gone before anything else is printed.
            let _ = painter.join();
        }
    }
}
