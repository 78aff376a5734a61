#!/bin/sh
# Remakes the .ll files here from their sources. Needs clang 22 and the project's rustc.
set -eu
cd "$(dirname "$0")"

clang() {
    clang-22 --target=x86_64-unknown-linux-gnu -g -S -emit-llvm -fno-ident \
        -fdebug-compilation-dir=. -fno-discard-value-names "$@"
}

clang demo.c -o demo.ll
for name in interrupts parity percent queue reverse stack tagged taint typestate; do
    clang "$name.c" -o "$name.ll"
done
clang shapes.cpp -o shapes.ll
rustc --edition 2024 --crate-type lib --target x86_64-unknown-linux-gnu -g --emit llvm-ir \
    --remap-path-prefix "$PWD=." digits.rs -o digits.ll
