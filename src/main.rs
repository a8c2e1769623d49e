//! Parlour hosts live games for a room full of people. `docs/architecture.md` maps the code.

mod cli;
mod games;
mod gateway;
mod model;
mod records;
mod room;
mod runtime;
mod store;
mod wire;

fn main() -> std::process::ExitCode {
    cli::main()
}
