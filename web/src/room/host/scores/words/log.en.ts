import { count, formatNumber, mixed, type Piece } from "../../../../text/format";

export default {
  log: "Log of changes",
  empty: "Scores, bonuses and other changes are listed here.",
  changes: "Changes",
  undo: "Undo",
  undoBy: (byline: Piece) => mixed`Undo by ${byline}`,
  undone: (byline: Piece) => mixed`${byline}, undone`,

  bonus: (points: string, reason: Piece) => mixed`bonus of ${points} (${reason})`,
  penalty: (points: string, reason: Piece) => mixed`penalty of ${points} (${reason})`,
  takenBack: (points: string, reason: Piece) => mixed`${points} taken back (${reason})`,
  teamsAdded: (teams: number) => `${formatNumber(teams)} teams added`,
  teamsRemoved: (teams: number) => `${formatNumber(teams)} teams removed`,
  teamsRestored: (teams: number) => `${formatNumber(teams)} teams brought back`,
  dealt: (players: number) => `${count(players, "player")} dealt out`,
  noTeam: "no team",
  scoresReset: "scores reset",
  codeReset: "new code",
  codeDisabled: "code disabled",
  gameAdded: "added to the programme",
  gameRemoved: "A game was removed",
  teamAdded: "team added",
  teamRenamed: "team renamed",
  teamRemoved: "team removed",
  teamRestored: "team brought back",
  frozen: "Table frozen",
  unfrozen: "Table unfrozen",

  settingNames: {
    countAs: "counts by",
    placementPoints: "points by place",
    showOnDashboard: "on the scoreboard",
    placeZero: "a place for 0",
  },
  settingValues: { true: "yes", false: "no", placement: "place", score: "raw score" },
};
