//! Builds the web client into `OUT_DIR`, from where it is embedded. The source tree is only read.
//!
//! The crate carries the client ready built, in `web/prebuilt`, so installing it takes no Node.js.

use std::path::Path;
use std::process::{Command, exit};
use std::{env, fs, io};

const INPUTS: [&str; 7] =
    ["src", "plugins", "index.html", "package.json", "package-lock.json", "tsconfig.json", "vite.config.ts"];
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

fn main() {
    let out = env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR");
    let root = env::var_os("CARGO_MANIFEST_DIR").expect("Cargo sets CARGO_MANIFEST_DIR");
    let (source, work) = (Path::new(&root).join("web"), Path::new(&out).join("web"));
    let (outcome, advice) = if source.join("prebuilt").exists() || !source.join("src").exists() {
        (take_prebuilt(&source, &work), "A crate has its pages only if scripts/package made it.")
    } else {
        (build(&source, &work), "This takes Node.js 20.19 or later with npm, and the network the first time.")
    };
    if let Err(error) = outcome {
        eprintln!("Cannot build Parlour's pages: {error}\n{advice}");
        exit(1);
    }
}

fn take_prebuilt(source: &Path, work: &Path) -> io::Result<()> {
    watch(&source.join("prebuilt"));
    remove(&work.join("dist"))?;
    copy(&source.join("prebuilt"), &work.join("dist"))
}

fn build(source: &Path, work: &Path) -> io::Result<()> {
    remove(&work.join("src"))?;
    fs::create_dir_all(work)?;
    for input in INPUTS {
        watch(&source.join(input));
        copy(&source.join(input), &work.join(input))?;
    }

    let lock = fs::read(work.join("package-lock.json"))?;
    let installed = work.join("node_modules/.installed-lock");
    if fs::read(&installed).ok().as_ref() != Some(&lock) {
        // npm 10 checks the Node.js versions that even omitted packages ask for, and one of Prefresh's asks for 22.
        run(NPM, &["ci", "--omit=dev", "--no-engine-strict", "--ignore-scripts", "--no-audit", "--no-fund"], work)?;
        fs::write(installed, lock)?;
    }
    run("node", &["node_modules/vite/bin/vite.js", "build", "--logLevel", "warn"], work)
}

/// The path must be absolute. Dates tell Cargo nothing about a crate or a commit that it has fetched, so with a
/// target folder that is kept, only a new path stops `cargo install` from installing the last build again.
fn watch(path: &Path) {
    println!("cargo::rerun-if-changed={}", path.display());
}

fn remove(folder: &Path) -> io::Result<()> {
    if folder.exists() { fs::remove_dir_all(folder) } else { Ok(()) }
}

fn copy(from: &Path, to: &Path) -> io::Result<()> {
    if from.is_file() {
        return fs::write(to, fs::read(from)?);
    }
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        copy(&entry.path(), &to.join(entry.file_name()))?;
    }
    Ok(())
}

fn run(program: &str, arguments: &[&str], folder: &Path) -> io::Result<()> {
    // Standard output is for instructions to Cargo.
    let status = Command::new(program).args(arguments).current_dir(folder).stdout(io::stderr()).status();
    match status {
        Ok(status) if status.success() => Ok(()),
        Ok(status) => Err(io::Error::other(format!("`{program} {}` ended with {status}", arguments.join(" ")))),
        Err(error) => Err(io::Error::other(format!("cannot run `{program}`: {error}"))),
    }
}
