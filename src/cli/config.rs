//! `config.json`: the admin passphrase, and defaults for the game that has registered for them.

use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;

use encoding_rs::{Encoding, UTF_8};
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::Value;
use serde_json::value::RawValue;

use super::Failure;
use crate::games;
use crate::model::Settings;
use crate::records::sheets::sheet_id;
use crate::room::complete_settings;

const ADMIN_PASSPHRASE: &str = "adminPassphrase";
const SHEET_ID: &str = "googleSheetId";

#[derive(Debug, Default, PartialEq)]
pub struct Config {
    pub admin_passphrase: Option<String>,
    pub sheet_id: Option<String>,
    pub defaults: BTreeMap<&'static str, Settings>,
}

impl Config {
    pub fn read(path: &Path) -> Result<Self, Failure> {
        let bytes = std::fs::read(path).map_err(|error| format!("cannot read {}: {error}.", path.display()))?;
        Self::parse(&bytes).map_err(|mistake| format!("{}, {mistake}", path.display()))
    }

    fn parse(bytes: &[u8]) -> Result<Self, Failure> {
        let text = decode(bytes)?;
        let (game, spellings) =
            games::types().find_map(|game| Some((game, game.config_file?))).expect("one game has it");
        let known = complete_settings(game, &Settings::new(), Settings::new()).map_err(|refusal| refusal.message)?;
        let mut given = Settings::new();
        for (spelt, raw) in entries(&text)? {
            let line = line_at(&text, raw.get().as_ptr().addr() - text.as_ptr().addr());
            let key = spellings.iter().find(|(short, _)| *short == spelt).map_or(spelt.as_str(), |(_, long)| long);
            let mistake = |message: &str| format!("line {line}: {}", message.replacen(key, &spelt, 1));
            let value: Value = serde_json::from_str(raw.get())
                .map_err(|_| mistake(&format!("{key} has a value that cannot be read.")))?;
            if [ADMIN_PASSPHRASE, SHEET_ID].contains(&key) {
                if !value.is_string() {
                    return Err(mistake(&format!("{key} must be text in double quotes.")));
                }
                if key == SHEET_ID && given_sheet(&value).is_some_and(|typed| sheet_id(typed).is_err()) {
                    return Err(mistake(&format!("{key} must be a spreadsheet's address, or the id in it.")));
                }
            } else if known.contains_key(key) {
                let alone = Settings::from_iter([(key.to_owned(), value.clone())]);
                complete_settings(game, &Settings::new(), alone).map_err(|refusal| mistake(&refusal.message))?;
            } else {
                let keys: Vec<_> = known.keys().map(String::as_str).chain([ADMIN_PASSPHRASE, SHEET_ID]).collect();
                return Err(format!("line {line}: {spelt:?} is not a setting. The settings are: {}.", keys.join(", ")));
            }
            if given.insert(key.to_owned(), value.clone()).is_some_and(|earlier| earlier != value) {
                return Err(mistake(&format!("{key} is already set above, to something else.")));
            }
        }
        let sheet_id = given.remove(SHEET_ID).and_then(|value| sheet_id(given_sheet(&value)?).ok());
        let admin_passphrase = given.remove(ADMIN_PASSPHRASE).and_then(|value| value.as_str().map(str::to_owned));
        Ok(Self { admin_passphrase, sheet_id, defaults: BTreeMap::from([(game.name, given)]) })
    }
}

/// `None` for a blank, and for the placeholder that sample files have.
fn given_sheet(value: &Value) -> Option<&str> {
    value.as_str().filter(|typed| !["", "YOUR_SHEET_ID_HERE"].contains(&typed.trim()))
}

/// UTF-8, or whatever a byte-order mark says: Windows tools write both kinds.
fn decode(bytes: &[u8]) -> Result<String, Failure> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    let (text, malformed) = encoding.decode_without_bom_handling(&bytes[mark..]);
    match text.find(|c| c == '\0' || (malformed && c == char::REPLACEMENT_CHARACTER)) {
        Some(offset) => {
            Err(format!("line {}: the file is not in UTF-8. Save it again as UTF-8.", line_at(&text, offset)))
        }
        None => Ok(text.replace("\r\n", "\n").replace('\r', "\n")),
    }
}

fn line_at(text: &str, offset: usize) -> usize {
    text[..offset].matches('\n').count() + 1
}

/// The file's keys in order. Each value is a slice of `text`, so that an error can give its line number.
fn entries(text: &str) -> Result<Vec<(String, &RawValue)>, Failure> {
    struct Entries<'a>(&'a mut Option<String>);

    impl<'de> Visitor<'de> for Entries<'_> {
        type Value = Vec<(String, &'de RawValue)>;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("settings between { and }")
        }

        fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
            let mut entries = vec![];
            while let Some(key) = map.next_key::<String>()? {
                *self.0 = Some(key.clone());
                entries.push((key, map.next_value()?));
            }
            Ok(entries)
        }
    }

    let mut last_key = None;
    let mut reader = serde_json::Deserializer::from_str(text);
    let entries = reader.deserialize_map(Entries(&mut last_key)).and_then(|entries| reader.end().map(|()| entries));
    entries.map_err(|error| {
        let full = error.to_string();
        let cause = full.rsplit_once(" at line ").map_or(full.as_str(), |(cause, _)| cause);
        let cause = match text.lines().nth(error.line().saturating_sub(1)).map(str::trim) {
            _ if error.is_eof() => "the file ends too soon",
            Some(line) if line.starts_with(['/', '#', '`']) => "JSON has no comments or fences, so remove this line",
            _ => cause,
        };
        let place = last_key.map_or(String::new(), |key| format!(" at or after {key:?}"));
        format!("line {}: this is not valid JSON{place}: {cause}.", error.line())
    })
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    const FULL: &str = r#"{
  "maxNumber": 20,
  "guessingDurationSeconds": 45,
  "revealDuration": 12,
  "minPlayersForValidRound": 3,
  "adminPassphrase": "café on the corner",
  "googleSheetId": "YOUR_SHEET_ID_HERE",
  "replayDurationRatio": 0.5
}"#;

    fn mistake(from: &str, to: &str) -> String {
        Config::parse(FULL.replace(from, to).as_bytes()).unwrap_err()
    }

    #[test]
    fn both_spellings_of_a_duration_are_read() {
        let config = Config::parse(FULL.as_bytes()).unwrap();
        assert_eq!(config.admin_passphrase.as_deref(), Some("café on the corner"));
        let expected = json!({
            "maxNumber": 20, "guessingDurationSeconds": 45, "revealDurationSeconds": 12,
            "minPlayersForValidRound": 3, "replayDurationRatio": 0.5,
        });
        assert_eq!(json!(config.defaults["lowest-unique"]), expected);
    }

    #[test]
    fn files_from_windows_read_the_same() {
        let marked = format!("\u{feff}{}", FULL.replace('\n', "\r\n"));
        let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(Config::parse(marked.as_bytes()), Config::parse(FULL.as_bytes()));
        assert!(Config::parse(FULL.replace(": 20", ": 20.0").as_bytes()).is_ok());
        assert_eq!(Config::parse(&utf16), Config::parse(FULL.as_bytes()));
    }

    #[test]
    fn a_mistake_is_reported_with_its_key_and_line() {
        assert_eq!(mistake(": 12", ": 0"), "line 4: revealDuration must be from 1 to 604800, not 0.");
        assert_eq!(
            mistake(": 20", r#": "20""#),
            r#"line 2: maxNumber: invalid type: string "20", expected a whole number that is not negative."#
        );
        assert_eq!(
            mistake("0.5", "0.5,"),
            r#"line 9: this is not valid JSON at or after "replayDurationRatio": trailing comma."#
        );
        assert_eq!(
            mistake("revealDuration", "guessingDuration"),
            "line 4: guessingDuration is already set above, to something else."
        );
        assert_eq!(
            mistake(r#""café on the corner""#, "1234"),
            "line 6: adminPassphrase must be text in double quotes."
        );
        assert!(
            mistake("maxNumber", "maxnumber")
                .starts_with(r#"line 2: "maxnumber" is not a setting. The settings are: "#)
        );
    }

    #[test]
    fn fuzz_config() {
        crate::fuzz::bytes(2000, &[FULL.as_bytes()], |input| {
            assert!(Config::parse(input).err().is_none_or(|mistake| mistake.starts_with("line ")));
        });
    }

    #[test]
    fn another_encoding_is_refused_rather_than_misread() {
        let (latin, ..) = encoding_rs::WINDOWS_1252.encode(FULL);
        assert_eq!(Config::parse(&latin).unwrap_err(), "line 6: the file is not in UTF-8. Save it again as UTF-8.");
    }
}
