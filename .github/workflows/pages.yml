# Publishes dist/ to GitHub Pages. docs/installing.md says how to turn Pages on.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions: {}

# One release at a time, and none is stopped half way.
concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  # The build runs other people's packages, so it may only read.
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: npm run build
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
