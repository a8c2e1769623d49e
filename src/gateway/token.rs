//! A device's secret, and the ids made from it.

use crate::model::{DeviceId, Digest};

/// It has no `Debug`, so that it cannot reach a log.
pub struct Token([u8; 32]);

impl Token {
    /// An absent or malformed token gets a new one. Nothing is stored until the device acts.
    pub fn parse_or_new(text: Option<&str>) -> Self {
        let mut bytes = [0; 32];
        match text.map(|text| hex::decode_to_slice(text, &mut bytes)) {
            Some(Ok(())) => Self(bytes),
            _ => Self(rand::random()),
        }
    }

    pub fn reveal(&self) -> String {
        hex::encode(self.0)
    }

    pub fn device(&self) -> DeviceId {
        DeviceId(Digest::of(&[b"device", &self.0]))
    }

    pub fn player_id(&self) -> String {
        Digest::of(&[b"player", &self.0]).to_string()
    }

    /// Short enough to give to a friend.
    pub fn public_id(&self) -> String {
        hex::encode_upper(&Digest::of(&[b"public", &self.0]).0[..5])
    }
}
