//! Writes Digit Duel's opening book, or with `--check` fails if the one in the source is out of date.

use std::process::ExitCode;
use std::{env, fs};

use parlour::solver::book;

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/games/duel/solver/counts/book.txt");

fn main() -> ExitCode {
    let outcome = match &env::args().skip(1).collect::<Vec<_>>()[..] {
        [] => fs::write(PATH, compose()).map_err(|error| format!("Cannot write {PATH}: {error}")),
        [flag] if flag == "--check" => check(),
        _ => Err("Usage: cargo run --profile dist --example duel_book [-- --check]".to_owned()),
    };
    outcome.map_or_else(
        |problem| {
            eprintln!("{problem}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn compose() -> String {
    book::puzzles().map(book::compose).collect::<Vec<_>>().join("\n")
}

fn check() -> Result<(), String> {
    if !compose().lines().eq(book::TEXT.lines()) {
        return Err("The book is out of date. Run this again without --check, and commit the result.".to_owned());
    }
    println!("The book is up to date.");
    Ok(())
}
