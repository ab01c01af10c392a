//! Packs, levels, players and progress in one SQLite file.
