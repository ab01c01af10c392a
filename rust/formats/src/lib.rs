//! Level files in and out.
