//! The rules of Mines, its no-guess generator and its hints.
