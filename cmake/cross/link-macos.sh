#!/usr/bin/env bash
# Usage: link-macos.sh ZIG TARGET OUTPUT OBJECT...
#
# zig's own linker would also export its C++ runtime's operator new and delete, and macOS would
# merge them with LibreOffice's. So zig only builds that runtime, and ld64.lld links.
set -euo pipefail
zig=$1 target=$2 output=$3
shift 3

log=$("$zig" c++ -target "$target" -O2 -shared -s -v -undefined dynamic_lookup -o "$output" "$@" 2>&1)
rm "$output"
cache=${ZIG_GLOBAL_CACHE_DIR:?}
runtime=()
# By name, as the hash in a path changes with where zig is, and their order changes the bytes.
while read -r archive; do
  runtime+=("$cache/$archive")
done < <(grep -oE 'o/[0-9a-f]+/lib(c\+\+|c\+\+abi|compiler_rt)\.a' <<<"$log" | LC_ALL=C sort -u -t / -k 3)

processor=${target%%-*} version=${target#*macos.}
ld64.lld-19 -dylib -arch "${processor/aarch64/arm64}" -platform_version macos "$version" "$version" \
  -install_name starwright.dylib -undefined dynamic_lookup -dead_strip -x -adhoc_codesign \
  -exported_symbol _component_getFactory -o "$output" "$@" "${runtime[@]}" \
  "$(dirname "$zig")/../lib/zig/libc/darwin/libSystem.tbd"
