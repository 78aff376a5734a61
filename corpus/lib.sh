# shellcheck shell=bash
# Helpers for turning a program's sources into one analysable module. Needs OUT.
SRC=$OUT/src

# unpack NAME VERSION: downloads a crate, which carries a C or C++ library's sources, and prints its folder.
unpack() {
  local pkg=$SRC/$1
  mkdir -p "$pkg/src" && : >"$pkg/src/lib.rs"
  printf '[package]\nname="x"\nversion="0.0.0"\nedition="2021"\n[workspace]\n[dependencies]\n%s={version="=%s",default-features=false}\n' "$1" "$2" >"$pkg/Cargo.toml"
  cargo metadata -q --format-version 1 --manifest-path "$pkg/Cargo.toml" |
    grep -oP '"manifest_path":"\K[^"]*/'"$1-$2"'[^/"]*(?=/Cargo\.toml")'
}

# prepare NAME INPUT: puts the module in SSA form, with library attributes, and records what it prints when run.
prepare() {
  opt-22 "$2" -o "$OUT/$1.bc" -internalize-public-api-list=main \
    -passes='internalize,globaldce,inferattrs,function(lower-expect,simplifycfg,sroa,early-cse,simplifycfg)'
  run_module "$OUT/$1.bc" >"$SRC/$1.out"
  mv "$SRC/$1.out" "$OUT/$1.expected"
  echo "$OUT/$1.bc"
}

# run_module FILE [CLANG FLAG...]: compiles a whole-program module and runs it.
run_module() {
  local exe; exe=$(mktemp)
  clang++-22 -w "$@" -o "$exe" -lm -lpthread -ldl && timeout 120 "$exe"
  local code=$?
  rm -f "$exe"
  return $code
}

# from_c NAME FLAG... -- SOURCE...: compiles without LLVM's passes, links, and prepares.
from_c() {
  local name=$1 dir=$SRC/$1.obj flags=()
  shift
  while [ "$1" != -- ]; do flags+=("$1") && shift; done
  shift
  [ -f "$OUT/$name.expected" ] && { echo "$OUT/$name.bc"; return; }
  mkdir -p "$dir"
  printf '%s\0' "$@" | (cd "$dir" && xargs -0 -P2 -n1 clang-22 -w -O2 -DNDEBUG -Xclang -disable-llvm-passes -emit-llvm -c "${flags[@]}")
  llvm-link-22 "$dir"/*.bc -o "$dir.bc"
  prepare "$name" "$dir.bc"
}
