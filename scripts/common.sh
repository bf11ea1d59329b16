# shellcheck shell=bash
# What the scripts share: where things are, and how missing packages are found and installed.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=$root/build
release=$root/dist/starwright.oxt
tools=${XDG_CACHE_HOME:-$HOME/.cache}/starwright
export PYTHONDONTWRITEBYTECODE=1 PYTHONPATH=$root/scripts

say() { printf 'starwright: %s\n' "$*" >&2; }

fail() {
  say "$@"
  exit 1
}

# Prints the comment at the top of the running script.
usage() { sed -n '2,/^[^#]/s/^# \{0,1\}//p' "$0"; }

# For a script that takes no arguments but --help.
no_arguments() {
  case ${1:-} in
    "") return ;;
    -h | --help) usage && exit 0 ;;
  esac
  usage >&2
  exit 2
}

has_command() { command -v "$1" >/dev/null; }

has_office_file() {
  local home
  for home in "${LIBREOFFICE_HOME:-}" /usr/{lib,lib64,local/lib}/libreoffice /opt/libreoffice*; do
    if [[ -n $home && -e $home/$1 ]]; then return 0; fi
  done
  return 1
}

# Prints a Python that can drive LibreOffice. The first one on PATH often can't.
office_python() {
  local python
  for python in /usr/bin/python3 python3 "${LIBREOFFICE_HOME:-}/program/python"; do
    if "$python" -c 'import uno' 2>/dev/null; then
      echo "$python"
      return 0
    fi
  done
  return 1
}

# Whether what a Debian package provides is here, however it was installed.
has_package() {
  case $1 in
    g++) has_command "${CXX:-c++}" ;;
    libboost-test-dev)
      "${CXX:-c++}" -x c++ - -o /dev/null -lboost_unit_test_framework 2>/dev/null \
        <<<$'#include <boost/version.hpp>\nint main() {}'
      ;;
    libfmt-dev) "${CXX:-c++}" -x c++ -E - <<<'#include <fmt/format.h>' &>/dev/null ;;
    nlohmann-json3-dev) "${CXX:-c++}" -x c++ -E - <<<'#include <nlohmann/json_fwd.hpp>' &>/dev/null ;;
    libreoffice-calc) has_office_file program/libsclo.so ;;
    libreoffice-dev) has_office_file sdk/bin/unoidl-write ;;
    python3-uno) office_python >/dev/null ;;
    python3-pytest) "$(office_python)" -c 'import pytest' 2>/dev/null ;;
    python3-openpyxl) "$(office_python)" -c 'import openpyxl' 2>/dev/null ;;
    python3-pytest-xdist) "$(office_python)" -c 'import xdist' 2>/dev/null ;;
    python3-pytest-timeout) "$(office_python)" -c 'import pytest_timeout' 2>/dev/null ;;
    python3-mdit-py-plugins) /usr/bin/python3 -c 'import mdit_py_plugins' 2>/dev/null ;;
    lld-19) has_command ld64.lld-19 ;;
    advancecomp) has_command advzip ;;
    bubblewrap) has_command bwrap ;;
    qemu-user-static) has_command qemu-aarch64-static ;;
    llvm) has_command llvm-objdump ;;
    *) has_command "$1" || [[ $(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null) == installed ]] ;;
  esac
}

# Installs those of the named Debian packages that are missing.
need() {
  local package missing=() as_root=()
  for package in "$@"; do
    has_package "$package" || missing+=("$package")
  done
  if ((${#missing[@]} == 0)); then return; fi
  has_command apt-get ||
    fail "there is no apt here. Install your system's equivalents of: ${missing[*]}"
  if ((EUID != 0)); then
    has_command sudo ||
      fail "ask an administrator to run: apt-get install --no-install-recommends ${missing[*]}"
    as_root=(sudo)
  fi
  say "installing ${missing[*]}"
  # Scripts that run side by side take turns, as apt would refuse the second.
  flock -o "$root/scripts" "${as_root[@]}" apt-get update -qq >&2 ||
    say "the package lists could not all be updated"
  flock -o "$root/scripts" "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq -o DPkg::Lock::Timeout=600 --no-install-recommends "${missing[@]}" >&2 ||
    fail "could not install: ${missing[*]}"
}

# Prints the path of a program that Debian lacks, installing it from conda-forge if need be.
conda_program() {
  local name=$1 version=$2
  local prefix=$tools/$name-$version
  if [[ ! -x $prefix/bin/$name ]]; then
    has_command micromamba || fail "$name $version comes from conda-forge: install micromamba first"
    say "installing $name $version into $prefix"
    flock -o "$root/scripts" micromamba create -y -q -p "$prefix" --override-channels -c conda-forge "$name=$version" >&2 ||
      fail "could not install $name $version"
  fi
  echo "$prefix/bin/$name"
}

# shellcheck disable=SC2034 # The scripts use it.
window_packages=(xvfb openbox xdotool xclip imagemagick fonts-liberation libreoffice-gtk3)
pytest_packages=(python3-uno python3-pytest python3-pytest-xdist python3-pytest-timeout)
# shellcheck disable=SC2034
test_packages=("${pytest_packages[@]}" python3-openpyxl poppler-utils "${window_packages[@]}")
# shellcheck disable=SC2034
build_packages=(
  g++ cmake make zip libboost-test-dev libfmt-dev nlohmann-json3-dev
  python3-mdit-py-plugins libreoffice-calc libreoffice-dev
)

configure() {
  cmake -S "$root" -B "$build" --log-level=WARNING -DBUILD_TESTING=ON \
    -DSTARWRIGHT_WERROR="${STARWRIGHT_WERROR:-OFF}" >&2
}

make_targets() { cmake --build "$build" --parallel "$(nproc)" --target "$@" >&2; }

# On the files given, or on all. Nothing is built in its folder, which only lists the files' flags.
clang_tidy() {
  cmake -S "$root" -B "$root/build/tidy" --log-level=WARNING -DCMAKE_CXX_COMPILER=clang++ \
    -DCMAKE_BUILD_TYPE=None >/dev/null
  python3 "$root/scripts/tidy.py" "$root/build/tidy" "$@"
}

zig_program() { conda_program zig 0.15.2; }
export ZIG_GLOBAL_CACHE_DIR=$tools/zig-cache ZIG_LOCAL_CACHE_DIR=$tools/zig-cache

# Configures build/cross/PLATFORM for zig, and makes one target there.
make_for_platform() {
  local platform=$1 target=$2 zig
  zig=$(zig_program)
  # Settings that are meant for this machine's compiler would change the release.
  env -u LDFLAGS -u CMAKE_BUILD_TYPE -u CMAKE_CXX_COMPILER_LAUNCHER \
    cmake -S "$root" -B "$build/cross/$platform" --log-level=WARNING -DSTARWRIGHT_WERROR=ON \
    -DCMAKE_TOOLCHAIN_FILE="$root/cmake/cross/toolchain.cmake" -DZIG="$zig" -DPLATFORM="$platform" >&2
  cmake --build "$build/cross/$platform" --parallel "$(nproc)" --target "$target" >&2
}

# For a script that tests the release: brings it up to date, unless STARWRIGHT_OXT names another.
need_release() {
  if [[ -n ${STARWRIGHT_OXT:-} ]]; then
    # shellcheck disable=SC2034 # The scripts use it.
    release=$(realpath -e "$STARWRIGHT_OXT")
  else
    "$root/scripts/release"
  fi
}

# The commit of each earlier release, the latest last.
# shellcheck disable=SC2034 # The scripts use it.
released_commits=(905f639 9585703)

# Prints the path of the package of one of those. It is built once.
released_package() {
  local commit old=$build/previous
  need git
  commit=$(git -C "$root" rev-parse -q --verify "$1^{commit}") ||
    fail "this clone's history lacks the release $1"
  if [[ ! -f $tools/previous/$commit.oxt ]]; then
    say "building the release of ${commit:0:7}"
    rm -rf "$old" && mkdir -p "$old"
    git -C "$root" archive "$commit" | tar -x -C "$old"
    # Unoptimised, it builds in half the time.
    CMAKE_BUILD_TYPE=None "$old/scripts/build" || fail "the release of $1 did not build"
    install -D -m 644 "$old/build/starwright.oxt" "$tools/previous/$commit.oxt"
  fi
  echo "$tools/previous/$commit.oxt"
}
