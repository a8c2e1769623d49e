//! The games that a room can hold. Each is pure, and none imports another.

mod any;
pub mod duel;
pub mod lowest_unique;
#[cfg(test)]
mod numbered;
mod points;
mod reaction;

pub use any::{AnyGame, GameType};

static TYPES: &[GameType] = &[
    GameType::of::<lowest_unique::LowestUnique>(),
    GameType::of::<reaction::Reaction>(),
    GameType::of::<points::PointsGame>(),
    GameType::of::<duel::Tournament>(),
    GameType::of::<duel::Standalone>(),
];

pub fn types() -> impl Iterator<Item = &'static GameType> {
    TYPES.iter()
}

pub fn find(name: &str) -> Option<&'static GameType> {
    types().find(|game| game.name == name)
}

#[cfg(test)]
mod tests {
    use super::numbered::Numbered;
    use crate::model::Settings;

    /// The room sends it field by field, so a new game that has none of its own needs this.
    #[test]
    fn the_default_shared_view_is_an_object() {
        let points = (super::find("points").unwrap().create)(&Settings::new()).unwrap();
        assert_eq!(points.shared_view(&Numbered).get(), "{}");
    }
}
