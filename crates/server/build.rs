//! Builds the page with npm in a copy under `OUT_DIR`, so that the source tree is only read.

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs, io};

/// The folders, beside `crates/`, that the page is made from.
const SOURCES: [&str; 2] = ["web", "locales"];
const PACKAGES: &str = "node_modules";
/// What working in `web/` leaves behind.
const NOT_SOURCE: [&str; 4] = [PACKAGES, "dist", "test-results", "playwright-report"];

const NODE_IS_MISSING: &str = "Zerna's page is built with Node.js, and `npm` was not found.
Install Node.js 20.19 or later from https://nodejs.org and build again.
For the terminal game and the commands alone, add `--no-default-features`.";

fn main() -> ExitCode {
    println!("cargo::rerun-if-changed=build.rs");
    if env::var_os("CARGO_FEATURE_PAGE").is_none() {
        return ExitCode::SUCCESS;
    }
    match build_page() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn build_page() -> io::Result<()> {
    let folder = |name| PathBuf::from(env::var_os(name).expect("cargo sets it"));
    let root = folder("CARGO_MANIFEST_DIR").join("../..");
    let out = folder("OUT_DIR");
    for name in SOURCES {
        mirror(&root.join(name), &out.join(name))
            .map_err(|error| io::Error::other(format!("Cannot copy {name}/: {error}")))?;
    }
    let web = out.join("web");
    install_packages(&web)?;
    npm(&web, &["run", "build"])
}

/// Makes `to` a fresh copy of the sources in `from`, keeping only its installed packages.
fn mirror(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(to)? {
        let entry = entry?;
        if !entry.file_type()?.is_dir() {
            fs::remove_file(entry.path())?;
        } else if entry.file_name() != PACKAGES {
            fs::remove_dir_all(entry.path())?;
        }
    }
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let (name, path) = (entry.file_name(), entry.path());
        if NOT_SOURCE.iter().any(|skipped| name == *skipped) {
            continue;
        }
        println!("cargo::rerun-if-changed={}", path.display());
        if path.is_dir() {
            mirror(&path, &to.join(name))?;
        } else {
            // Not `fs::copy`, which would carry over a read-only checkout's permissions.
            fs::write(to.join(name), fs::read(path)?)?;
        }
    }
    Ok(())
}

fn install_packages(web: &Path) -> io::Result<()> {
    let wanted = fs::read(web.join("package-lock.json"))?;
    let stamp = web.join(PACKAGES).join(".installed-lock.json");
    if fs::read(&stamp).is_ok_and(|installed| installed == wanted) {
        return Ok(());
    }
    // The bundler is a development package, which NODE_ENV=production would leave out.
    npm(
        web,
        &[
            "ci",
            "--include=dev",
            "--prefer-offline",
            "--no-audit",
            "--no-fund",
        ],
    )?;
    fs::write(stamp, wanted)
}

fn npm(folder: &Path, arguments: &[&str]) -> io::Result<()> {
    let status = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" })
        .args(arguments)
        .current_dir(folder)
        // Cargo reads this script's standard output as instructions.
        .stdout(io::stderr())
        .status()
        .map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => io::Error::other(NODE_IS_MISSING),
            _ => error,
        })?;
    if status.success() {
        return Ok(());
    }
    Err(io::Error::other(format!(
        "`npm {}` failed ({status}); its words are above.\n\
         The page needs Node.js 20.19 or later, and the npm registry on the first build.",
        arguments.join(" ")
    )))
}
