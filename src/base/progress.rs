//! A line on the terminal that says what is taking so long. Quick steps show nothing, and pipes get nothing.

use std::fmt::Write;
use std::sync::OnceLock;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressState, ProgressStyle};

const QUIET_FOR: Duration = Duration::from_millis(250);
const FRAME: Duration = Duration::from_millis(100);
const SPINNER: [char; 4] = ['-', '\\', '|', '/'];

type Listener = Box<dyn Fn(&'static str) + Send + Sync>;

static LISTENER: OnceLock<Listener> = OnceLock::new();

/// Tells `listener` the label of each step that starts, for a program whose user has no terminal.
pub(crate) fn listen(listener: Listener) {
    LISTENER.get_or_init(|| listener);
}

/// One step of the work, which lasts until this is dropped. Its line is gone by then.
pub(crate) struct Step(ProgressBar);

impl Step {
    /// `total` is how often [`Step::advance`] will be called, where that is known.
    pub(crate) fn start(label: &'static str, total: Option<usize>) -> Self {
        if let Some(listener) = LISTENER.get() {
            listener(label);
        }
        let write_line = move |state: &ProgressState, line: &mut dyn Write| {
            let Some(shown_for) = state.elapsed().checked_sub(QUIET_FOR) else { return };
            let sign = SPINNER[shown_for.div_duration_f32(FRAME) as usize % SPINNER.len()];
            let _ = match total {
                Some(total @ 2..) => write!(line, "{sign} {label} {}/{total}", state.pos()),
                _ => write!(line, "{sign} {label}"),
            };
        };
        let style = ProgressStyle::with_template("{line}").expect("the template is valid");
        let bar = ProgressBar::no_length().with_style(style.with_key("line", write_line));
        if !bar.is_hidden() {
            bar.enable_steady_tick(FRAME);
        }
        Self(bar)
    }

    pub(crate) fn advance(&self) {
        self.0.inc(1);
    }
}
