//! The words that a typed word may stand for, once disguises such as digits for letters are undone.

use std::collections::BTreeSet;

use crate::model::plain_text;

/// Look-alike characters, and the letter that they stand for.
const STAND_INS: [(&str, char); 15] = [
    ("4@аα", 'a'),
    ("8", 'b'),
    ("с", 'c'),
    ("3€еε", 'e'),
    ("69", 'g'),
    ("н", 'h'),
    ("1!|іι", 'i'),
    ("кκ", 'k'),
    ("м", 'm'),
    ("0оο", 'o'),
    ("рρ", 'p'),
    ("5$ѕ", 's'),
    ("7+тτ", 't'),
    ("υ", 'u'),
    ("х", 'x'),
];
const SEPARATORS: [char; 6] = ['_', '-', '.', ',', '/', ':'];
/// Names often have double letters, so only a run of this many counts as a stretched word.
const STRETCHED: usize = 3;

/// All in lower case. `typed` has no spaces.
pub fn readings(typed: &str) -> BTreeSet<String> {
    let plain = plain_text(typed);
    // Plain numbers are never rude: 455 may be a pupil's number, and 8008 a guess.
    if plain.contains(|c: char| c.is_ascii_digit()) && !plain.contains(char::is_alphabetic) {
        return BTreeSet::new();
    }
    let lower = plain.to_lowercase();
    let mut found: BTreeSet<_> = pieces(&plain).collect();
    // A name in another alphabet is not a disguise.
    for part in lower.split(SEPARATORS).chain([&*lower]).filter(|part| part.contains(|c: char| c.is_ascii_lowercase()))
    {
        // Digits and signs at either end may be letters, or only decoration.
        let is_sign = |c: char| !c.is_alphabetic();
        for word in [part, part.trim_start_matches(is_sign), part.trim_end_matches(is_sign), part.trim_matches(is_sign)]
        {
            found.extend(in_letters(word));
        }
    }
    let shortened: Vec<_> = found.iter().flat_map(|word| [1, 2].map(|length| unstretched(word, length))).collect();
    found.extend(shortened);
    found.insert(lower);
    found
}

/// Splits the text wherever letters end or a capital follows a small letter. Each emoji is a piece too.
fn pieces(text: &str) -> impl Iterator<Item = String> {
    let characters: Vec<_> = text.chars().collect();
    let joined = |one: &char, next: &char| {
        one.is_alphabetic() && next.is_alphabetic() && !(one.is_lowercase() && next.is_uppercase())
    };
    let pieces = characters.chunk_by(joined).filter(|piece| piece.len() > 1 || !piece[0].is_ascii());
    pieces.map(|piece| String::from_iter(piece).to_lowercase()).collect::<Vec<_>>().into_iter()
}

/// A 1 may also be an L, and a star any vowel. Other signs are dropped.
fn in_letters(word: &str) -> Vec<String> {
    let letter = |c: char| {
        let meant = STAND_INS.iter().find(|(signs, _)| signs.contains(c)).map(|&(_, letter)| letter);
        meant.or(c.is_alphabetic().then_some(c))
    };
    let mut spellings = vec![word.to_owned()];
    if word.contains('1') {
        spellings.push(word.replace('1', "l"));
    }
    if word.trim_matches('*').contains('*') {
        spellings.extend(["a", "e", "i", "o", "u"].map(|vowel| word.replace('*', vowel)));
    }
    spellings.iter().map(|spelling| spelling.chars().filter_map(letter).collect()).collect()
}

fn unstretched(word: &str, length: usize) -> String {
    let letters: Vec<_> = word.chars().collect();
    letters.chunk_by(char::eq).flat_map(|run| if run.len() >= STRETCHED { &run[..length] } else { run }).collect()
}
