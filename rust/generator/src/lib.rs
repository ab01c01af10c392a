//! New Sokoban levels from a seed.
