//! Builds the web client into `OUT_DIR`, from where it is embedded. The source tree is only read.

use std::path::Path;
use std::process::{Command, exit};
use std::{env, fs, io};

const INPUTS: [&str; 6] = ["src", "index.html", "package.json", "package-lock.json", "tsconfig.json", "vite.config.ts"];
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

fn main() {
    let out = env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR");
    if let Err(error) = build(Path::new("web"), &Path::new(&out).join("web")) {
        eprintln!("Cannot build Parlour's pages: {error}");
        eprintln!("This takes Node.js 20.19 or later with npm, and the network the first time.");
        exit(1);
    }
}

fn build(source: &Path, work: &Path) -> io::Result<()> {
    if work.join("src").exists() {
        fs::remove_dir_all(work.join("src"))?;
    }
    fs::create_dir_all(work)?;
    for input in INPUTS {
        println!("cargo::rerun-if-changed=web/{input}");
        copy(&source.join(input), &work.join(input))?;
    }

    let lock = fs::read(work.join("package-lock.json"))?;
    let installed = work.join("node_modules/.installed-lock");
    if fs::read(&installed).ok().as_ref() != Some(&lock) {
        run(NPM, &["ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund"], work)?;
        fs::write(installed, lock)?;
    }
    run("node", &["node_modules/vite/bin/vite.js", "build", "--logLevel", "warn"], work)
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
