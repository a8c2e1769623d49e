//! Text that people choose for themselves, a room or a game.

use icu_properties::props::{DefaultIgnorableCodePoint, GeneralCategory, GeneralCategoryGroup};
use icu_properties::{CodePointMapData, CodePointSetData};
use unicode_segmentation::UnicodeSegmentation;

use super::{Refusal, Sentence, say};

/// The longest emoji fits; a letter under a tower of accents does not.
const MAX_BYTES_PER_CHARACTER: usize = 40;
const BLANK_BRAILLE: char = '\u{2800}';

/// One line with something visible in it, kept as typed but for the spaces around it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    /// `what` is the field's name for messages, and `max` counts characters as people do.
    pub fn parse(typed: &str, what: Sentence, max: usize) -> Result<Self, Refusal> {
        let text = typed.trim();
        if !text.chars().any(is_visible) {
            return Err(Refusal::invalid(say!("The {what} is blank. Type at least one visible character.", what)));
        }
        if text.chars().any(|c| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}')) {
            return Err(Refusal::invalid(say!(
                "The {what} must be one line, with no tabs or control characters.",
                what
            )));
        }
        let length = text.graphemes(true).count();
        if length > max {
            return Err(Refusal::limit(say!(
                "The {what} has {length} characters, and the limit is {max}.",
                what,
                length,
                max
            )));
        }
        if text.graphemes(true).any(|character| character.len() > MAX_BYTES_PER_CHARACTER) {
            return Err(Refusal::limit(say!("The {what} has too many accents on one character.", what)));
        }
        Ok(Self(text.to_owned()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

fn is_visible(c: char) -> bool {
    let category = CodePointMapData::<GeneralCategory>::new().get(c);
    !(c.is_whitespace()
        || c.is_control()
        || c == BLANK_BRAILLE
        || GeneralCategoryGroup::Mark.contains(category)
        || CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::RefusalCode;

    fn parse(typed: &str) -> Result<String, RefusalCode> {
        Name::parse(typed, say!("name"), 32).map(|name| name.0).map_err(|refusal| refusal.code)
    }

    #[test]
    fn names_are_kept_as_typed() {
        for name in ["O'Neil", "Zoë", "Zoe\u{308}", "李", "Al", "007", "<b>x</b>", "=1+1", "a  b", "محمد"] {
            assert_eq!(parse(name).as_deref(), Ok(name));
        }
        assert_eq!(parse("  Al\n").as_deref(), Ok("Al"));
    }

    #[test]
    fn a_name_needs_one_visible_line() {
        for name in ["", "     ", "\u{200b}", "\u{3164}", "\u{2800}", "\u{301}", "\u{a0}\u{feff}", "a\nb", "a\0"] {
            assert_eq!(parse(name), Err(RefusalCode::Invalid), "{name:?}");
        }
    }

    #[test]
    fn length_is_counted_as_people_count() {
        assert!(parse(&"👨‍👩‍👧‍👦".repeat(32)).is_ok());
        assert_eq!(parse(&"x".repeat(33)), Err(RefusalCode::Limit));
        assert_eq!(parse(&format!("x{}", "\u{301}".repeat(50))), Err(RefusalCode::Limit));
    }
}
