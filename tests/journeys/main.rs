//! Whole journeys through the public API, on a real database, with nothing mocked.

mod accessibility;
mod hints;
mod messages;
mod monkey;
mod phone;
mod play_command;
mod players;
mod playing;
mod scripts;
mod touch;
