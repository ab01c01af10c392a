//! The Sokoban solver and solution optimizer.
