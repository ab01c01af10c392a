//! The rules of Bubbles, and a search for high scores.
