//! Keeping a site up to date, for a program that stays running. A rebuild that fails leaves the last good build current.

use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, OnceLock};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::page_files::PageFiles;
use super::watch::Watcher;
use super::{CachedIndex, Compiled, LastGood, Site, Sources, cache};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::threads::STACK_BYTES;
use crate::link::Library;
use crate::model::Config;
use crate::search::Index;

/// Saving takes several steps, so a rebuild waits for this much quiet, though no longer than the second time.
const QUIET: Duration = Duration::from_millis(15);
const LONGEST_BURST: Duration = Duration::from_millis(200);

/// One state of a site. It never changes.
pub(crate) struct Build {
    pub(crate) config: Config,
    pub(crate) library: Arc<Library>,
    /// What reading and linking met.
    pub(crate) diagnostics: Vec<Diagnostic>,
    /// Empty unless the site is watched.
    pub(crate) page_files: PageFiles,
    index: Indexing,
}

enum Indexing {
    Done(CachedIndex),
    /// An edit is shown before it is indexed.
    Deferred(Box<Compiled>, OnceLock<Result<CachedIndex>>),
}

/// What wakes a [`Rebuilder`]. Of several that come together, the last in this list counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Trigger {
    /// Some file may have changed. A new error in one holds the build back, as its writer can mend it at once.
    Change,
    /// Read everything again. One bad file doesn't hold back all the others.
    Reload,
    Stop,
}

/// Whether edits trigger rebuilds by themselves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Watching {
    No,
    /// For an author: all is read at the start, so that the first edit shows as fast as the others.
    Closely,
    /// For a reader: the start is from the cache, and a file with an error doesn't hold back the others.
    Loosely,
}

/// One try at rebuilding.
#[derive(Clone, Copy)]
pub(crate) struct Attempt {
    pub(crate) trigger: Trigger,
    pub(crate) start: Instant,
}

/// Whoever is told about rebuilds. Each call is made on the thread that runs the [`Rebuilder`].
pub(crate) trait Subscriber {
    /// The configuration to build with, where `last` was the last.
    fn configuration(&mut self, last: &Config) -> Result<Config> {
        super::survey::reload(last)
    }
    /// The sources are about to be read with this configuration.
    fn starting(&mut self, _config: &Config) {}
    /// There is a new build. An error refuses it, and comes back through [`Subscriber::failed`].
    fn built(&mut self, build: &Arc<Build>, attempt: Attempt) -> Result<()>;
    /// The last good build stays current. The same errors may be told again while they last.
    fn failed(&mut self, errors: &[Diagnostic], attempt: Attempt);
}

/// Holds the current build of a site, and makes the next.
pub(crate) struct Rebuilder {
    current: Arc<Build>,
    watching: Watching,
    watcher: Option<Watcher>,
    /// Where any thread can send triggers.
    pub(crate) sender: Sender<Trigger>,
    triggers: Receiver<Trigger>,
}

impl Build {
    /// Waits for the index if it isn't there yet.
    pub(crate) fn index(&self) -> Result<&Index> {
        match &self.index {
            Indexing::Done(index) => Ok(index),
            Indexing::Deferred(compiled, index) => {
                index.get_or_init(|| index_on_own_threads(&self.config, compiled)).as_deref().map_err(Diagnostic::clone)
            }
        }
    }
}

impl Rebuilder {
    /// Makes the first build, or takes it from the cache.
    pub(crate) fn open(config: &Config, watching: Watching) -> Result<Self> {
        let (sender, triggers) = mpsc::channel();
        let mut watcher = (watching != Watching::No).then(|| Watcher::new(config, sender.clone()));
        let (compiled, index) = match &mut watcher {
            Some(watcher) if watching == Watching::Loosely => {
                let site = watcher.open_site()?;
                watcher.renew_events();
                site
            }
            Some(watcher) => {
                let compiled = watcher.compile(LastGood::Cache);
                watcher.renew_events();
                let index = cache::store(config, &compiled)?;
                (compiled, index)
            }
            None => Site::open(config)?.into_parts()?,
        };
        let (library, diagnostics) = (compiled.library, compiled.record.diagnostics);
        let (page_files, index) = (page_files_of(watcher.as_ref()), Indexing::Done(index));
        let current = Arc::new(Build { config: config.clone(), library, diagnostics, page_files, index });
        Ok(Self { current, watching, watcher, sender, triggers })
    }

    pub(crate) fn current(&self) -> &Arc<Build> {
        &self.current
    }

    /// Rebuilds on each trigger, until [`Trigger::Stop`].
    pub(crate) fn run(mut self, subscriber: &mut impl Subscriber) {
        let (mut may_lack_index, mut indexer) = (false, None);
        loop {
            let interval = self.watcher.as_ref().map_or(Duration::MAX, |watcher| watcher.poll_interval);
            let trigger = match self.triggers.recv_timeout(interval) {
                Ok(first) => self.wait_for_quiet(first),
                Err(_) => {
                    // The writer has paused. A search that comes sooner builds the index itself.
                    if indexer.as_ref().is_none_or(JoinHandle::is_finished) && std::mem::take(&mut may_lack_index) {
                        indexer = index_in_background(self.current.clone());
                    }
                    Trigger::Change
                }
            };
            if trigger == Trigger::Stop {
                return;
            }
            let attempt = Attempt { trigger, start: Instant::now() };
            let rebuilt = guarded(|| self.rebuild(attempt, subscriber)).unwrap_or_else(|fault| Err(vec![fault]));
            match rebuilt {
                Ok(None) => continue,
                Ok(Some(build)) => {
                    self.current = build;
                    may_lack_index = true;
                }
                Err(errors) => subscriber.failed(&errors, attempt),
            }
            if let Some(watcher) = &mut self.watcher {
                watcher.renew_events();
            }
        }
    }

    /// The trigger that counts, of the burst that `first` began.
    fn wait_for_quiet(&self, first: Trigger) -> Trigger {
        let end = Instant::now() + LONGEST_BURST;
        let mut trigger = first;
        while Instant::now() < end
            && let Ok(next) = self.triggers.recv_timeout(QUIET)
        {
            trigger = trigger.max(next);
        }
        trigger
    }

    /// The build that the subscriber has taken, `None` if nothing has changed, or the errors that hold it back.
    fn rebuild(
        &mut self,
        attempt: Attempt,
        subscriber: &mut impl Subscriber,
    ) -> Result<Option<Arc<Build>>, Vec<Diagnostic>> {
        let config = self.reload_config(subscriber).map_err(|fault| vec![fault])?;
        if let Some(watcher) = &mut self.watcher {
            if attempt.trigger == Trigger::Reload {
                *watcher = Watcher::new(&config, self.sender.clone());
            } else if !watcher.has_changed(&config) {
                return Ok(None);
            }
        }
        subscriber.starting(&config);
        let last_good = LastGood::Library(self.current.library.clone());
        let compiled = match &mut self.watcher {
            Some(watcher) => watcher.compile(last_good),
            None => Sources::list(&config).compile(last_good),
        };

        let can_wait = self.watching == Watching::Closely
            && attempt.trigger == Trigger::Change
            && !withdraws_a_page(&compiled, &self.current.library);
        let errors = new_errors(&compiled.record.diagnostics, &self.current.diagnostics);
        if !errors.is_empty() && (can_wait || compiled.failed_entirely()) {
            return Err(errors);
        }
        let (library, diagnostics) = (compiled.library.clone(), compiled.record.diagnostics.clone());
        let index = match attempt.trigger {
            Trigger::Change => Indexing::Deferred(Box::new(compiled), OnceLock::new()),
            _ => Indexing::Done(cache::store(&config, &compiled).map_err(|fault| vec![fault])?),
        };
        let build =
            Arc::new(Build { config, library, diagnostics, page_files: page_files_of(self.watcher.as_ref()), index });
        subscriber.built(&build, attempt).map_err(|fault| vec![fault])?;
        Ok(Some(build))
    }

    fn reload_config(&mut self, subscriber: &mut impl Subscriber) -> Result<Config> {
        let config = subscriber.configuration(&self.current.config);
        if config.is_err()
            && let Some(watcher) = &mut self.watcher
        {
            // Undoing the edit must give a build, so that the subscriber hears that the fault is gone.
            watcher.forget_inputs();
        }
        config
    }
}

/// Runs a build so that even a bug in it ends in a message.
pub(crate) fn guarded<T>(build: impl FnOnce() -> T) -> Result<T> {
    catch_unwind(AssertUnwindSafe(build)).map_err(|_| {
        Diagnostic::error("internal", "refsite failed while building")
            .hint("this is a bug: please report it with the edit that caused it")
    })
}

fn page_files_of(watcher: Option<&Watcher>) -> PageFiles {
    watcher.map(|watcher| watcher.page_files.clone()).unwrap_or_default()
}

/// Whether a page of `current` is no longer meant to be public. That can't wait for other files to be mended.
fn withdraws_a_page(compiled: &Compiled, current: &Library) -> bool {
    current.catalog.sources.iter().any(|source| {
        let (key, pages) = (source.settings.key(), &current.pages[source.pages.clone()]);
        pages.iter().any(|linked| compiled.record.withheld.covers(&key, &linked.page.file))
    })
}

/// The errors in files that had none `before`. A file that fails in the current build doesn't hold an edit back.
fn new_errors(now: &[Diagnostic], before: &[Diagnostic]) -> Vec<Diagnostic> {
    let failing: BTreeSet<_> = before.iter().filter(|met| !met.is_warning()).map(subject).collect();
    now.iter().filter(|met| !met.is_warning() && !failing.contains(&subject(met))).cloned().collect()
}

/// What a diagnostic is about, in a form that survives edits to the file.
fn subject(diagnostic: &Diagnostic) -> String {
    diagnostic.position.as_ref().map_or_else(|| diagnostic.message.clone(), |at| at.file.display().to_string())
}

/// If this fails, or no thread can be had, the first search finds out.
fn index_in_background(build: Arc<Build>) -> Option<JoinHandle<bool>> {
    thread::Builder::new().stack_size(STACK_BYTES).spawn(move || build.index().is_ok()).ok()
}

/// Not on rayon's shared threads, so that the next edit doesn't queue behind it.
fn index_on_own_threads(config: &Config, compiled: &Compiled) -> Result<CachedIndex> {
    match rayon::ThreadPoolBuilder::new().stack_size(STACK_BYTES).build() {
        Ok(pool) => pool.install(|| cache::store(config, compiled)),
        Err(_) => cache::store(config, compiled),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::testing::write_files;
    use crate::search::Query;

    impl Subscriber for Sender<Result<Arc<Build>, Vec<Diagnostic>>> {
        fn built(&mut self, build: &Arc<Build>, _: Attempt) -> Result<()> {
            self.send(Ok(build.clone())).unwrap();
            Ok(())
        }

        fn failed(&mut self, errors: &[Diagnostic], _: Attempt) {
            self.send(Err(errors.to_vec())).unwrap();
        }
    }

    fn hits(build: &Build, word: &str) -> Vec<String> {
        let query = Query { text: word.into(), limit: 5, ..Query::default() };
        build.index().unwrap().search(&query).unwrap().hits.into_iter().map(|hit| hit.name).collect()
    }

    #[test]
    fn a_subscriber_hears_of_each_edit_and_earlier_builds_stay_as_they_were() {
        let site_toml = "[[source]]\nname = 'guide'\npath = 'guide'\n";
        let folder = write_files(&[("site.toml", site_toml), ("guide/a.md", "# Seals\n\nA walrus.\n")]);
        let save = |name: &str, text: &str| {
            std::fs::write(folder.path().join(".new"), text).unwrap();
            std::fs::rename(folder.path().join(".new"), folder.path().join(name)).unwrap();
        };
        let rebuilder = Rebuilder::open(
            &Config::load(&folder.path().join("site.toml"), &Default::default()).unwrap(),
            Watching::Closely,
        )
        .unwrap();
        let (first, triggers) = (rebuilder.current().clone(), rebuilder.sender.clone());
        let (mut subscriber, outcomes) = mpsc::channel::<Result<Arc<Build>, Vec<Diagnostic>>>();
        let running = thread::spawn(move || rebuilder.run(&mut subscriber));
        let next = || outcomes.recv_timeout(Duration::from_secs(60)).unwrap();

        save("guide/a.md", "# Whales\n\nA [narwhal](gone.md).\n");
        let second = next().unwrap();
        assert_eq!([hits(&first, "walrus"), hits(&second, "narwhal")], [["Seals"], ["Whales"]]);
        assert_eq!(second.diagnostics[0].code, "dead-link");
        save("site.toml", "titel = 'x'");
        assert!(next().err().unwrap()[0].message.contains("`titel`"));
        triggers.send(Trigger::Stop).unwrap();
        running.join().unwrap();
    }
}
