//! The `tarski` command.
#![forbid(unsafe_code)]

use mimalloc::MiMalloc;
use tarski::llvm::guard::Guarded;

/// It replaces `malloc` too, on which libLLVM spends much of its time.
#[global_allocator]
static ALLOCATOR: Guarded<MiMalloc> = Guarded(MiMalloc);

fn main() -> std::process::ExitCode {
    tarski::main(tarski::Analysis::standard())
}
