name: Publish the web page

on:
  workflow_dispatch:
  push:
    branches: [main]

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - id: pages
        uses: actions/configure-pages@v6
      - name: Build the page, and extensions whose invites link to it
        run: npm run zip
        env:
          WXT_PAGE_URL: ${{ steps.pages.outputs.base_url }}/
          WXT_BROKER_URL: ${{ vars.WXT_BROKER_URL }}
          WXT_ICE_SERVERS: ${{ vars.WXT_ICE_SERVERS }}
          WXT_RELAY_URL: ${{ vars.WXT_RELAY_URL }}
      - uses: actions/upload-artifact@v7
        with:
          name: extensions
          path: |
            .output/*.zip
            .output/windfall-*.html
          include-hidden-files: true
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v5
        with:
          path: .output/web
      - id: deploy
        uses: actions/deploy-pages@v5
