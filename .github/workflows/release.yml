# Builds the package, tries it in a real LibreOffice on each system, and attaches it to the release
# of a tag such as v0.3.0.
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
      - run: scripts/release
      - uses: actions/upload-artifact@v4
        with:
          name: package
          path: dist/starwright.oxt
          if-no-files-found: error

  try:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        include:
          - runner: windows-2022
            install: choco install libreoffice-fresh --yes --no-progress
          - runner: macos-15
            install: brew install --cask libreoffice
          - runner: macos-15-intel
            install: brew install --cask libreoffice
          - runner: ubuntu-24.04
            install: sudo apt-get update && sudo apt-get install -y libreoffice-calc
          - runner: ubuntu-24.04-arm
            install: sudo apt-get update && sudo apt-get install -y libreoffice-calc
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
      - name: Install LibreOffice
        run: ${{ matrix.install }}
      - run: python scripts/try_package.py starwright.oxt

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
          gh release upload "$GITHUB_REF_NAME" starwright.oxt --clobber
