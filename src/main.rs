//! The `refsite` command.

use std::process::ExitCode;

// Reading and rendering are mostly small allocations on several threads, which system allocators do slowly.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    refsite::run()
}
