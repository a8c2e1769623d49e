//! Reads names, one a line, and prints those that the word filter holds. `scripts/bench-filter` uses it.

use std::io;

fn main() -> io::Result<()> {
    for line in io::stdin().lines() {
        let name = line?;
        if parlour::looks_rude(&name) {
            println!("{name}");
        }
    }
    Ok(())
}
