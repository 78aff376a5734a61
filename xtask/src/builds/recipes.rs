//! Runs the commands of `docs/builds.md` on the projects in `examples/builds`.
//!
//! Each has an assertion that LLVM keeps and Tarski proves. So its text shows whether Tarski took part.

use anyhow::{Result, ensure};

use super::{Shell, documented, expect};

const IN_C: &str = "head < SIZE";
const IN_RUST: &str = "the head is outside the ring";

pub(super) fn cargo(shell: &Shell) -> Result<()> {
    let printed = shell.run(documented("Cargo")?)?;
    expect(&printed, &["\n6\n", "proved", "ring::Ring::push", "Generated"])?;
    let program = "target/tarski/release/sum";
    ensure!(!shell.has_text(program, IN_RUST)?, "the assertion is still there");
    ensure!(!shell.folder.join("target/release").exists(), "Cargo's own folder was used");
    let again = shell.run("cargo tarski build --bin sum")?;
    ensure!(!again.contains("Compiling"), "nothing changed, and yet:\n{again}");

    // Another option links again. With no analysis to speak of, this is LLVM's own result.
    let printed =
        shell.run("cargo tarski run --bin sum --no-deep --only nounwind --stats -- 4 5")?;
    expect(&printed, &["Compiling app", "time.solve", "\n9\n"])?;
    ensure!(!printed.contains("Compiling ring"), "a library was compiled again:\n{printed}");
    ensure!(shell.has_text(program, IN_RUST)?, "LLVM proves the assertion by itself");

    let printed = shell.ends_with(101, "cargo tarski build --bin faulty --assume missing.ll")?;
    expect(&printed, &["cannot read", "missing.ll"])?;
    ensure!(
        !shell.folder.join("target/tarski/release/faulty").exists(),
        "a failure left a program"
    );
    Ok(())
}

pub(super) fn make(shell: &Shell) -> Result<()> {
    shell.run(documented("make")?)?;
    is_rewritten(shell, "./sum")?;
    shell.run("clang -O2 -flto -fuse-ld=lld main.o libring.a -o plain")?;
    ensure!(shell.has_text("plain", IN_C)?, "LLVM proves the assertion by itself");
    shell.run("rm ./*.o ./*.a sum")?;
    expect(&shell.run(documented("A database for make")?)?, &["proved"])
}

pub(super) fn cmake(shell: &Shell) -> Result<()> {
    shell.run(documented("CMake")?)?;
    is_rewritten(shell, "build/sum")
}

pub(super) fn meson(shell: &Shell) -> Result<()> {
    shell.run(documented("Meson")?)?;
    is_rewritten(shell, "build/sum")?;
    expect(&shell.run("tarski check -p build --whole-program")?, &["proved"])
}

pub(super) fn database(shell: &Shell) -> Result<()> {
    expect(&shell.run(documented("Checking C and C++")?)?, &["proved"])?;

    // A second program, with a fault, and an option that only GCC knows.
    shell.run(
        r#"printf '#include "ring.h"\nint main(void) { return ring_sum(0); }\n' > faulty.c
           echo 'add_executable(faulty faulty.c)
                 target_compile_options(faulty PRIVATE -fipa-pta)' >> CMakeLists.txt
           cmake build"#,
    )?;
    expect(&shell.ends_with(1, "tarski check -p build")?, &["there are 2 programs", "faulty.c"])?;
    shell.run("tarski check -p build/compile_commands.json main.c --whole-program")?;
    let printed = shell.ends_with(3, "tarski check -p build faulty.c --whole-program")?;
    expect(&printed, &["does not know `-fipa-pta`", "error[null]", "sum += ring->cells[i];"])?;
    let printed =
        shell.ends_with(1, "echo '#error broken' >> ring.c; tarski check -p build main.c")?;
    expect(&printed, &["clang cannot compile", "error: broken"])
}

fn is_rewritten(shell: &Shell, program: &str) -> Result<()> {
    let printed = shell.run(&format!("{program} 1 2 3 4 5 6 7 8 9"))?;
    ensure!(printed == "44\n", "{program} prints {printed}");
    ensure!(!shell.has_text(program, IN_C)?, "the assertion is still in {program}");
    Ok(())
}
