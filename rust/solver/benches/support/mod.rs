//! Reads a benchmark's command line.

use std::error::Error;
use std::path::Path;

use formats::{Pack, ReadOptions};

/// The level file that is named first, and the arguments after it. A relative path starts at the
/// root of the workspace.
pub fn pack_and_arguments() -> Result<(Pack, Vec<String>), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1).filter(|argument| argument != "--bench");
    let file = arguments.next().unwrap_or_else(|| "levels/01-first-steps.sok".into());
    let bytes = std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(&file))
        .map_err(|error| format!("{file}: {error}"))?;
    Ok((formats::read(&bytes, &ReadOptions::default())?.into_pack(), arguments.collect()))
}
