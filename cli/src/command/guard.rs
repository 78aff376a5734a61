//! What the command says where memory runs out, or libLLVM crashes or hangs, and the limits on reading.

use crate::command::failure::Failure;
use crate::llvm;
use crate::llvm::guard::{self, Limits, Messages};

/// What reading may use, for any input and for each MiB of it. Real modules take under a fifth.
const SECONDS: (f64, f64) = (4.0, 0.5);
const MEBIBYTES: (f64, f64) = (1024.0, 160.0);

/// From now on, a failed allocation on any thread ends the command with a message and status 1.
pub fn install() {
    let help = "allow the process more memory, give it a smaller program, or lower --context";
    let aborted = Failure::new(
        "the command aborted: it ran out of memory, or met a bug",
        "if the lines above do not speak of memory, please report them with the input",
    );
    guard::install(Failure::new("out of memory", help).message(), aborted.message());
}

/// Guards the calls into libLLVM for one set of inputs.
pub struct Guard {
    inputs: String,
    limits: Option<Limits>,
    /// What to say of any fault, if an input is from a later LLVM and so is likely to be sound.
    newer: Option<String>,
}

impl Guard {
    /// Only binary inputs are limited: the parser of text checks what it reads.
    pub fn new(files: &[(&str, &[u8])], is_limited: bool) -> Self {
        let size: usize = files.iter().map(|(_, bytes)| bytes.len()).sum();
        let allow = |(base, rate): (f64, f64)| (base + rate * size as f64 / 1048576.0) as u64;
        let mut binaries =
            files.iter().filter(|(_, bytes)| bytes.iter().take(64).any(|&it| it == 0));
        let is_binary = binaries.clone().next().is_some();
        let newer = binaries.find_map(|(name, bytes)| llvm::newer_bitcode(name, bytes));
        let newer = newer.map(|error| Failure::from(error).message());
        let limits = Limits { cpu_seconds: allow(SECONDS), bytes: allow(MEBIBYTES) << 20 };
        let inputs = match files {
            [(name, _)] => (*name).to_owned(),
            _ => "an input".to_owned(),
        };
        Self { inputs, limits: (is_limited && is_binary).then_some(limits), newer }
    }

    /// Runs work whose cost is in proportion to the input, within limits.
    pub fn reading<T>(&self, work: impl FnOnce() -> T) -> T {
        let failure = |what: &str| {
            let cause = format!("{} is corrupt: libLLVM {what} while reading it", self.inputs);
            let help =
                "make the file again; if it is sound but very costly to read, add --no-limits";
            self.newer.clone().unwrap_or_else(|| Failure::new(cause, help).message())
        };
        let messages = Messages {
            crash: failure("crashed"),
            beyond_memory: failure("used too much memory"),
            beyond_time: failure("ran out of time"),
        };
        guard::watch(messages, self.limits, work)
    }

    /// Runs other work on the module. Corrupt bitcode may pass the verifier and crash only here.
    pub fn using<T>(&self, work: impl FnOnce() -> T) -> T {
        let cause = format!("{} may be corrupt: libLLVM crashed on it", self.inputs);
        let help = "make the file again; if LLVM's `opt` takes it, please report a bug in Tarski";
        let crash = self.newer.clone().unwrap_or_else(|| Failure::new(cause, help).message());
        guard::watch(Messages { crash, ..Messages::default() }, None, work)
    }
}
