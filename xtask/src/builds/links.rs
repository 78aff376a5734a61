//! Holds `tarski link` against plain lld, on the sources in `corpus/links`.

use anyhow::{Result, ensure};

use super::{Shell, expect};

const COMPILE: &str = "
    clang -O1 -Xclang -disable-llvm-passes -flto -c main.c member.c unused.c
    clang -O2 -c native.c dead.c
    clang -O2 -flto -ffat-lto-objects -c member.c -o fat.o
    clang -O2 -flto=thin -c member.c -o thin.o
    ar rcs libmixed.a member.o dead.o unused.o
    ar rcsT libthin.a member.o dead.o unused.o
    mkdir 'a=b*[c] (d)' && cp main.o libmixed.a 'a=b*[c] (d)'
    echo main.o native.o libmixed.a > inputs";

const INPUTS: [&str; 10] = [
    "main.o native.o -L. -lmixed",
    "main.o native.o -Wl,--whole-archive libmixed.a -Wl,--no-whole-archive",
    "main.o native.o libthin.a",
    "main.o native.o -Wl,--start-lib member.o dead.o unused.o -Wl,--end-lib",
    "a=b*/main.o native.o a=b*/libmixed.a",
    "-O2 main.c native.o member.c dead.o",
    "@inputs -static -Wl,--gc-sections",
    "@inputs -rdynamic -Xlinker -S",
    "main.o native.o fat.o dead.o -ffat-lto-objects",
    "main.o native.o fat.o dead.o",
];

pub(super) fn resolve_as_without_tarski(shell: &Shell) -> Result<()> {
    shell.run(COMPILE)?;
    for inputs in INPUTS {
        let link = format!("clang -flto -fuse-ld=lld -Wl,--wrap=wrapped {inputs} -o program");
        let expected = shell.run(&format!("{link} && ./program && rm program"))?;
        expect(&expected, &["dead.c starts", "8 3 2 104"])?;
        expect(&shell.run(&format!("tarski link --stats -- {link}"))?, &["time.rewrite"])?;
        let printed = shell.run("./program")?;
        ensure!(printed == expected, "with {inputs}, it prints\n{printed}and not\n{expected}");
    }

    let exports = shell.run(
        "echo '{ global: member; local: wrapped; *; };' > versions
         tarski link -- clang -O2 -flto -fPIC -shared member.c -Wl,--version-script=versions -o member.so
         llvm-nm --dynamic --defined-only --format=just-symbols member.so",
    )?;
    ensure!(exports == "member\n", "the shared library exports {exports}");

    let link = "tarski link -- clang -flto @inputs -Wl,--wrap=wrapped,--dependency-file=inputs.d -o program";
    let rule = shell.run(&format!("{link} && cat inputs.d"))?;
    expect(&rule, &["program: \\\n", " main.o", " libmixed.a", " native.o"])?;
    ensure!(!rule.contains("tarski-"), "the dependencies name a file that is gone:\n{rule}");

    // Build systems ask these before they build.
    let printed = shell.run(
        "tarski link -- clang --version; tarski link -- clang -Wl,--version; tarski link -- clang -Werror -E native.c",
    )?;
    expect(&printed, &["clang version", "LLD", "int hook(void)"])?;
    ensure!(!printed.contains("warning"), "a question gets a warning:\n{printed}");
    expect(
        &shell.run("tarski link -- clang -shared dead.o -o dead.so")?,
        &["no input has LLVM bitcode"],
    )
}

pub(super) fn fail_with_a_cause(shell: &Shell) -> Result<()> {
    shell.run(COMPILE)?;
    shell.run("echo old > program; mkdir scratch")?;
    for (command, cause) in [
        ("-- clang -flto main.o native.o thin.o dead.o", "compiled for ThinLTO"),
        ("--assume missing.ll -- clang -flto @inputs", "cannot read missing.ll"),
        ("-- clang -flto @inputs main.o", "duplicate symbol: main"),
        ("-- clang -flto @inputs --ld-path=/usr/bin/ld", "Tarski needs ld.lld"),
        ("-- gcc @inputs", "neither clang nor ld.lld"),
    ] {
        let printed =
            shell.ends_with(1, &format!("TMPDIR=$PWD/scratch tarski link {command} -o program"))?;
        expect(&printed, &[cause])?;
        // Clang deletes the output of a link that fails.
        let left = shell.run("ls -A scratch; [ ! -e program ] || grep -vx old program || true")?;
        ensure!(left.is_empty(), "`{command}` leaves this behind:\n{left}");
    }
    Ok(())
}
