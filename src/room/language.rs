//! The word filter, for names and for chat.

use rustrict::CensorStr;

/// Common names that the filter would otherwise flag.
const REAL_NAMES: [&str; 16] = [
    "ana", "analise", "cumhur", "dikshit", "dong", "hancock", "harshit", "harshita", "hoa", "kshitij", "kumar",
    "nazir", "pakiza", "phuc", "sukhdeep", "yoshita",
];
/// These make a screen show letters in another order than the filter reads them.
const OVERRIDES: [char; 2] = ['\u{202d}', '\u{202e}'];

/// The filter reads digits as letters, but pupil 455 means no harm, and nor does a guess of 8008.
fn is_harmless(word: &str) -> bool {
    let word = word.trim_matches([',', '.', '?', '!', ':', ';', '(', ')', '"']);
    (word.len() > 1 && word.bytes().all(|byte| byte.is_ascii_digit()))
        || REAL_NAMES.contains(&word.to_lowercase().as_str())
}

pub fn looks_rude(text: &str) -> bool {
    let words: Vec<_> = text.split_whitespace().filter(|word| !is_harmless(word)).collect();
    text.contains(OVERRIDES) || words.join(" ").is_inappropriate()
}

/// Stars out what is rude. Any other text comes back untouched, accents and all.
pub fn censor(text: &str) -> String {
    // Players write digits in every way: 4 5 5, 4-5-5 or '8008'.
    let is_safe = |word: &str| {
        is_harmless(word) || (word.contains(|c: char| c.is_ascii_digit()) && !word.contains(char::is_alphabetic))
    };
    let plain = text.replace(OVERRIDES, "");
    let words: Vec<_> = plain.split_whitespace().collect();
    let runs = words.chunk_by(|one, next| is_safe(one) == is_safe(next));
    let runs: Vec<_> = runs.map(|run| (run.join(" "), !is_safe(run[0]) && run.join(" ").is_inappropriate())).collect();
    if runs.iter().all(|(_, rude)| !rude) {
        return plain;
    }
    runs.into_iter().map(|(run, rude)| if rude { run.censor() } else { run }).collect::<Vec<_>>().join(" ")
}

/// The filter builds its word list on first use, which would otherwise stall the first join.
pub fn warm_word_filter() {
    looks_rude("warm");
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_filter_sees_through_disguises_and_lets_real_names_pass() {
        assert_eq!(["Sh1t", "5 h 1 t", "\u{202e}tihs"].map(looks_rude), [true; 3]);
        assert_eq!(["Priya Kumar", "Ana L", "Pupil 8008", "Player 5", "007", "李"].map(looks_rude), [false; 6]);
    }

    #[test]
    fn fuzz_the_filter() {
        crate::fuzz::text(500, &["oh shit, 8008? Not 4 5 5", "Très bien"], |text| {
            assert!(!censor(text).contains(OVERRIDES))
        });
    }

    #[test]
    fn chat_loses_only_its_rude_words() {
        assert_eq!(censor("oh shit, 8008? Not 455"), "oh s***, 8008? Not 455");
        for clean in [
            "Très  bien, Zoë!",
            "is it 8008?",
            "is it 4 5 5?",
            "4-5-5",
            "455,8008",
            "'8008'",
            "<b>x</b>",
            "李さん、こんにちは",
        ] {
            assert_eq!(censor(clean), clean);
        }
    }
}
