"""Tools for designers, and the benchmark."""
