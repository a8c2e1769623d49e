//! What game theory says that a crowd should pick: the Poisson-Nash equilibrium of Östling, Wang, Chou
//! and Camerer (2011), in which every number has the same chance of winning.

/// The chance of picking each number from 1 up, when `players` are expected.
pub fn equilibrium(players: f64, max_number: u32) -> Vec<f64> {
    let from = |first: f64| {
        let next = |&chance: &f64| {
            let crowd = players * chance;
            Some((chance + (-crowd * (-crowd).exp()).ln_1p() / players).max(0.0))
        };
        std::iter::successors(Some(first), next).take(max_number as usize)
    };
    // Bisect for the chance of picking 1. It is `low` if the range has no limit, and higher if it has one.
    let (mut low, mut high) = (players.ln_1p() / players, 1.0);
    for _ in 0..50 {
        let middle = (low + high) / 2.0;
        let sum: f64 = from(middle).take_while(|&chance| chance > 1e-15).sum();
        *(if sum > 1.0 { &mut high } else { &mut low }) = middle;
    }
    from(low).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// For each number, the chance that it would win; and the chance that nobody does.
    fn prospects(players: f64, chances: &[f64]) -> (Vec<f64>, f64) {
        let mut none_below = 1.0;
        let wins = chances.iter().map(|chance| {
            let crowd = players * chance;
            let wins = none_below * (-crowd).exp();
            none_below *= 1.0 - crowd * (-crowd).exp();
            wins
        });
        (wins.collect(), none_below)
    }

    #[test]
    fn it_agrees_with_independent_figures() {
        let expected = [
            (5.0, "0.358352 0.287409 16.7"),
            (30.0, "0.114466 0.110553 3.2"),
            (100.0, "0.046151 0.045683 1.0"),
            (400.0, "0.020161 0.020155 87.4"),
        ];
        for (players, figures) in expected {
            let chances = equilibrium(players, 50);
            let no_winner = 100.0 * prospects(players, &chances).1;
            assert_eq!(format!("{:.6} {:.6} {no_winner:.1}", chances[0], chances[1]), figures);
        }
    }

    #[test]
    fn every_number_has_the_same_chance_of_winning() {
        for (players, range) in [(1.0, 1), (2.5, 3), (32.0, 50), (400.0, 20), (400.0, 200), (20_000.0, 10_000)] {
            let chances = equilibrium(players, range);
            let (wins, _) = prospects(players, &chances);
            assert!((chances.iter().sum::<f64>() - 1.0).abs() < 1e-6, "{players} on {range}");
            assert!(wins.iter().all(|win| (win / wins[0] - 1.0).abs() < 1e-6), "{players} on {range}");
        }
    }

    #[test]
    fn rounds_with_no_winner_pass_one_in_twenty_at_the_known_sizes() {
        for (players, range) in [(66.0, 20), (227.0, 50), (542.0, 100)] {
            let no_winner = |players| prospects(players, &equilibrium(players, range)).1;
            assert!(no_winner(players - 1.0) <= 0.05 && no_winner(players) > 0.05, "{players} on {range}");
        }
    }
}
