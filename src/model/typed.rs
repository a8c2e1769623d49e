//! Digits and codes as other keyboards type them.

use icu_properties::CodePointMapData;
use icu_properties::props::{DefaultIgnorableCodePoint, GeneralCategory};
use unicode_normalization::UnicodeNormalization;

/// Turns the digits of any script into 0 to 9 and full-width letters into plain ones, and drops invisible marks.
pub fn plain_text(typed: &str) -> String {
    let invisible = icu_properties::CodePointSetData::new::<DefaultIgnorableCodePoint>();
    typed.nfkc().filter(|&c| !invisible.contains(c)).map(plain_digit).collect()
}

/// The same in capitals, without the spaces and dashes that people put between a code's parts.
pub fn plain_code(typed: &str) -> String {
    let is_gap = |c: char| c.is_whitespace() || category(c) == GeneralCategory::DashPunctuation;
    plain_text(typed).chars().filter(|&c| !is_gap(c)).map(|c| c.to_ascii_uppercase()).collect()
}

fn category(c: char) -> GeneralCategory {
    CodePointMapData::<GeneralCategory>::new().get(c)
}

/// Unicode keeps each script's digits together, in order from zero.
fn plain_digit(c: char) -> char {
    let is_digit = |&code: &u32| char::from_u32(code).is_some_and(|c| category(c) == GeneralCategory::DecimalNumber);
    let run = (0..=u32::from(c)).rev().take_while(is_digit).count();
    run.checked_sub(1).and_then(|before| char::from_digit(before as u32 % 10, 10)).unwrap_or(c)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_of_any_script_become_plain() {
        for typed in ["0123456789", "٠١٢٣٤٥٦٧٨٩", "۰۱۲۳۴۵۶۷۸۹", "０１２３４５６７８９", "०१२३४५६७८९", "๐๑๒๓๔๕๖๗๘๙"]
        {
            assert_eq!(plain_text(typed), "0123456789");
        }
        assert_eq!(plain_text("\u{200f}Zoë ٧"), "Zoë 7");
    }

    #[test]
    fn a_code_loses_its_case_and_its_gaps() {
        assert_eq!(plain_code(" ｂｃｄ\u{3000}g–hj "), "BCDGHJ");
        assert_eq!(plain_code("١٢ ٣-٤٥"), "12345");
    }
}
