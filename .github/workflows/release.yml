# NOT YET RUN on GitHub: it has only been checked with actionlint. The tests run scripts/release.sh,
# but nothing has been built or run on macOS.
name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  macos:
    runs-on: macos-14
    steps:
      - uses: actions/checkout@v4
      - name: Build the command and its runtime, and try them
        run: |
          cargo build --locked --release
          target/release/jointfmu simulate knee --stop 0.1 -o trial.csv
          mkdir macos
          cp target/release/jointfmu macos/jointfmu-aarch64-darwin
          cp target/runtime/aarch64-apple-darwin/release/libjointfmu.dylib macos/jointfmu-runtime-aarch64-darwin.dylib
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: macos

  build:
    needs: macos
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: macos
          path: dist
      - run: scripts/release.sh dist dist/jointfmu-runtime-aarch64-darwin.dylib
      - uses: actions/upload-artifact@v4
        with:
          name: dist
          path: dist

  windows:
    needs: build
    runs-on: windows-2022
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: dist
      - name: Run the released FMUs on Windows
        shell: bash
        run: for fmu in *.fmu; do ./jointfmu.exe simulate "$fmu" --stop 0.1 -o trial.csv; done
      - uses: actions/setup-python@v5
        with:
          python-version: "3.10"
      - name: Try the wheel on Windows
        shell: bash
        run: |
          rm jointfmu.exe
          pip install ./*-win_amd64.whl
          python -c "import jointfmu; print(jointfmu.load('knee').sweep({'anterior.load': [0, 100]}))"
          jointfmu export knee -o trial.fmu && jointfmu simulate trial.fmu --stop 0.1 -o trial.csv

  publish:
    needs: windows
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: dist
          path: dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
