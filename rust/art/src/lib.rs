//! Every picture and sound, as vector shapes and samples.
