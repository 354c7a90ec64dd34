//! The thread that opens the workspace's site and keeps it up to date.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use super::page_copies::PageCopies;
use super::vocabulary::Vocabulary;
use super::{Event, Options};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::progress;
use crate::link::Targets;
use crate::model::Config;
use crate::site::{Attempt, Build, Rebuilder, Subscriber, Watching, guarded};
use crate::write::markdown::Markdown;

/// After a first build has failed, as it does where not even a temporary index can be written.
const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(30);

/// One state of the site, ready to answer.
pub(super) struct Snapshot {
    /// Counts the builds, so that a symbol's id is never taken for one of another build.
    pub(super) number: u64,
    pub(super) build: Arc<Build>,
    pub(super) vocabulary: Vocabulary,
}

impl Snapshot {
    pub(super) fn markdown(&self) -> Markdown<'_> {
        Markdown { library: &self.build.library, base_url: self.build.config.base_url.as_deref() }
    }
}

pub(super) struct Loader {
    options: Options,
    /// The editor's, which win over those of site.toml.
    targets: BTreeMap<String, String>,
    events: Sender<Event>,
    builds: u64,
}

impl Loader {
    pub(super) fn new(options: Options, targets: BTreeMap<String, String>, events: Sender<Event>) -> Self {
        Self { options, targets, events, builds: 0 }
    }

    pub(super) fn run(mut self) {
        let events = self.events.clone();
        progress::listen(Box::new(move |label| _ = events.send(Event::Step(label))));
        loop {
            // Requests wait for the first build, so it must end in a message if not in a site.
            match guarded(|| self.open()).flatten() {
                Ok(rebuilder) => return rebuilder.run(&mut self),
                Err(fault) => _ = self.events.send(Event::Faults(vec![fault])),
            }
            thread::sleep(PAUSE_AFTER_FAILURE);
        }
    }

    /// Until a broken site.toml is mended, the built-in reference answers.
    fn open(&mut self) -> Result<Rebuilder> {
        let found = self.find();
        let rebuilder = Rebuilder::open(&found.clone().unwrap_or_else(|_| Config::builtin()), Watching::Loosely)?;
        self.publish(rebuilder.current(), found.err());
        Ok(rebuilder)
    }

    fn find(&self) -> Result<Config> {
        Config::find(&[], self.options.config.as_deref(), &self.options.variables)
    }

    fn publish(&mut self, build: &Arc<Build>, config_fault: Option<Diagnostic>) {
        let (targets, of_targets) = Targets::of_site(&build.library, &build.config, &self.targets);
        let errors = build.diagnostics.iter().filter(|met| !met.is_warning()).cloned();
        // The built-in reference that stands in for a broken site needn't know that site's targets.
        let faults = config_fault.map_or_else(|| of_targets.into_iter().chain(errors).collect(), |fault| vec![fault]);

        self.builds += 1;
        let vocabulary = Vocabulary::new(build.library.clone(), targets);
        let snapshot = Arc::new(Snapshot { number: self.builds, build: build.clone(), vocabulary });
        let _ = self.events.send(Event::Built(snapshot.clone()));
        let _ = self.events.send(Event::Faults(faults));
        PageCopies::of(&snapshot).refresh();
    }
}

impl Subscriber for Loader {
    /// A site.toml may come or go while the editor is open.
    fn configuration(&mut self, _: &Config) -> Result<Config> {
        self.find()
    }

    fn built(&mut self, build: &Arc<Build>, _: Attempt) -> Result<()> {
        self.publish(build, None);
        Ok(())
    }

    fn failed(&mut self, errors: &[Diagnostic], _: Attempt) {
        let _ = self.events.send(Event::Faults(errors.to_vec()));
    }
}
