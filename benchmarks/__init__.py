"""Speed beside the peers, in one run: `make bench`. docs/performance.md has the figures."""
