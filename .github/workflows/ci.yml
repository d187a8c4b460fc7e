name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:
    inputs:
      publish:
        description: Publish the site to GitHub Pages
        type: boolean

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
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  # Run the workflow by hand with "publish", or set the repository variable PUBLISH to true for every push to main.
  pages:
    if: inputs.publish || (github.event_name == 'push' && vars.PUBLISH == 'true')
    needs: test
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
