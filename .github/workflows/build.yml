name: Build and test

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  tests:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
        python: ["3.11", "3.15"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - run: python packaging/run.py test

  linux-checks:
    runs-on: ubuntu-latest
    container: python:3.11-bookworm
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run

  folder:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: windows-latest
            program: wrcdesk-cli.exe
          - os: macos-latest
            program: wrcdesk.app/Contents/MacOS/wrcdesk
          - os: ubuntu-24.04
            program: wrcdesk
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Install the libraries that the Linux folder takes along
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y libegl1 libgl1 libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 \
            libxcb-shape0 libxkbcommon-x11-0
      - run: python packaging/build.py folder
      - name: Run whole events from it
        run: python -m tests.packaging_checks.whole_events dist/wrcdesk-*/${{ matrix.program }}
      - name: Pack it, since an artifact loses links and permissions
        working-directory: dist
        run: tar -czf "folder-$RUNNER_OS.tar.gz" wrcdesk-*/
      - uses: actions/upload-artifact@v4
        with:
          name: folder-${{ runner.os }}
          path: dist/*.tar.gz

  windows-zip:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v2
      - run: sudo apt-get update && sudo apt-get install -y gcc-mingw-w64-x86-64-win32 libegl1 libgl1
      - run: python packaging/build.py windows
      - uses: actions/upload-artifact@v4
        with:
          name: windows-zip
          path: dist/*.zip

  windows-zip-on-windows:
    needs: windows-zip
    runs-on: windows-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/download-artifact@v4
        with:
          name: windows-zip
      - run: python -m zipfile -e wrcdesk-*.zip unpacked
      - name: Run whole events from it
        run: python -m tests.packaging_checks.whole_events unpacked/*/wrcdesk-cli.exe
      - name: Open its window
        shell: pwsh
        run: |
          $app = Start-Process (Resolve-Path unpacked/*/wrcdesk.exe) -ArgumentList demo,wrc -PassThru
          foreach ($second in 1..60) {
            Start-Sleep 1
            $app.Refresh()
            if ($app.MainWindowTitle -like 'Sample*wrcdesk') { $app.Kill(); exit 0 }
          }
          throw "The sample's window did not open."
