# Tests every change, publishes main to Pages, and releases each tag that starts with v.
name: Test and publish

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  # All that publishing needs. It does not wait for the tests.
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Install micromamba, with which ./dev installs the rest
        uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: ./dev build
      - uses: actions/upload-artifact@v4
        with:
          name: dist
          path: dist

  test:
    runs-on: ubuntu-latest
    # The tests install Debian's browsers, which Ubuntu has only as snaps.
    container: debian:12
    timeout-minutes: 120
    steps:
      - name: Install what the next steps need
        run: |
          apt-get update -qq
          apt-get install -qq --yes --no-install-recommends bzip2 ca-certificates curl git
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Install micromamba, with which ./dev installs the rest
        uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      # The container's HOME belongs to another user, and there Firefox refuses to run as root.
      - run: HOME=/root .ci/run

  pages:
    needs: build
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: dist
          path: dist
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v4

  release:
    needs: build
    if: github.ref_type == 'tag'
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: dist
          path: dist
      - name: Attach the single file
        run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1 ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" dist/dp-stepper.html --clobber
