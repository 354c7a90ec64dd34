//! The signals that stop the server or rebuild its site, as each system has them.

pub(super) use system::{ReloadSignal, StopSignals};

#[cfg(unix)]
mod system {
    use std::io::{self, IsTerminal};
    use std::sync::mpsc::Sender;

    use tokio::signal::unix::{Signal, SignalKind, signal};

    use crate::site::Trigger;

    pub(in crate::serve) struct StopSignals([Signal; 2]);

    impl StopSignals {
        pub(in crate::serve) fn listen() -> io::Result<Self> {
            Ok(Self([signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?]))
        }

        pub(in crate::serve) async fn next(&mut self) {
            let [interrupt, terminate] = &mut self.0;
            tokio::select! {
                _ = interrupt.recv() => {}
                _ = terminate.recv() => {}
            }
        }
    }

    pub(in crate::serve) struct ReloadSignal {
        signal: Signal,
        had_terminal: bool,
    }

    impl ReloadSignal {
        pub(in crate::serve) fn listen() -> io::Result<Self> {
            Ok(Self { signal: signal(SignalKind::hangup())?, had_terminal: io::stderr().is_terminal() })
        }

        /// Asks for a rebuild on each SIGHUP. Ends when the signal means what it says: the terminal has been closed.
        pub(in crate::serve) async fn forward(mut self, triggers: &Sender<Trigger>) {
            while self.signal.recv().await.is_some() && self.had_terminal == io::stderr().is_terminal() {
                let _ = triggers.send(Trigger::Reload);
            }
        }
    }
}

#[cfg(windows)]
mod system {
    use std::io;
    use std::sync::mpsc::Sender;

    use tokio::signal::windows::{CtrlC, ctrl_c};

    use crate::site::Trigger;

    pub(in crate::serve) struct StopSignals(CtrlC);

    impl StopSignals {
        pub(in crate::serve) fn listen() -> io::Result<Self> {
            ctrl_c().map(Self)
        }

        pub(in crate::serve) async fn next(&mut self) {
            self.0.recv().await;
        }
    }

    /// Windows has no SIGHUP.
    pub(in crate::serve) struct ReloadSignal;

    impl ReloadSignal {
        pub(in crate::serve) fn listen() -> io::Result<Self> {
            Ok(Self)
        }

        pub(in crate::serve) async fn forward(self, _triggers: &Sender<Trigger>) {
            std::future::pending().await
        }
    }
}
