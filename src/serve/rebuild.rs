//! Building the first snapshot, and a new one after each edit or SIGHUP. A failure leaves the last good one up.

use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use arc_swap::ArcSwap;
use notify::RecommendedWatcher;

use super::gate::Gate;
use super::snapshot::{Indexing, Snapshot};
use super::watch::{Inputs, OtherFiles};
use super::{Binding, Console, Live, News, Shared, Trigger};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::model::Config;
use crate::site::{Compiled, LastGood, Memos, Site, Sources, Tally};
use crate::write::html::Renderer;

/// Saving takes several steps, so a rebuild waits for this much quiet, though no longer than the second time.
const QUIET: Duration = Duration::from_millis(15);
const LONGEST_BURST: Duration = Duration::from_millis(200);
/// Without events, the files are looked at this often, or less where that would take over a fiftieth of the time.
const POLL: Duration = Duration::from_secs(1);
const POLL_SHARE: u32 = 50;

pub(super) struct Rebuilder<'a> {
    shared: Arc<Shared>,
    binding: &'a Binding,
    console: &'a dyn Console,
    /// The files that fail in the site that is up. They don't hold an edit back.
    tolerated: BTreeSet<String>,
    /// What the site that is up has met, which is not said again.
    reported: BTreeSet<Diagnostic>,
    watching: Option<Watching>,
}

struct Watching {
    sources: Sources,
    memos: Memos,
    /// Of the last attempt, good or not. `None` after a fault in site.toml.
    inputs: Option<Inputs>,
    wake: Sender<Trigger>,
    watcher: Option<RecommendedWatcher>,
    poll: Duration,
}

impl<'a> Rebuilder<'a> {
    /// Builds the first site, or takes it from the cache. With `changes`, edits are announced there.
    /// Gives `None` if errors left no page.
    pub(super) fn start(
        config: &Config,
        binding: &'a Binding,
        changes: Option<Sender<Trigger>>,
        console: &'a dyn Console,
    ) -> Result<Option<(Self, Tally)>> {
        let gate = Gate::new(config, binding);
        gate.fault().map_or(Ok(()), Err)?;
        let mut watching = changes.map(|wake| Watching::new(config, wake));
        let (library, index, diagnostics) = match &mut watching {
            Some(watching) => {
                let compiled = watching.compile(LastGood::Cache);
                watching.renew_watcher();
                (compiled.library.clone(), compiled.index(config)?, compiled.diagnostics)
            }
            None => Site::open(config)?.into_parts()?,
        };
        console.report(&[diagnostics.clone(), Renderer::warnings(config)].concat());
        let tally = Tally::of(Some(&library), &diagnostics);
        if tally.failed_entirely() {
            return Ok(None);
        }
        let snapshot = Arc::new(Snapshot::new(config, library, Indexing::Done(index), watching.is_some())?);
        console.report(gate.exposure(binding).as_slice());
        let news = tokio::sync::watch::Sender::new(News { build: snapshot.name.clone(), ..News::default() });
        let shared = Arc::new(Shared { live: ArcSwap::from_pointee(Live { snapshot, gate }), news });
        let (tolerated, reported) = (failures(&diagnostics), diagnostics.into_iter().collect());
        Ok(Some((Self { shared, binding, console, tolerated, reported, watching }, tally)))
    }

    pub(super) fn shared(&self) -> Arc<Shared> {
        self.shared.clone()
    }

    /// Rebuilds on each trigger, until told to stop.
    pub(super) fn run(mut self, triggers: &Receiver<Trigger>) {
        let mut awaits_index = false;
        loop {
            let patience = self.watching.as_ref().map_or(Duration::MAX, |watching| watching.poll);
            let trigger = match triggers.recv_timeout(patience) {
                Ok(first) => settle(first, triggers),
                Err(RecvTimeoutError::Disconnected) => return,
                Err(RecvTimeoutError::Timeout) => {
                    // The writer has paused. A search that comes sooner builds the index itself.
                    if std::mem::take(&mut awaits_index) {
                        let snapshot = self.shared.live.load().snapshot.clone();
                        in_background(move || drop(snapshot.index()));
                    }
                    Trigger::Change
                }
            };
            if trigger == Trigger::Stop {
                return;
            }
            awaits_index |= self.attempt(trigger);
        }
    }

    /// Tells whether there is a new snapshot.
    fn attempt(&mut self, trigger: Trigger) -> bool {
        let start = Instant::now();
        if trigger == Trigger::Hangup {
            self.reported.clear();
        }
        let built = catch_unwind(AssertUnwindSafe(|| self.build(trigger))).unwrap_or_else(|_| {
            let fault = Diagnostic::error("internal", "refsite failed while rebuilding");
            Err(vec![fault.hint("this is a bug: please report it with the edit that caused it")])
        });
        let is_new = match built {
            Ok(None) => return false,
            Ok(Some((live, diagnostics))) => {
                self.publish(live, diagnostics, start);
                true
            }
            Err(faults) => {
                let problem = Some(self.console.describe(&faults));
                let update = |news: &mut News| std::mem::replace(&mut news.problem, problem) != news.problem;
                let is_news = self.shared.news.send_if_modified(update);
                if is_news || trigger == Trigger::Hangup {
                    self.console.report(&faults);
                    self.console.kept();
                }
                false
            }
        };
        self.watching.iter_mut().for_each(Watching::renew_watcher);
        is_new
    }

    /// The next site with its diagnostics, `None` if nothing has changed, or the errors that keep it from going up.
    fn build(&mut self, trigger: Trigger) -> Result<Option<(Live, Vec<Diagnostic>)>, Vec<Diagnostic>> {
        let current = self.shared.live.load().snapshot.clone();
        let config = self.configuration(&current.config).map_err(|fault| vec![fault])?;
        let last_good = LastGood::Library(&current.library);
        if let Some(watching) = &mut self.watching {
            if trigger == Trigger::Hangup {
                *watching = Watching::new(&config, watching.wake.clone());
            } else if !watching.has_changed(&config) {
                return Ok(None);
            }
        }
        guard(&self.shared, &config, self.binding);
        let compiled = match &mut self.watching {
            Some(watching) => watching.compile(last_good),
            None => Sources::list(&config).compile(None, last_good),
        };
        let gate = Gate::new(&config, self.binding);
        let faults = gate.fault().map(Diagnostic::into_warning).into_iter().chain(Renderer::warnings(&config));
        let diagnostics = compiled.diagnostics.iter().cloned().chain(faults).collect();
        let snapshot = Arc::new(self.snapshot(&config, compiled, trigger, &current)?);
        Ok(Some((Live { snapshot, gate }, diagnostics)))
    }

    /// Reads the same site.toml again: while an editor replaces it, a fresh search would find another.
    fn configuration(&mut self, current: &Config) -> Result<Config> {
        current.file.as_deref().map_or_else(|| Ok(current.clone()), Config::load).inspect_err(|_| {
            self.watching.iter_mut().for_each(|watching| watching.inputs = None);
        })
    }

    fn snapshot(
        &self,
        config: &Config,
        compiled: Compiled,
        trigger: Trigger,
        current: &Snapshot,
    ) -> Result<Snapshot, Vec<Diagnostic>> {
        let is_new_error = |met: &&Diagnostic| !met.is_warning() && !self.tolerated.contains(&subject(met));
        let new_errors: Vec<_> = compiled.diagnostics.iter().filter(is_new_error).cloned().collect();
        // A writer can mend the file at once. On a server, one bad file must not hold back all the others.
        let is_refused =
            trigger == Trigger::Change && !withdraws_a_page(&compiled, current) || compiled.failed_entirely();
        if is_refused && !new_errors.is_empty() {
            return Err(new_errors);
        }
        let library = compiled.library.clone();
        let index = match trigger {
            Trigger::Change => Indexing::Deferred(Box::new(compiled), OnceLock::new()),
            _ => Indexing::Done(compiled.index(config).map_err(|fault| vec![fault])?),
        };
        Snapshot::new(config, library, index, self.watching.is_some()).map_err(|fault| vec![fault])
    }

    fn publish(&mut self, live: Live, mut diagnostics: Vec<Diagnostic>, start: Instant) {
        let (build, tally) = (live.snapshot.name.clone(), Tally::of(Some(&live.snapshot.library), &diagnostics));
        diagnostics.extend(live.gate.exposure(self.binding));
        let old = self.shared.live.swap(Arc::new(live));
        self.shared.news.send_modify(|news| (news.build, news.problem) = (build, None));
        let time = start.elapsed();
        self.tolerated = failures(&diagnostics);
        let known = std::mem::replace(&mut self.reported, diagnostics.into_iter().collect());
        self.console.report(&self.reported.difference(&known).cloned().collect::<Vec<_>>());
        self.console.rebuilt(tally, time);
        // Freeing a library takes long, so neither a request nor the reload in the browser should wait for it.
        in_background(move || {
            thread::sleep(LONGEST_BURST);
            while Arc::strong_count(&old) > 1 || Arc::strong_count(&old.snapshot) > 1 {
                thread::sleep(LONGEST_BURST);
            }
        });
    }
}

impl Watching {
    fn new(config: &Config, wake: Sender<Trigger>) -> Self {
        Self { sources: Sources::list(config), memos: Memos::default(), inputs: None, wake, watcher: None, poll: POLL }
    }

    fn has_changed(&mut self, config: &Config) -> bool {
        if self.sources.config() != config {
            self.sources = Sources::list(config);
            return true;
        }
        let start = Instant::now();
        self.sources.refresh();
        let unchanged = self.inputs.as_ref().is_some_and(|inputs| inputs.are_unchanged(&self.sources));
        self.poll = POLL.max(start.elapsed() * POLL_SHARE).min(10 * POLL);
        !unchanged
    }

    fn compile(&mut self, last_good: LastGood<'_>) -> Compiled {
        let others = OtherFiles::of(self.sources.config());
        let compiled = self.sources.compile(Some(&mut self.memos), last_good);
        self.inputs = Some(Inputs { stamps: compiled.stamps.clone(), others });
        compiled
    }

    /// Starts afresh, since folders may have come, gone or been replaced.
    fn renew_watcher(&mut self) {
        if let Some(inputs) = &self.inputs {
            self.watcher = inputs.watch(&self.sources, self.wake.clone());
        }
    }
}

/// The weightiest trigger of the burst that `first` began.
fn settle(first: Trigger, triggers: &Receiver<Trigger>) -> Trigger {
    let end = Instant::now() + LONGEST_BURST;
    let later = std::iter::from_fn(|| (Instant::now() < end).then(|| triggers.recv_timeout(QUIET).ok()).flatten());
    later.fold(first, Trigger::max)
}

/// Puts the passwords of `config` in force, however the build goes. The end of all passwords waits for the site that it
/// is meant for.
fn guard(shared: &Shared, config: &Config, binding: &Binding) {
    let gate = Gate::new(config, binding);
    if gate.passwords.is_some() {
        shared.live.store(Arc::new(Live { snapshot: shared.live.load().snapshot.clone(), gate }));
    }
}

/// Whether a page that is served now is no longer meant to be public. That can't wait for other files to be mended.
fn withdraws_a_page(compiled: &Compiled, current: &Snapshot) -> bool {
    current.library.catalog.sources.iter().any(|source| {
        let (key, pages) = (source.settings.key(), &current.library.pages[source.pages.clone()]);
        pages.iter().any(|linked| compiled.withheld.covers(&key, &linked.page.file))
    })
}

fn failures(diagnostics: &[Diagnostic]) -> BTreeSet<String> {
    diagnostics.iter().filter(|met| !met.is_warning()).map(subject).collect()
}

/// What a diagnostic is about, in a form that survives edits to the file.
fn subject(met: &Diagnostic) -> String {
    met.position.as_ref().map_or_else(|| met.message.clone(), |at| at.file.display().to_string())
}

/// Where no thread can be had, the work is dropped: all of it is optional.
fn in_background(work: impl FnOnce() + Send + 'static) {
    let _ = thread::Builder::new().stack_size(crate::base::threads::STACK_BYTES).spawn(work);
}
