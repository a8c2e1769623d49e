//! Whether one word is rude, by our own lists and by the `rustrict` crate's English.

use std::collections::HashSet;
use std::sync::LazyLock;

use rustrict::{Censor, Replacements, Type};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

type List = LazyLock<HashSet<&'static str>>;

static ANYWHERE: List = LazyLock::new(|| list(include_str!("anywhere.txt")));
static WHOLE: List = LazyLock::new(|| list(include_str!("whole.txt")));
static FILLERS: List = LazyLock::new(|| list(include_str!("fillers.txt")));
static HARMLESS: List = LazyLock::new(|| list(include_str!("harmless.txt")));

/// Rude however they are split by spaces, since no run of harmless words spells them.
const SPLIT_ON_PURPOSE: [&str; 11] =
    ["fuck", "shit", "bitch", "dick", "cock", "cunt", "mierda", "fick", "arsch", "fotze", "wichser"];
const ENDINGS: [&str; 8] = ["s", "z", "es", "ed", "er", "ers", "ing", "y"];
/// In bytes. It bounds the work on a long word.
const LONGEST_ENTRY: usize = 20;
/// Stands for a censored character. It is safe to use, since no name or message can hold a control character.
const MARK: char = '\u{1}';

fn list(text: &str) -> HashSet<&str> {
    text.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace).collect()
}

/// `word` is in lower case.
pub fn is_rude(word: &str) -> bool {
    let bare = without_accents(word);
    if HARMLESS.contains(word) || HARMLESS.contains(&*bare) {
        return false;
    }
    ANYWHERE.iter().any(|part| bare.contains(part))
        || is_rude_compound(word)
        || is_rude_compound(&bare)
        || is_rude_compound(&marked_by_rustrict(&bare))
}

/// For words that are harmless one by one: a phrase, or a word with a space put into it.
pub fn is_rude_phrase(words: &[&str]) -> bool {
    if !words.iter().all(|word| word.contains(char::is_alphabetic)) {
        return false;
    }
    let phrase = without_accents(&words.join(" ").to_lowercase());
    let joined = phrase.replace(' ', "");
    // Short words run together by chance, as in "Ana L", "put a 7" and "the pen is".
    let are_long = words.iter().all(|word| word.chars().count() > 2);
    SPLIT_ON_PURPOSE.contains(&&*joined)
        || (are_long && (ANYWHERE.contains(&*joined) || marked_by_rustrict(&phrase).chars().all(|c| c == MARK)))
}

fn without_accents(word: &str) -> String {
    word.replace('ß', "ss").nfd().filter(|&c| !is_combining_mark(c)).nfc().collect()
}

/// Replaces each character that the crate objects to with [`MARK`]. That may be only part of a harmless word.
fn marked_by_rustrict(text: &str) -> String {
    static NO_STAND_INS: LazyLock<Replacements> = LazyLock::new(Replacements::new);
    let mut censor = Censor::from_str(text);
    // Turn off the crate's look-alikes for plain letters, or it would read one as another and object to Anais.
    if text.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b' ') {
        censor.with_replacements(&NO_STAND_INS);
    }
    censor.with_censor_replacement(MARK).with_censor_first_character_threshold(Type::ANY).censor()
}

/// Whether the word is made of rude parts, with nothing else in it but fillers and an ending.
fn is_rude_compound(word: &str) -> bool {
    // For each prefix: `None` if it cannot be made of known parts, and otherwise whether one of them is rude.
    let mut up_to = vec![None; word.len() + 1];
    up_to[0] = Some(false);
    for start in 0..word.len() {
        let Some(rude_so_far) = up_to[start] else { continue };
        for (end, made) in up_to.iter_mut().enumerate().skip(start + 1).take(LONGEST_ENTRY) {
            let Some(part) = word.get(start..end) else { continue };
            let rude = part == MARK.encode_utf8(&mut [0; 4]) || WHOLE.contains(part);
            if rude || FILLERS.contains(part) || (end == word.len() && ENDINGS.contains(&part)) {
                *made = Some(rude || rude_so_far).max(*made);
            }
        }
    }
    up_to[word.len()] == Some(true)
}
