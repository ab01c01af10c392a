//! Builds, packages and tests the phone apps.
fn main() {}
