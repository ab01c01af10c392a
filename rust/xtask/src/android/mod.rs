//! Builds, tests and lints the Android app.

mod apk;
mod gradle;
mod imports;
mod key;
mod native;
mod resources;
mod sdk;

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use crate::shell::{self, Run, command, which};
use crate::{library, tools};

/// Where Gradle finds what is made for it, and where the APK goes.
fn folder() -> PathBuf {
    shell::root().join("target/android")
}

/// Makes all that Gradle needs to compile the app and to test it on this machine, and runs it.
fn run_gradle(arrange: impl FnOnce(&mut Command) -> &mut Command) -> Result<()> {
    // Two builds at once would spoil each other's files.
    let _turn = tools::lock("gradle")?;
    resources::write(&folder().join("res"))?;
    let host = library::host()?;
    let name = host.file_name().context("the library has no name")?;
    shell::copy(&host, &folder().join("host").join(name))?;
    library::bindings(&host, "kotlin", &folder().join("bindings"))?;
    arrange(&mut gradle::app()?).run()
}

pub fn build(install: bool) -> Result<()> {
    let key = key::environment()?;
    let toolchain = native::Toolchain::find()?;
    toolchain.build(&folder().join("jniLibs"))?;
    run_gradle(|gradle| gradle.arg("assembleRelease").envs(key))?;

    let built = shell::root().join("android/app/build/outputs/apk/release/app-release.apk");
    let size = apk::check(&built, &toolchain)?;
    let apk = folder().join("pushbox.apk");
    shell::copy(&built, &apk)?;
    println!("{} ({size} bytes)", apk.display());

    if install {
        let in_sdk = sdk::official().map(|sdk| sdk.join("platform-tools/adb"));
        let adb = in_sdk.filter(|adb| adb.exists()).or_else(|| which("adb"));
        let adb =
            adb.context("adb is missing: run `sudo apt-get install adb`, or set ANDROID_HOME")?;
        command(adb).args(["install", "-r"]).arg(apk).run()?;
    }
    Ok(())
}

/// Tests and lint use the release variant too, so that the Kotlin is compiled once.
pub fn test(options: &[String]) -> Result<()> {
    run_gradle(|gradle| gradle.arg("testReleaseUnitTest").args(options))
}

pub fn lint() -> Result<()> {
    run_gradle(|gradle| gradle.args(["--continue", "ktlint", "lintRelease"]))
}
