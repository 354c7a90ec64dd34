//! Tests of the real binary. They are one program, because each further one would link tantivy again.

mod harness;

mod add;
mod asciidoctor;
mod browser;
mod build;
mod calls;
mod comments;
mod config;
mod docbook;
mod doxyfile;
mod doxygen;
mod export;
mod golden;
mod headers;
mod layers;
mod link;
mod markdown;
mod preprocessor;
mod presets;
mod private;
mod reading;
mod reference_cuda;
mod reference_opencl;
mod registries;
mod render;
mod search;
mod serve;
mod show;
mod summaries;
mod symbols;
mod udl;
mod vendors;
