//! Keeps a game's secrets unreadable in the journal, under a key that is not in the database.

use std::fmt;

use chacha20poly1305::aead::Aead;
use chacha20poly1305::{KeyInit, XChaCha20Poly1305};
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

#[derive(Clone)]
pub struct Vault([u8; 32]);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Sealed {
    #[serde(with = "hex")]
    nonce: [u8; 24],
    #[serde(with = "hex")]
    bytes: Vec<u8>,
}

impl Vault {
    /// The server's key has other uses, so the vault works with one made from it.
    pub fn new(server_key: &[u8; 32]) -> Self {
        Self(Sha256::new().chain_update(b"vault").chain_update(server_key).finalize().into())
    }

    pub fn seal(&self, text: &str, rng: &mut impl Rng) -> Sealed {
        let nonce: [u8; 24] = rng.random();
        Sealed { nonce, bytes: self.cipher().encrypt(&nonce.into(), text.as_bytes()).expect("a secret is short") }
    }

    /// `None` if it was sealed under another key.
    pub fn open(&self, sealed: &Sealed) -> Option<String> {
        String::from_utf8(self.cipher().decrypt(&sealed.nonce.into(), &*sealed.bytes).ok()?).ok()
    }

    fn cipher(&self) -> XChaCha20Poly1305 {
        XChaCha20Poly1305::new(&self.0.into())
    }
}

impl fmt::Debug for Vault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Vault")
    }
}
