//! Why a command changed nothing.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Sentence;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "room.ts", rename = "Code")]
pub enum RefusalCode {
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
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, thiserror::Error, TS)]
#[ts(export_to = "room.ts", rename = "Refused")]
#[error("{message}")]
pub struct Refusal {
    pub code: RefusalCode,
    /// The sentence in English.
    pub message: String,
    #[serde(flatten)]
    pub sentence: Sentence,
}

impl Refusal {
    pub fn new(code: RefusalCode, sentence: Sentence) -> Self {
        Self { code, message: sentence.to_string(), sentence }
    }

    /// As an acknowledgement, or the body of an HTTP error.
    pub fn with_ok(&self) -> serde_json::Value {
        let mut fields = serde_json::json!(self);
        fields["ok"] = false.into();
        fields
    }
}

macro_rules! constructors {
    ($($name:ident => $code:ident),*) => {
        impl Refusal {
            $(pub fn $name(sentence: Sentence) -> Self {
                Self::new(RefusalCode::$code, sentence)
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
