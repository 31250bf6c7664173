---
name: Test

"on":
  push:
    branches: [main]
  pull_request:
  schedule:
    - cron: "17 3 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    name: ${{ (github.event_name == 'push' || github.event_name == 'pull_request') && 'make test' || 'make test-full' }}
    runs-on: ubuntu-24.04
    timeout-minutes: 240
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0  # The upgrade tests run the released commit.
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Make room for whole CUDA stacks
        run: sudo rm -rf /usr/local/lib/android /usr/share/dotnet
      - if: github.event_name == 'push' || github.event_name == 'pull_request'
        run: make test
      - if: github.event_name == 'schedule' || github.event_name == 'workflow_dispatch'
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends qemu-system-x86 ovmf mtools e2fsprogs
          make test-full
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: logs
          path: .cache/logs
          include-hidden-files: true
