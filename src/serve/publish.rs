//! Putting each build up, and telling the user and open pages how it went.

use std::collections::BTreeSet;
use std::sync::Arc;

use arc_swap::ArcSwap;
use tokio::sync::watch;

use super::access::Access;
use super::preview::Wording;
use super::snapshot::Snapshot;
use super::{Binding, Console};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::model::Config;
use crate::site::{Attempt, Build, Subscriber, Tally, Trigger};

/// What requests are answered from.
pub(super) struct ServerState {
    pub(super) published: ArcSwap<Published>,
    pub(super) status: watch::Sender<BuildStatus>,
}

/// A site and the rules for who may see it. They change together.
pub(super) struct Published {
    pub(super) snapshot: Arc<Snapshot>,
    pub(super) access: Access,
}

/// What an open page needs to know while its sources are being edited.
#[derive(Default, Hash)]
pub(super) struct BuildStatus {
    /// Names the snapshot that is being served.
    pub(super) build: String,
    /// Why the latest edit is not in it.
    pub(super) problem: Option<Problem>,
    pub(super) is_stopping: bool,
}

#[derive(PartialEq, Hash)]
pub(super) struct Problem {
    /// As the terminal has it, with paths and lines of files.
    pub(super) for_this_machine: String,
    pub(super) for_others: String,
}

pub(super) struct Publisher<'a> {
    pub(super) state: Arc<ServerState>,
    binding: &'a Binding,
    console: &'a dyn Console,
    /// What the site that is up has met, which an edit doesn't say again.
    reported: BTreeSet<Diagnostic>,
}

impl<'a> Publisher<'a> {
    /// `reported` is what the user has been told about the `first` site.
    pub(super) fn new(
        first: Published,
        reported: Vec<Diagnostic>,
        binding: &'a Binding,
        console: &'a dyn Console,
    ) -> Self {
        let status = watch::Sender::new(BuildStatus { build: first.snapshot.name.clone(), ..BuildStatus::default() });
        let state = Arc::new(ServerState { published: ArcSwap::from_pointee(first), status });
        Self { state, binding, console, reported: reported.into_iter().collect() }
    }

    fn snapshot(&self) -> Arc<Snapshot> {
        self.state.published.load().snapshot.clone()
    }
}

impl Subscriber for Publisher<'_> {
    /// Puts the passwords of `config` in force, however the build goes. The end of all passwords waits for the site
    /// that it is meant for.
    fn starting(&mut self, config: &Config) {
        let access = Access::new(config, self.binding);
        if access.passwords.is_some() {
            self.state.published.store(Arc::new(Published { snapshot: self.snapshot(), access }));
        }
    }

    fn built(&mut self, build: &Arc<Build>, attempt: Attempt) -> Result<()> {
        let snapshot = Arc::new(Snapshot::new(build.clone(), self.snapshot().is_watched)?);
        let access = Access::new(&build.config, self.binding);
        let mut diagnostics =
            [&build.diagnostics[..], &snapshot.theme_warnings, snapshot.template_fault.as_slice()].concat();
        diagnostics.extend(access.password_fault().map(Diagnostic::into_warning));
        let tally = Tally::of(&build.library.catalog, &diagnostics);
        diagnostics.extend(access.exposure_warning());

        let name = snapshot.name.clone();
        self.state.published.store(Arc::new(Published { snapshot, access }));
        self.state.status.send_modify(|status| (status.build, status.problem) = (name, None));

        if attempt.trigger == Trigger::Reload {
            self.reported.clear();
        }
        let known = std::mem::replace(&mut self.reported, diagnostics.into_iter().collect());
        self.console.report(&self.reported.difference(&known).cloned().collect::<Vec<_>>());
        self.console.rebuilt(tally, attempt.start.elapsed());
        Ok(())
    }

    fn failed(&mut self, errors: &[Diagnostic], attempt: Attempt) {
        let problem = Some(Problem {
            for_this_machine: self.console.describe(errors),
            for_others: Wording::new(&self.snapshot().build, false).describe(errors),
        });
        let is_new = self.state.status.borrow().problem != problem;
        if is_new || attempt.trigger == Trigger::Reload {
            self.state.status.send_modify(|status| status.problem = problem);
            self.console.report(errors);
            self.console.kept_last_good_site();
        }
    }
}
