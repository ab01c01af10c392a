//! The screens that belong to no one game: home, settings, how to play, and about.

mod about;
mod help;
mod home;
mod settings;

pub use help::help_button;
pub use home::Home;
pub use settings::settings_button;
