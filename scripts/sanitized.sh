# shellcheck shell=bash
# The build that scripts/sanitize and scripts/fuzz share: clang's ASan and UBSan, the C++ library's
# own bounds checks, and the coverage that guides libFuzzer.
# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

build=$build/sanitize
export UBSAN_OPTIONS=print_stacktrace=1

make_sanitized() {
  local version flags=(
    "-fsanitize=address,undefined,float-cast-overflow,fuzzer-no-link" -fno-sanitize-recover=all
    -D_GLIBCXX_ASSERTIONS -O1 -gline-tables-only
  )
  need "${build_packages[@]}" clang llvm
  version=$(clang++ -dumpversion)
  need "libclang-rt-${version%%.*}-dev"
  cmake -S "$root" -B "$build" --log-level=WARNING -DBUILD_TESTING=ON -DCMAKE_BUILD_TYPE=None \
    -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_CXX_FLAGS="${flags[*]}" >&2
  make_targets "$@"
}
