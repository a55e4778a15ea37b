# Builds the pocket edition, and publishes it with GitHub Pages. Untried: it has never been run on GitHub.
# First set the repository's Settings > Pages > Source to "GitHub Actions".
name: Pocket edition (untried)

on:
  push:
    tags: ["v*"] # the github-pages environment has to allow these tags
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v4
        with:
          node-version: "20"
      - run: scripts/pocket dist/pocket
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/pocket

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
