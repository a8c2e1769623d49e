//! Glicko-2 ratings. Each match is a rating period of its own.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Rating(pub Glicko2Rating);

impl Rating {
    pub fn new(rating: f64, deviation: f64, volatility: f64) -> Self {
        Self(Glicko2Rating { rating, deviation, volatility })
    }

    /// What people are shown.
    pub fn whole(self) -> i32 {
        self.0.rating.round() as i32
    }

    pub fn after_match([first, second]: [Self; 2], winner: Option<usize>) -> [Self; 2] {
        let outcome = match winner {
            Some(0) => Outcomes::WIN,
            Some(_) => Outcomes::LOSS,
            None => Outcomes::DRAW,
        };
        <[_; 2]>::from(glicko2(&first.0, &second.0, &outcome, &Glicko2Config::new())).map(Self)
    }
}

#[test]
fn a_win_between_new_players_moves_each_rating_by_162() {
    assert_eq!(Rating::after_match([Rating::default(); 2], Some(1)).map(Rating::whole), [1338, 1662]);
}
