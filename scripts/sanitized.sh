# shellcheck shell=bash
# The build that scripts/sanitize and scripts/fuzz share: clang's ASan and UBSan, and the C++
# library's own bounds checks.
# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

export UBSAN_OPTIONS=print_stacktrace=1

# Takes a folder of build/, a target, and any more flags for the compiler.
make_sanitized() {
  build=$root/build/$1
  local version flags=(
    "-fsanitize=address,undefined,float-cast-overflow" -fno-sanitize-recover=all
    -D_GLIBCXX_ASSERTIONS -O1 -gline-tables-only "${@:3}"
  )
  need "${build_packages[@]}" clang llvm
  version=$(clang++ -dumpversion)
  need "libclang-rt-${version%%.*}-dev"
  cmake -S "$root" -B "$build" --log-level=WARNING -DBUILD_TESTING=ON -DCMAKE_BUILD_TYPE=None \
    -DCMAKE_UNITY_BUILD=ON -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_CXX_FLAGS="${flags[*]}" >&2
  make_targets "$2"
}
