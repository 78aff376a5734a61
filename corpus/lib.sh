# shellcheck shell=bash
# Helpers for turning a program's sources into one analysable module. Needs OUT.
SRC=$OUT/src
DRIVERS=$(cd "$(dirname "${BASH_SOURCE[0]}")/drivers" && pwd)

# unpack NAME VERSION: downloads a crate, which carries a C or C++ library's sources, and prints its folder.
unpack() {
  local pkg=$SRC/$1
  mkdir -p "$pkg/src" && : >"$pkg/src/lib.rs"
  printf '[package]\nname="x"\nversion="0.0.0"\nedition="2021"\n[workspace]\n[dependencies]\n%s={version="=%s",default-features=false}\n' "$1" "$2" >"$pkg/Cargo.toml"
  cargo metadata -q --format-version 1 --manifest-path "$pkg/Cargo.toml" |
    grep -oP '"manifest_path":"\K[^"]*/'"$1-$2"'[^/"]*(?=/Cargo\.toml")'
}

# with_lua COMMAND: runs COMMAND NAME FLAG... -- SOURCE... for that program.
with_lua() {
  local d
  d=$(unpack lua-src 551.1.1)/lua-5.4.9
  "$1" lua "-I$d" -- "$d"/*.c "$DRIVERS/lua.c"
}

# with_leveldb COMMAND: as with_lua.
with_leveldb() {
  local d sources
  d=$(unpack leveldb-sys 2.0.9)/deps/leveldb-1.22
  mapfile -t sources < <(printf '%s\n' "$d"/{db,table,util,helpers/memenv}/*.cc | sort |
    grep -vE '(_test|testutil|testharness|_bench|leveldbutil|windows)[^/]*$')
  "$1" leveldb "-I$d" "-I$d/include" -DLEVELDB_PLATFORM_POSIX -DLEVELDB_IS_BIG_ENDIAN=0 -DLEVELDB_HAS_PORT_CONFIG_H=0 \
    -- "${sources[@]}" "$DRIVERS/leveldb.cc"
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
# The module as it was linked stays in $SRC/NAME.obj.bc.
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

# hardened_c NAME FLAG... -- SOURCE...: as from_c, with run-time checks, and then optimised.
# Each check is a branch to a trap of its own.
hardened_c() {
  local name=$1 checks=signed-integer-overflow,shift,integer-divide-by-zero,array-bounds
  shift
  [ -f "$OUT/$name.expected" ] && { echo "$OUT/$name.bc"; return; }
  from_c "$name" -gline-tables-only "-fsanitize=$checks" -fsanitize-trap=all -fno-sanitize-merge "$@"
  # That file says that the program is done, which it is not yet.
  mv "$OUT/$name.expected" "$SRC/$name.out"
  opt-22 -O2 "$OUT/$name.bc" -o "$OUT/$name.bc"
  mv "$SRC/$name.out" "$OUT/$name.expected"
}

# hardened_rust NAME DRIVER DEPENDENCY...: a release build with overflow checks, as rustc's fat LTO leaves it.
hardened_rust() {
  local name=$1 driver=$2 dir=$SRC/$1.rust
  shift 2
  [ -f "$OUT/$name.expected" ] && { echo "$OUT/$name.bc"; return; }
  mkdir -p "$dir/src" && cp "$driver" "$dir/src/main.rs"
  printf '%s\n' '[package]' 'name="driver"' 'version="0.0.0"' 'edition="2021"' '[workspace]' \
    '[profile.release]' 'lto="fat"' 'codegen-units=1' 'overflow-checks=true' 'debug="line-tables-only"' \
    '[dependencies]' "$@" >"$dir/Cargo.toml"
  (cd "$dir" && cargo rustc -q --release --target-dir target -- --emit=llvm-bc)
  cp "$dir"/target/release/deps/driver-*.bc "$OUT/$name.bc"
  "$dir/target/release/driver" >"$SRC/$name.out"
  mv "$SRC/$name.out" "$OUT/$name.expected"
  echo "$OUT/$name.bc"
}
