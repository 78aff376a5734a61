//! Compiles the shim. It is not linked with libLLVM: the host has the one copy that counts.

use std::env;
use std::process::{Command, ExitCode};

const MAJOR: &str = "22";

fn main() -> ExitCode {
    println!("cargo::rerun-if-changed=src/shim.cpp");
    println!("cargo::rerun-if-env-changed=LLVM_CONFIG");
    let Err(cause) = compile() else { return ExitCode::SUCCESS };
    eprintln!("{cause}");
    eprintln!("install LLVM {MAJOR}'s headers (llvm-{MAJOR}-dev), or set LLVM_CONFIG");
    ExitCode::FAILURE
}

fn compile() -> Result<(), String> {
    let config = find_config()?;
    let mut build = cc::Build::new();
    // A host may be built without RTTI, and the shim needs none.
    build.cpp(true).file("src/shim.cpp").flag("-fno-rtti").flag("-fvisibility=hidden");
    // As system headers, so that only the shim's own warnings show.
    build.flag("-isystem").flag(ask(&config, "--includedir")?);
    let flags = ask(&config, "--cxxflags")?;
    for flag in flags.split_whitespace().filter(|it| it.starts_with('-') && !it.starts_with("-I")) {
        build.flag(flag);
    }
    if ask(&config, "--assertion-mode")? == "OFF" {
        build.define("NDEBUG", None);
    }
    build.define("TARSKI_VERSION", concat!('"', env!("CARGO_PKG_VERSION"), '"'));
    build.debug(false).try_compile("shim").map_err(|error| error.to_string())
}

fn find_config() -> Result<String, String> {
    let config = env::var("LLVM_CONFIG").unwrap_or_else(|_| {
        let versioned = format!("llvm-config-{MAJOR}");
        if ask(&versioned, "--version").is_ok() { versioned } else { "llvm-config".into() }
    });
    let version = ask(&config, "--version")?;
    if version.split('.').next() != Some(MAJOR) {
        return Err(format!("{config} is from LLVM {version}"));
    }
    Ok(config)
}

fn ask(config: &str, question: &str) -> Result<String, String> {
    let output = Command::new(config).arg(question).output();
    let output = output.map_err(|cause| format!("cannot run {config}: {cause}"))?;
    if !output.status.success() {
        return Err(format!("{config} {question}: {}", String::from_utf8_lossy(&output.stderr)));
    }
    Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
}
