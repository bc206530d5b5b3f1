# Builds the app and publishes dist/. Only ci.yml starts it, on the commit that has just passed.
# In the repository's settings, set the Pages source to "GitHub Actions". For online play, set the
# repository variable POCKET_ARCADE_RELAY to a relay's address (docs/hosting.md).
name: Pages

on:
  workflow_call:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - run: node tools/install.js
      - run: npm run build
        env:
          POCKET_ARCADE_RELAY: ${{ vars.POCKET_ARCADE_RELAY }}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
