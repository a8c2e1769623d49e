//! Why a command changed nothing.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export, export_to = "room.ts")]
pub enum Code {
    Invalid,
    Forbidden,
    NotFound,
    WrongPhase,
    Conflict,
    Limit,
    RateLimited,
    Unavailable,
}

/// A code for programs and a sentence for people.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{message}")]
pub struct Refusal {
    pub code: Code,
    pub message: String,
}

macro_rules! constructors {
    ($($name:ident => $code:ident),*) => {
        impl Refusal {
            $(pub fn $name(message: impl Into<String>) -> Self {
                Self { code: Code::$code, message: message.into() }
            })*
        }
    };
}

constructors!(
    invalid => Invalid,
    forbidden => Forbidden,
    not_found => NotFound,
    wrong_phase => WrongPhase,
    conflict => Conflict,
    limit => Limit,
    rate_limited => RateLimited,
    unavailable => Unavailable
);
