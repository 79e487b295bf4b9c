//! Reading a puzzle from a photo or a screenshot.
