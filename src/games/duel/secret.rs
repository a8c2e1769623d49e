//! A player's number: sealed until the match ends, and bound by a commitment that anyone can check.

use rand::RngExt;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use ts_rs::TS;

use super::puzzle::Number;
use crate::game::{Directory, GameContext};
use crate::model::Sealed;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Secret {
    sealed: Sealed,
    /// The hex SHA-256 of `salt:number`.
    pub commitment: String,
}

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
#[ts(export_to = "duel.ts")]
pub struct Opened {
    pub number: Number,
    pub salt: String,
}

impl Secret {
    pub fn seal(number: Number, context: &GameContext) -> Self {
        let mut rng = context.rng();
        let text = format!("{}:{number}", hex::encode(rng.random::<[u8; 16]>()));
        Self {
            sealed: context.directory.env().vault.seal(&text, &mut rng),
            commitment: hex::encode(Sha256::digest(text)),
        }
    }

    /// `None` if the server's key is not the one that sealed it.
    pub fn open(&self, directory: &dyn Directory) -> Option<Opened> {
        let text = directory.env().vault.open(&self.sealed)?;
        let (salt, number) = text.split_once(':')?;
        Some(Opened { number: Number::parse(number)?, salt: salt.to_owned() })
    }
}
