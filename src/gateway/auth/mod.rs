//! Who is asking: their address, their device's token, and passphrases.

pub mod passphrase;
mod peer;
mod token;

pub use peer::{Peer, is_cross_site};
pub use token::Token;
