name: Attach the builds to a release

on:
  release:
    types: [published]

permissions:
  contents: write

concurrency:
  group: release-${{ github.event.release.tag_name }}

jobs:
  attach:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - name: Build the archives, and the game as a file
        run: npm run zip
        env:
          WXT_PAGE_URL: ${{ vars.WXT_PAGE_URL }}
          WXT_BROKER_URL: ${{ vars.WXT_BROKER_URL }}
          WXT_ICE_SERVERS: ${{ vars.WXT_ICE_SERVERS }}
          WXT_RELAY_URL: ${{ vars.WXT_RELAY_URL }}
      - name: Attach them
        run: gh release upload "$TAG" .output/*.zip .output/windfall-*.html --clobber
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.event.release.tag_name }}
