//! Entry points for this project's benchmarks and fuzzers. Not an interface: it changes without notice.
