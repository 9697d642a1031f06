name: Test

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # Debian has the browsers as plain packages, and the sources of Dear ImGui and SDL.
    container: debian:12
    timeout-minutes: 90
    steps:
      - run: apt-get update && apt-get install -y ca-certificates curl git xz-utils zstd
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: ~/.cache/haul
          key: toolchain-${{ hashFiles('tools/toolchain.sh') }}
      - run: ./dev test
