name: Test and package

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2022, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Tests and static checks
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Tests
        if: runner.os != 'Linux'
        run: python packaging/run.py test

  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The app needs a glibc as new as its builder's, so it is built in an older Ubuntu.
          - { os: ubuntu-24.04, container: "ubuntu:22.04" }
          - { os: windows-2022 }
          - { os: macos-15 }
          - { os: macos-15-intel }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    env:
      DEBEMAIL: ${{ vars.DEBEMAIL }}
      DEBFULLNAME: ${{ vars.DEBFULLNAME }}
      DEBIAN_FRONTEND: noninteractive
    steps:
      - name: Prepare the container
        if: matrix.container
        # The runner's own Pythons need a newer glibc. With an empty folder of tools, one is fetched.
        run: |
          apt-get update
          apt-get install -y --no-install-recommends ca-certificates git libexpat1 libsqlite3-0 lsb-release
          mkdir /opt/tools
          echo AGENT_TOOLSDIRECTORY=/opt/tools >> "$GITHUB_ENV"
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python packaging/run.py package

      # The build tries the app without a screen. These steps try what a club would install, with one.
      - name: Install and start on Linux
        if: runner.os == 'Linux'
        run: |
          apt-get install -y ./dist/*.deb xauth xvfb
          env -u LD_LIBRARY_PATH xvfb-run campaign-manager --smoke-test
      - name: Install and start on Windows
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $app = Join-Path $env:RUNNER_TEMP app
          $setup = (Get-Item dist/*-setup.exe).FullName
          Start-Process $setup -ArgumentList /VERYSILENT, /SUPPRESSMSGBOXES, "/DIR=$app" -Wait
          & "$app/campaign-manager.exe" --smoke-test
          if ($LASTEXITCODE) { exit $LASTEXITCODE }
          exit (Start-Process "$app/Campaign Manager.exe" -ArgumentList '--smoke-test' -Wait -PassThru).ExitCode
      - name: Install and start on macOS
        if: runner.os == 'macOS'
        run: |
          hdiutil attach dist/*.dmg -nobrowse -mountpoint "$RUNNER_TEMP/image"
          ditto "$RUNNER_TEMP/image/Campaign Manager.app" "$RUNNER_TEMP/Campaign Manager.app"
          "$RUNNER_TEMP/Campaign Manager.app/Contents/MacOS/campaign-manager" --smoke-test

      - uses: actions/upload-artifact@v7
        with:
          name: ${{ runner.os }}-${{ runner.arch }}
          if-no-files-found: error
          retention-days: 7
          path: |
            dist/*.deb
            dist/*.tar.gz
            dist/*.zip
            dist/*-setup.exe
            dist/*.dmg

  draft:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [test, package]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
