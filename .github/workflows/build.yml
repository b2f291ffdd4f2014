name: Test and package

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

env:
  CARGO_INCREMENTAL: 0
  RUSTUP_TOOLCHAIN: 1.95.0

defaults:
  run:
    shell: bash

jobs:
  build:
    name: ${{ matrix.task }} (${{ matrix.system }})
    strategy:
      fail-fast: false
      matrix:
        task: [test, package]
        system: [ubuntu-latest, windows-latest, macos-latest]
        exclude:
          # Linux builds the packages for Windows.
          - task: package
            system: windows-latest
        include:
          # Packages need the glibc that they were built on, so Linux builds on Debian 12.
          - system: ubuntu-latest
            container: rust:1.95-bookworm
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false

      - name: Install Rust
        run: >-
          rustup toolchain install "$RUSTUP_TOOLCHAIN"
          --profile minimal --component clippy,rustfmt --no-self-update

      - name: Test, with PostgreSQL and real windows
        if: matrix.task == 'test' && runner.os == 'Linux'
        run: .ci/run

      - name: Test, with SQLite and no window
        if: matrix.task == 'test' && runner.os != 'Linux'
        run: |
          # The server's tests open more than the 256 files that macOS starts with.
          [ "$RUNNER_OS" != macOS ] || ulimit -n 4096
          cargo test --locked --workspace --no-fail-fast

      - name: Install what draws the app's icon
        if: matrix.task == 'package' && runner.os == 'macOS'
        run: brew install librsvg

      - name: Package for Linux and Windows
        if: matrix.task == 'package' && runner.os == 'Linux'
        run: scripts/package linux && scripts/package windows

      - name: Package for macOS
        if: matrix.task == 'package' && runner.os == 'macOS'
        run: scripts/package macos

      - uses: actions/upload-artifact@v6
        if: matrix.task == 'package'
        with:
          name: packages-built-on-${{ runner.os }}
          path: dist
          if-no-files-found: error
