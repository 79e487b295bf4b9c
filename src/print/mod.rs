//! Puzzles as PNG, SVG and PDF.
