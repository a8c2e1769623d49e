//! A room's results as tables. They hold what is finished, under people's real names, and no code or passphrase.

use std::collections::BTreeMap;

use serde_json::json;

use crate::game::Directory;
use crate::model::{GameId, Json, Millis, Settings, Table, row};
use crate::room::directory::Naming;
use crate::room::programme::Item;
use crate::room::view::GameStatus;
use crate::room::{Room, Subject};

pub struct Archive {
    pub title: String,
    pub rehearsing: bool,
    /// The game and table that the workbook opens on. Set only in a lesson, whose players never see the standings.
    pub leaderboard: Option<(GameId, &'static str)>,
    pub tables: Vec<Table>,
    pub games: Vec<GameArchive>,
}

pub struct GameArchive {
    pub id: GameId,
    pub kind: &'static str,
    pub name: String,
    pub status: GameStatus,
    pub began_at: Option<Millis>,
    pub settings: Settings,
    pub tables: Vec<Table>,
}

impl Room {
    /// `results` are those that each game has recorded, in order. They may be only some of them.
    pub fn archive(&self, results: &BTreeMap<GameId, Vec<Json>>) -> serde_json::Result<Archive> {
        let directory = &self.directory().naming(Naming::Candid);
        let game = |(id, item): (GameId, &Item)| {
            let mut tables =
                (item.game.kind.tables)(&*item.game, results.get(&id).map_or(&[], Vec::as_slice), directory)?;
            tables.push(self.scores_table(item, directory));
            Ok(GameArchive {
                id,
                kind: item.game.kind.name,
                name: self.names.text(Subject::Game(id)).to_owned(),
                status: item.status.into(),
                began_at: item.began_at,
                settings: item.settings.clone(),
                tables,
            })
        };
        let games: Vec<_> = self.programme.iter().map(game).collect::<serde_json::Result<_>>()?;
        let played = self.programme.iter().filter(|(_, item)| item.began_at.is_some() && !self.is_event());
        let latest = played.max_by_key(|(_, item)| item.began_at);
        Ok(Archive {
            leaderboard: latest.map(|(id, item)| (id, item.game.kind.leaderboard)),
            title: self.names.text(Subject::Title).to_owned(),
            rehearsing: self.is_rehearsing(),
            tables: vec![
                self.standings_table(directory),
                games_table(&games),
                self.roster_table(directory),
                self.bonuses_table(directory),
            ],
            games,
        })
    }

    fn scores_table(&self, item: &Item, directory: &dyn Directory) -> Table {
        let placings = self.placings(item).into_iter();
        let rows = placings.map(|one| row![one.place, one.entrant, directory.name(one.entrant), one.score, one.points]);
        Table { name: "scores", columns: &["place", "id", "name", "score", "points"], rows: rows.collect() }
    }

    fn standings_table(&self, directory: &dyn Directory) -> Table {
        let rows = self.live_table().rows.iter();
        let rows =
            rows.map(|one| row![one.rank, one.entrant, directory.name(one.entrant), one.tally.total, one.tally.bonus]);
        Table { name: "standings", columns: &["rank", "id", "name", "total", "bonus"], rows: rows.collect() }
    }

    fn roster_table(&self, directory: &dyn Directory) -> Table {
        let rows = self.seats.iter().map(|(id, seat)| {
            let practice = self.is_practice_seat(id);
            row![
                id,
                directory.name(id.into()),
                self.teams.of(id).map(|team| directory.name(team.into())),
                seat.removed,
                practice
            ]
        });
        let columns = &["player_id", "player_name", "team_name", "removed", "practice"];
        Table { name: "roster", columns, rows: rows.collect() }
    }

    fn bonuses_table(&self, directory: &dyn Directory) -> Table {
        let standing = self.board.bonuses().filter(|(_, bonus)| !bonus.removed);
        let rows = standing.map(|(id, bonus)| {
            row![bonus.entrant, directory.name(bonus.entrant), bonus.points, self.names.text(Subject::Bonus(id))]
        });
        Table { name: "bonuses", columns: &["id", "name", "points", "reason"], rows: rows.collect() }
    }
}

fn games_table(games: &[GameArchive]) -> Table {
    let line = |game: &GameArchive| {
        row![
            game.id.to_string(),
            game.name.as_str(),
            game.kind,
            json!(game.status),
            game.began_at,
            json!(game.settings)
        ]
    };
    let columns = &["game_id", "name", "type", "status", "started", "settings_json"];
    Table { name: "games", columns, rows: games.iter().map(line).collect() }
}
