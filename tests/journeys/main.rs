//! Whole journeys through the public API, on a real database, with nothing mocked.

mod phone;
mod scripts;
