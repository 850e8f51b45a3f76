"""What the tests and the benchmarks share: servers, browsers, students and sample files."""
