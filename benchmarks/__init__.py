"""Measurements against the targets in docs/performance.md. Each fails if it misses one."""
