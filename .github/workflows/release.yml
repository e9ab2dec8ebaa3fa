name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  ZERNA_DOWNLOAD_URL: ${{ github.server_url }}/${{ github.repository }}/releases/latest

defaults:
  run:
    shell: bash

jobs:
  # Built once, so that every archive holds the same zerna.html as the one attached by itself.
  site:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    outputs:
      url: ${{ steps.pages.outputs.base_url && format('{0}/', steps.pages.outputs.base_url) }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - id: pages
        if: github.event.repository.has_pages
        uses: actions/configure-pages@v6
      - run: rustup toolchain install stable --profile minimal --no-self-update && rustup default stable
      - run: scripts/site
        env:
          ZERNA_SITE_URL: ${{ steps.pages.outputs.base_url && format('{0}/', steps.pages.outputs.base_url) }}
      - uses: actions/upload-artifact@v7
        with:
          name: site
          path: web/site
          if-no-files-found: error

  archive:
    needs: site
    strategy:
      fail-fast: false
      matrix:
        include:
          # A program needs about as new a C library as its builder's, and Debian 12's is older than any lasting runner's.
          - { os: ubuntu-24.04, container: "rust:bookworm" }
          - { os: ubuntu-24.04-arm, container: "rust:bookworm" }
          - { os: windows-2025 }
          - { os: macos-15 }
          - { os: macos-15-intel }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - uses: actions/download-artifact@v8
        with:
          name: site
          path: web/site
      - run: rustup toolchain install stable --profile minimal --no-self-update && rustup default stable
      - run: scripts/release web/site
        env:
          ZERNA_SITE_URL: ${{ needs.site.outputs.url }}
      - name: Check that the program needs no newer glibc than Ubuntu 22.04's
        if: runner.os == 'Linux'
        run: |
          needed=$(objdump -p target/release/zerna | grep -Eo 'GLIBC_2\.[0-9]+' | cut -d . -f 2 | sort -n | tail -n 1)
          echo "It needs glibc 2.$needed."
          [ "$needed" -le 35 ]
      - uses: actions/setup-python@v6
        if: runner.os != 'Linux'
        with:
          python-version: "3.13"
      - run: scripts/apt-install python3-venv
        if: runner.os == 'Linux'
      - run: scripts/wheel && cp target/wheels/*.whl target/archives
        env:
          PYTHON: ${{ runner.os == 'Windows' && 'python' || 'python3' }}
          ZERNA_SITE_URL: ${{ needs.site.outputs.url }}
      - uses: actions/upload-artifact@v7
        with:
          name: archive-${{ matrix.os }}
          path: target/archives/*
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: archive
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: archive-*
          merge-multiple: true
      - uses: actions/download-artifact@v8
        with:
          name: site
          path: site
      - name: Check that the tag is the version that was built
        run: ls "zerna-${GITHUB_REF_NAME#v}-"*
      - run: cp site/zerna.html . && sha256sum zerna.html zerna-* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes zerna.html zerna-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
