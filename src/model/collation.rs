//! How names are sorted everywhere: as in a dictionary, with Table 2 before Table 10.

use std::sync::LazyLock;

use icu_collator::options::{CollatorOptions, Strength};
use icu_collator::preferences::CollationNumericOrdering;
use icu_collator::{CollatorBorrowed, CollatorPreferences};

/// It tells letters apart, but not their capitals, accents or widths.
static COLLATOR: LazyLock<CollatorBorrowed<'static>> = LazyLock::new(|| {
    let (mut preferences, mut options) = (CollatorPreferences::default(), CollatorOptions::default());
    preferences.numeric_ordering = Some(CollationNumericOrdering::True);
    options.strength = Some(Strength::Primary);
    CollatorBorrowed::try_new(preferences, options).expect("the root collation is compiled in")
});

/// What to sort names by. It is equal for names that are [`alike`].
pub fn name_key(name: &str) -> Vec<u8> {
    let mut key = vec![];
    let Ok(()) = COLLATOR.write_sort_key_to(name, &mut key);
    key
}

/// Whether a reader would take them for one name.
pub fn alike(one: &str, other: &str) -> bool {
    COLLATOR.compare(one, other).is_eq()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_sort_by_value_and_accents_with_their_letters() {
        let sorted = ["adam", "Ärger", "Bo", "Émile", "Table 2", "table ٣", "Table 10", "Zoë", "Яна"];
        let mut names = sorted;
        names.reverse();
        names.sort_by_key(|name| name_key(name));
        assert_eq!(names, sorted);
    }

    #[test]
    fn capitals_and_accents_do_not_make_another_name() {
        assert!(alike("Zoë", "zoe") && alike("Sam", "Ｓam\u{200b}"));
        assert!(!alike("Sam", "Sam B") && !alike("🐝", "🦊"));
    }
}
