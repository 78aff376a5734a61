#!/bin/sh
# Remakes the .ll files here from their sources. Needs clang 22 and the project's rustc.
set -eu
cd "$(dirname "$0")"

clang() {
    source=$1
    shift
    clang-22 -w -gline-tables-only -S -emit-llvm -fno-ident -fdebug-compilation-dir=. "$@" "$source" -o - |
        sed -E 's/Debian (clang version [0-9.]+)[^"]*/\1/' >"${source%.*}.ll"
}

for source in *.c *.cpp; do
    clang "$source"
done
clang scopes.c -O1 -Xclang -disable-llvm-passes -fsanitize=shift-base,array-bounds -fsanitize-trap=all \
    -fno-sanitize-merge
rustc --edition 2024 --crate-type lib --target x86_64-unknown-linux-gnu -Cdebuginfo=line-tables-only \
    --emit llvm-ir --remap-path-prefix "$PWD=." panics.rs -o panics.ll
