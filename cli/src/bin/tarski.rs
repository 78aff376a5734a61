//! The `tarski` command.
#![forbid(unsafe_code)]

/// It replaces `malloc` too, on which libLLVM spends much of its time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    tarski::main(tarski::Analysis::standard())
}
