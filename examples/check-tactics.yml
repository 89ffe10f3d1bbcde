# Checks a tactics game on every push. Copy this to .github/workflows/ in the game's repository, and
# set the repository variables TOYBOX_REPOSITORY (owner/name) and TOYBOX_REF (a tag or a commit).
name: Check the game

on: [push, pull_request]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    container: debian:12
    defaults:
      run:
        shell: bash
    steps:
      - name: Install what the other steps need
        run: apt-get update && apt-get install -y ca-certificates git jq

      - uses: actions/checkout@v4
        with:
          path: game

      - uses: actions/checkout@v4
        with:
          repository: ${{ vars.TOYBOX_REPOSITORY }}
          ref: ${{ vars.TOYBOX_REF }}
          path: toybox

      - name: Build Toybox
        run: toybox/scripts/build

      - name: Check every file, and mark each problem on its line
        working-directory: game
        run: |
          ../toybox/build/toybox check --json . | jq -r '
            def text: gsub("%"; "%25") | gsub("\r"; "%0D") | gsub("\n"; "%0A");
            def name: ltrimstr("./") | text | gsub(":"; "%3A") | gsub(","; "%2C");
            def mark(kind):
              "::\(kind) file=\(.file | name),line=\(.line),col=\(.column)::\(.message | text)";
            (.errors[] | mark("error")), (.warnings[] | mark("warning"))'

      - name: Run the test scripts in the maps
        working-directory: game
        run: ../toybox/build/toybox test .
