# On every push, says whether the app works on real Windows, macOS and Linux, and keeps its pictures.
name: Test

on:
  push:
    branches: ["**"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  PYTHONUTF8: "1"

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-2022, macos-15, ubuntu-24.04]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # The tests play against earlier releases.
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Test
        run: python packaging/run.py test -ra
      - name: Play both games through the window
        if: ${{ !cancelled() }}
        run: python packaging/run.py play selftest --out pictures
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }}
        with:
          name: pictures-${{ matrix.os }}
          path: pictures
