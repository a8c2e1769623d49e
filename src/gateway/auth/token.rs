//! A device's secret, and the id made from it.

use crate::model::{DeviceId, Digest};

/// It has no `Debug`, so that it cannot reach a log.
pub struct Token([u8; 32]);

impl Token {
    /// Nothing is stored until the device acts.
    pub fn random() -> Self {
        Self(rand::random())
    }

    pub fn parse(text: &str) -> Option<Self> {
        hex::decode(text).ok()?.try_into().ok().map(Self)
    }

    pub fn reveal(&self) -> String {
        hex::encode(self.0)
    }

    pub fn device(&self) -> DeviceId {
        DeviceId(Digest::of(&[b"device", &self.0]))
    }
}
