//! Every screen and sentence of Pushbox, exported through UniFFI.
