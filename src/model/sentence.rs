//! What the server says to people, in a form that the pages can translate.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};
use serde_json::Number;
use ts_rs::TS;

/// Makes a [`Sentence`]: `say!("Round {round} of {last}.", round, last = rounds.len())`.
///
/// A test lists every template for the pages, which do not compile until they have translated it.
macro_rules! say {
    ($template:literal $(, $hole:ident $(= $value:expr)?)* $(,)?) => {{
        // Has the compiler check that holes and values agree. `concat!` keeps a hole from capturing a variable.
        let _ = format_args!(concat!($template) $(, $hole = "")*);
        $crate::model::Sentence::from_macro(
            $template,
            [$((stringify!($hole), $crate::model::say!(@value $hole $($value)?).into())),*],
        )
    }};
    (@value $hole:ident) => { $hole };
    (@value $hole:ident $value:expr) => { $value };
}
pub(crate) use say;

/// An English template with named holes, and what goes in them. It is displayed in English.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "room.ts", rename = "Said")]
pub struct Sentence {
    #[serde(rename = "sentence")]
    #[ts(as = "String")]
    template: Cow<'static, str>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    #[ts(as = "Option<BTreeMap<String, Filling>>", optional)]
    values: BTreeMap<Cow<'static, str>, Filling>,
}

/// What goes in a hole. Text is never translated, so it is for names, keys and what people typed.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(untagged)]
#[ts(export_to = "room.ts")]
pub enum Filling {
    Number(#[ts(type = "number")] Number),
    Text(String),
    Sentence(Sentence),
}

impl Sentence {
    /// Only for `say!`. A template given in any other way would not be listed for translation.
    pub fn from_macro<const N: usize>(template: &'static str, values: [(&'static str, Filling); N]) -> Self {
        Self { template: template.into(), values: values.map(|(hole, value)| (hole.into(), value)).into() }
    }

    /// Somebody's text, with its control characters escaped, in the reader's quotation marks.
    pub fn quoting(text: &str) -> Self {
        let escaped = format!("{text:?}");
        say!("\"{text}\"", text = &escaped[1..escaped.len() - 1])
    }
}

/// Only the template is searched for holes, so braces in a value stay as they are.
impl Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut rest = &*self.template;
        while let Some((before, after)) = rest.split_once('{')
            && let Some((hole, after)) = after.split_once('}')
        {
            f.write_str(before)?;
            match self.values.get(hole) {
                Some(Filling::Number(number)) => write!(f, "{number}"),
                Some(Filling::Text(text)) => f.write_str(text),
                Some(Filling::Sentence(sentence)) => sentence.fmt(f),
                None => write!(f, "{{{hole}}}"),
            }?;
            rest = after;
        }
        f.write_str(rest)
    }
}

macro_rules! fillings {
    ($($variant:ident: $($from:ty),*;)*) => {$($(
        impl From<$from> for Filling {
            fn from(value: $from) -> Self {
                Self::$variant(value.into())
            }
        }
    )*)*};
}

fillings! {
    Number: u8, u32, u64, usize, i32, i64;
    Text: &str, &String, String;
    Sentence: Sentence;
}

/// By way of its text, so that a whole number has no ".0".
impl From<f64> for Filling {
    fn from(number: f64) -> Self {
        let text = number.to_string();
        text.parse().map_or(Self::Text(text), Self::Number)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn braces_in_a_value_stay_text() {
        let name = "{rival} }{";
        assert_eq!(say!("{name} beat {rival}.", name, rival = "{name}").to_string(), "{rival} }{ beat {name}.");
    }

    #[test]
    fn a_sentence_survives_the_wire() {
        let sentence = say!("{who} has {points} of {most}.", who = say!("the host"), points = 2.5, most = 10.0);
        let sent = json!(sentence);
        assert_eq!(sent["values"], json!({ "who": { "sentence": "the host" }, "points": 2.5, "most": 10 }));
        assert_eq!(serde_json::from_value::<Sentence>(sent).unwrap(), sentence);
        assert_eq!(sentence.to_string(), "the host has 2.5 of 10.");
    }
}
