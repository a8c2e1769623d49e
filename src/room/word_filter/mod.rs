//! The word filter, for names and for chat. It judges whole words, so Pooja and Scunthorpe pass.

mod readings;
mod word;

use std::ops::Range;

use readings::readings;

/// These make a screen show letters in another order than the filter reads them.
const OVERRIDES: [char; 2] = ['\u{202d}', '\u{202e}'];
const PUNCTUATION: [char; 14] = [',', '.', '?', '!', '¿', '¡', ':', ';', '(', ')', '"', '\'', '“', '”'];
const MOST_WORDS_IN_A_PHRASE: usize = 3;
/// The fewest single letters in a row that are read as a word. Fewer are taken for initials.
const FEWEST_SPELT_OUT: usize = 3;

pub fn looks_rude(text: &str) -> bool {
    text.contains(OVERRIDES) || !rude_runs(&text.split_whitespace().collect::<Vec<_>>()).is_empty()
}

/// Stars out what is rude. Any other text comes back untouched, accents and all.
pub fn censor(text: &str) -> String {
    let plain = text.replace(OVERRIDES, "");
    let words: Vec<_> = plain.split_whitespace().collect();
    let runs = rude_runs(&words);
    if runs.is_empty() {
        return plain;
    }
    let shown = |(index, word): (usize, &&str)| {
        if runs.iter().any(|run| run.contains(&index)) { starred(word) } else { (*word).to_owned() }
    };
    words.iter().enumerate().map(shown).collect::<Vec<_>>().join(" ")
}

/// The filter builds its word lists on first use, which would otherwise stall the first join.
pub fn warm_word_filter() {
    looks_rude("warm");
}

/// The places of the words that are rude, alone or together.
fn rude_runs(words: &[&str]) -> Vec<Range<usize>> {
    let is_rude = |typed: &str| readings(typed).iter().any(|reading| word::is_rude(reading));
    let bare: Vec<_> = words.iter().map(|word| word.trim_matches(PUNCTUATION)).collect();
    let mut runs = Vec::new();
    for start in 0..words.len() {
        if is_rude(words[start]) {
            runs.push(start..start + 1);
            continue;
        }
        let ends = start + 2..=words.len().min(start + MOST_WORDS_IN_A_PHRASE);
        runs.extend(ends.map(|end| start..end).find(|run| word::is_rude_phrase(&bare[run.clone()])));

        // The first of the single letters may be a word of its own, as in "a b i t c h".
        let is_single = |word: &&&str| word.chars().count() == 1;
        let before = bare[..start].iter().rev().take(2).take_while(is_single).count();
        let spelt = start..start + if before < 2 { bare[start..].iter().take_while(is_single).count() } else { 0 };
        if spelt.len() >= FEWEST_SPELT_OUT && is_rude(&bare[spelt.clone()].concat()) {
            runs.push(spelt);
        }
    }
    runs
}

/// Keeps the punctuation around a word, and the first letter of several.
fn starred(word: &str) -> String {
    let core = word.trim_matches(PUNCTUATION);
    let kept = |index, c: char| index == 0 && c.is_alphanumeric() && core.len() > c.len_utf8();
    let stars: String = core.chars().enumerate().map(|(index, c)| if kept(index, c) { c } else { '*' }).collect();
    word.replacen(core, &stars, 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Those of the texts, which have commas between them, that the filter judges otherwise.
    fn misjudged(texts: &str, rude: bool) -> Vec<&str> {
        texts.split(", ").filter(|text| looks_rude(text) != rude).collect()
    }

    #[test]
    fn names_pass_whatever_is_inside_them() {
        for names in [
            "Pooja, Anushka, Anaïs, Kumiko, Nazia, Priya Kumar, Harshita, Kshitij, Yoshito, Cumhur, Phuc, Titus",
            "Ana L, Ana L., Pooja7, xXAnushkaXx, nazia_k, KUMIKO, Cassandra, Hancock, Scunthorpe, J R R, Shi Ting",
            "Pupil 8008, Player 5, 007, 455, Class 7B, 李, محمد, Анна, Concha, Mose, Marschall, Computadora",
        ] {
            assert_eq!(misjudged(names, false), [""; 0]);
        }
    }

    #[test]
    fn obscenities_are_held_in_all_three_languages() {
        for words in [
            "shit, Wanker, BITCHES, blow job, 🖕",
            "puta, Gilipollas, coño, cabrón, cabron, Mierda, pendejos, hijo de puta, Maricón, chinga tu madre",
            "Arschloch, Scheiße, Scheisse, Hurensohn, Wichser, Fotze, fick dich, Schlampe, Möse, Missgeburt",
        ] {
            assert_eq!(misjudged(words, true), [""; 0]);
        }
    }

    #[test]
    fn the_filter_sees_through_disguises() {
        for disguises in [
            "Sh1t, 5 h 1 t, \u{202e}tihs, s.h.i.t, f*ck, fuuuuck, fu ck, sh it, ｆｕｃｋ, sh\u{200b}it, a$$, b!tch, a b i t c h",
            "put4, p u t a, m1erd@, puuuuta, p*ta, \u{440}ut\u{430}, W1chs3r, 4rsch, F.o.t.z.e, tom_d1ck, 5hit99, puta!",
            "Shithead, bigdick, BigDickTom, xXpussyXx, suckmycock, mrpoopface, hijodeputa, putamadre, duarschgesicht",
        ] {
            assert_eq!(misjudged(disguises, true), [""; 0]);
        }
    }

    #[test]
    fn fuzz_the_filter() {
        crate::fuzz::text(500, &["oh shit, 8008? Not 4 5 5", "Très bien", "¡p u t 4! xX_Möse*"], |text| {
            assert!(!censor(text).contains(OVERRIDES))
        });
    }

    #[test]
    fn chat_loses_only_its_rude_words() {
        assert_eq!(censor("oh shit, 8008? Not 455"), "oh s***, 8008? Not 455");
        assert_eq!(censor("¡Mierda! Gut, du Arschloch"), "¡M*****! Gut, du A********");
        assert_eq!(censor("so f u c k off 🖕"), "so * * * * off *");
        for clean in [
            "Très  bien, Zoë!",
            "is it 8008?",
            "is it 4 5 5?",
            "4-5-5",
            "455,8008",
            "'8008'",
            "<b>x</b>",
            "李さん、こんにちは",
            "push it, the pen is mine, put a 7",
            "Bitte nicht, das war weniger gut",
            "¿Cuántos años tienes? Voy con el negro",
        ] {
            assert_eq!(censor(clean), clean);
        }
    }
}
