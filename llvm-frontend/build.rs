//! Records the toolchain's folder, so that an installed binary finds its libLLVM without rustc.

use std::env;
use std::process::Command;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let rustc = env::var_os("RUSTC").unwrap_or_else(|| "rustc".into());
    if let Ok(output) = Command::new(rustc).args(["--print", "sysroot"]).output() {
        let sysroot = String::from_utf8_lossy(&output.stdout);
        println!("cargo::rustc-env=TARSKI_BUILD_SYSROOT={}", sysroot.trim_end());
    }
}
