"""scripts/check-library passes the released libraries, and refuses each kind of wrong one."""

import os
import subprocess
import zipfile

import pytest

from support import PACKAGE, ROOT

RELEASED = {
    "linux_x86_64": "so",
    "linux_aarch64": "so",
    "windows_x86_64": "dll",
    "windows_aarch64": "dll",
    "macosx_x86_64": "dylib",
    "macosx_aarch64": "dylib",
}
EXPORT = '__attribute__((visibility("default")))'


def entry(call, export=EXPORT):
    """C source for a library whose entry point calls one function."""
    return f"int {call}(void); {export} int component_getFactory(void) {{ return {call}(); }}"


def refusal(platform, library):
    """The reason for which the check fails, or None."""
    command = [ROOT / "scripts/check-library", platform, library]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    return done.stderr if done.returncode else None


def zig(folder, target, source, *options):
    """With the release's flags, so that zig does not build another copy of its runtime."""
    (folder / "source.c").write_text(source)
    command = [os.environ["ZIG"], "cc", "-target", target, "-O2", "-g0", "-fPIC", "source.c"]
    subprocess.run([*command, *options, "-o", "built"], cwd=folder, check=True)
    return folder / "built"


def linux(folder, source, *options, glibc="2.17"):
    return zig(folder, f"x86_64-linux-gnu.{glibc}", source, "-shared", "-s", *options)


def windows(folder, source, *options):
    return zig(folder, "x86_64-windows-gnu", source, "-shared", "-s", *options)


def macos(folder, source, *options, version="11.0", name="made.dylib"):
    zig(folder, "aarch64-macos.11.0", source, "-c").rename(folder / "built.o")
    system = os.environ["ZIG"].replace("bin/zig", "lib/zig/libc/darwin/libSystem.tbd")
    command = ["ld64.lld-19", "-dylib", "-arch", "arm64", "-undefined", "dynamic_lookup"]
    command += ["-platform_version", "macos", version, version, "built.o", system]
    subprocess.run([*command, *options, "-o", name], cwd=folder, check=True)
    return folder / name


@pytest.mark.parametrize("platform", RELEASED)
def test_a_released_library_passes_for_its_own_platform_alone(platform, tmp_path):
    with zipfile.ZipFile(PACKAGE) as package:
        library = package.extract(f"{platform}/starwright.{RELEASED[platform]}", tmp_path)
    assert refusal(platform, library) is None
    for other in RELEASED.keys() - {platform}:
        assert "has the format" in refusal(other, library)


def test_a_file_that_is_no_library(tmp_path):
    (tmp_path / "text").write_text("not a library")
    assert "can't be read" in refusal("linux_x86_64", tmp_path / "text")


@pytest.mark.parametrize(
    ("platform", "make", "export"),
    [
        ("linux_x86_64", linux, EXPORT),
        ("windows_x86_64", windows, "__declspec(dllexport)"),
        ("macosx_aarch64", macos, EXPORT),
    ],
)
def test_a_second_export(platform, make, export, tmp_path):
    source = entry("rand", export)
    assert refusal(platform, make(tmp_path, source)) is None
    source += f"{export} int spare(void) {{ return 1; }}"
    assert "exports: component_getFactory spare" in refusal(platform, make(tmp_path, source))


def test_another_dependency_on_linux(tmp_path):
    other = linux(tmp_path, f"{EXPORT} int f(void) {{ return 1; }}", "-Wl,-soname,libother.so")
    library = linux(tmp_path, entry("f"), other.rename(tmp_path / "libother.so"))
    assert "must not depend on: libother.so" in refusal("linux_x86_64", library)


def test_another_dependency_on_windows(tmp_path):
    library = windows(tmp_path, entry("GetFocus", "__declspec(dllexport)"), "-luser32")
    assert "must not depend on: USER32.dll" in refusal("windows_x86_64", library)


def test_another_dependency_on_macos(tmp_path):
    macos(tmp_path, f"{EXPORT} int f(void) {{ return 1; }}", name="other.dylib")
    library = macos(tmp_path, entry("f"), "other.dylib")
    assert "must not depend on: other.dylib" in refusal("macosx_aarch64", library)


def test_a_newer_glibc(tmp_path):
    library = linux(tmp_path, entry("getrandom"), glibc="2.28")
    assert "needs version 2.25" in refusal("linux_x86_64", library)


def test_a_newer_windows(tmp_path):
    library = windows(tmp_path, entry("rand", "__declspec(dllexport)"))
    image = bytearray(library.read_bytes())
    image[image.index(b"PE\0\0") + 72] = 11  # MajorSubsystemVersion, which zig can't set
    library.write_bytes(image)
    assert "needs version 11.0" in refusal("windows_x86_64", library)


def test_a_newer_macos(tmp_path):
    library = macos(tmp_path, entry("rand"), version="12.0")
    assert "needs version 12.0" in refusal("macosx_aarch64", library)


def test_a_name_that_a_mac_would_not_find(tmp_path):
    assert refusal("macosx_aarch64", macos(tmp_path, entry("rtl_uString_release"))) is None
    assert "leaves misspelt" in refusal("macosx_aarch64", macos(tmp_path, entry("misspelt")))


def test_a_mac_library_with_no_signature(tmp_path):
    library = macos(tmp_path, entry("rand"), "-no_adhoc_codesign")
    assert "is not signed" in refusal("macosx_aarch64", library)


def test_a_path_of_this_machine(tmp_path):
    source = f'{EXPORT} void* component_getFactory(void) {{ return puts("{ROOT}/x"), (void*)0; }}'
    source = "int puts(const char*);" + source
    assert "holds this machine's path" in refusal("linux_x86_64", linux(tmp_path, source))
