//! Embeds every pack in `levels/` and every Fluent file in `text/`, so that adding one needs no code.

use std::fmt::Write;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn files(folder: &Path, extension: &str) -> Result<Vec<PathBuf>> {
    println!("cargo::rerun-if-changed={}", folder.display());
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        paths.push(entry?.path());
    }
    paths.retain(|path| path.extension().is_some_and(|found| found == extension));
    paths.sort();
    Ok(paths)
}

fn main() -> Result<()> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    for language in ["en", "zh-Hans"] {
        let mut text = String::new();
        for path in files(&Path::new("text").join(language), "ftl")? {
            writeln!(text, "{}", fs::read_to_string(path)?)?;
        }
        fs::write(out.join(format!("{language}.ftl")), text)?;
    }

    let (mut packs, mut digest) = (String::new(), DefaultHasher::new());
    for path in files(Path::new("../../levels"), "sok")? {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let (_, slug) = name.split_once('-').ok_or("a pack's file is named NN-slug.sok")?;
        let pack = (slug, fs::read_to_string(&path)?);
        pack.hash(&mut digest);
        writeln!(packs, "{pack:?},")?;
    }
    let digest = digest.finish().to_le_bytes();
    let source = format!(
        "const PACKS: &[(&str, &str)] = &[{packs}];\nconst DIGEST: u64 = u64::from_le_bytes({digest:?});"
    );
    Ok(fs::write(out.join("packs.rs"), source)?)
}
