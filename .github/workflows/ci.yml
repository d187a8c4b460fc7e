name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # Debian has all three browsers and their drivers as ordinary packages.
    container: rust:1.96-bookworm
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - uses: actions/setup-dotnet@v5
        with:
          dotnet-version: 8.x
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/hangtime
            target
          key: ${{ hashFiles('Cargo.lock', 'scripts/lib/*.mjs', 'tests/requirements.txt') }}
      - run: rustup component add clippy rustfmt && git config --global safe.directory '*'
      - run: scripts/test
