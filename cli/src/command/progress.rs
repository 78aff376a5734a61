//! Shows on a terminal that a long run is still at work.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// How long a command runs before progress shows.
const DELAY: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(100);

/// A spinner for one phase. It is cleared when dropped.
pub struct Progress {
    bar: ProgressBar,
    ticker: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Progress {
    /// Off a terminal there is none. `started` is when the command began.
    pub fn start(phase: &'static str, started: Instant) -> Option<Self> {
        if !io::stderr().is_terminal() {
            return None;
        }
        let style = ProgressStyle::with_template("{spinner} {prefix} {msg}").ok()?;
        let bar = ProgressBar::hidden().with_style(style).with_prefix(phase);
        let (stop, stopped) = mpsc::channel();
        let shown = bar.clone();
        let ticker = thread::Builder::new().spawn(move || {
            let mut wait = DELAY.saturating_sub(started.elapsed());
            while stopped.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
                if shown.is_hidden() {
                    shown.set_draw_target(ProgressDrawTarget::stderr());
                }
                shown.tick();
                wait = TICK;
            }
        });
        Some(Self { bar, ticker: Some((stop, ticker.ok()?)) })
    }

    /// A callback for the solver.
    pub fn watcher(&self) -> impl Fn(&crate::Stats) + Send + Sync + use<> {
        let bar = self.bar.clone();
        move |stats| bar.set_message(format!("({} updates)", stats.updates))
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((stop, ticker)) = self.ticker.take() {
            drop(stop);
            let _ = ticker.join();
        }
        self.bar.finish_and_clear();
    }
}
