name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

defaults:
  run:
    shell: bash

jobs:
  # Debian 12's C library is the oldest that the Linux game then needs. The Windows game is built here too.
  debian:
    strategy:
      fail-fast: false
      matrix:
        system: [linux, windows]
    runs-on: ubuntu-latest
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v4
      - if: matrix.system == 'linux'
        run: |
          cargo test --locked --no-default-features --test core golden
          scripts/tarball dist
          scripts/deb dist
          apt-get update && apt-get install -y lintian
          lintian --fail-on error dist/*.deb
      - if: matrix.system == 'windows'
        run: scripts/windows dist
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: dist

  windows-tests:
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: cargo test --locked --no-default-features --test core

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - name: Check that codes give the same levels here
        run: cargo test --locked --no-default-features --test core golden
      - run: scripts/macos dist
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: dist

  publish:
    if: github.ref_type == 'tag'
    needs: [debian, windows-tests, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" ./* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
