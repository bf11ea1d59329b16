# Builds the package, tries it in a real LibreOffice on each system, and attaches it and its update
# feed to the release of a tag such as v0.4.0.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 90
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends bzip2 ca-certificates git
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: grep -F "project(Starwright VERSION ${GITHUB_REF_NAME#v} " CMakeLists.txt
      - run: scripts/release "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases/latest"
      - uses: actions/upload-artifact@v4
        with:
          name: package
          path: dist/
          if-no-files-found: error

  try:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        include:
          - runner: windows-2022
            msi: x86_64/LibreOffice_26.8.0.3_Win_x86-64.msi
            sha256: 4AA6C6E1895F4055104EFFCB556BD3362D20C6AD707C149543304F395EF9DB95
          - runner: windows-11-arm
            msi: aarch64/LibreOffice_26.8.0.3_Win_aarch64.msi
            sha256: 7EA33F771223A68C49538438E5F57E7805BC951EDC8D22DCDF4EF26E3AB2FBE0
          - runner: macos-15
          - runner: macos-15-intel
          - runner: ubuntu-24.04
            screen: xvfb-run --auto-servernum
          - runner: ubuntu-24.04-arm
            screen: xvfb-run --auto-servernum
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: actions/download-artifact@v4
        with:
          name: package
      - name: Install LibreOffice on Windows
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $archive = 'https://downloadarchive.documentfoundation.org/libreoffice/old/26.8.0.3/win'
          Invoke-WebRequest "$archive/${{ matrix.msi }}" -OutFile office.msi
          if ((Get-FileHash office.msi).Hash -ne '${{ matrix.sha256 }}') { throw 'Wrong installer' }
          exit (Start-Process msiexec '/i office.msi /qn /norestart' -Wait -PassThru).ExitCode % 3010
      - name: Install LibreOffice on macOS
        if: runner.os == 'macOS'
        run: brew install --cask libreoffice
      - name: Install LibreOffice on Linux
        if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y libreoffice-calc xvfb imagemagick
      - run: ${{ matrix.screen }} python scripts/try_package.py starwright.oxt --pictures pictures
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: pictures-${{ matrix.runner }}
          path: pictures/

  publish:
    if: github.ref_type == 'tag'
    needs: try
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: package
      - run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" starwright.oxt starwright.update.xml --clobber
