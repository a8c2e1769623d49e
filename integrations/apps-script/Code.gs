// Keeps Parlour's Lowest Unique Number games in a Google Sheet.
// Deploy it as a web app that executes as you, with access for Anyone.

// Whoever knows this can read and write these tabs. A script property called SECRET takes its place.
const SECRET = "";

const COLUMNS = {
  Rounds: ["round_id", "timestamp", "total_guesses", "unique_count", "winning_number", "winner_name", "simple_points", "strategy_points", "all_guesses_json"],
  Players: ["player_id", "player_name", "total_wins", "simple_score", "strategy_score", "rounds_played", "last_active"],
  Config: ["key", "value"],
  Guesses: ["round_id", "player_id", "player_name", "number", "timestamp"],
};
const CELL_LENGTH = 49000;
const LOCK_WAIT_MS = 30000;
const MOST_GAMES = 200;

const ACTIONS = { submitGuess, endRound, getLeaderboard, getConfig, setConfig };

function doPost(request) {
  return respond(() => run(request.parameter.action, JSON.parse(request.postData.contents)));
}

// Parlour posts everything, to keep the secret out of addresses. This is for other programs.
function doGet(request) {
  return respond(() => {
    const action = request.parameter.action;
    if (action !== "getLeaderboard" && action !== "getConfig") throw new Error("Parlour's script is here. Send it a POST.");
    return run(action, request.parameter);
  });
}

// A script can set no status, so every answer says whether it is ok.
function respond(work) {
  let answer;
  try {
    answer = Object.assign({ ok: true }, work());
  } catch (error) {
    answer = { ok: false, error: String(error.message) };
  }
  return ContentService.createTextOutput(JSON.stringify(answer)).setMimeType(ContentService.MimeType.JSON);
}

function run(action, fields) {
  const secret = PropertiesService.getScriptProperties().getProperty("SECRET") || SECRET;
  if (!secret) throw new Error("It has no secret yet. Set SECRET at its top, and deploy a new version.");
  if (fields.secret !== secret) throw new Error("That is not its secret.");
  if (!Object.keys(ACTIONS).includes(action)) throw new Error("There is no such action.");
  const lock = LockService.getScriptLock();
  lock.waitLock(LOCK_WAIT_MS);
  try {
    const answer = ACTIONS[action](findTabs(SpreadsheetApp.openById(fields.sheetId), fields), fields);
    SpreadsheetApp.flush();
    return answer;
  } finally {
    lock.releaseLock();
  }
}

// ---- The five endpoints. Any of them can be repeated, since an answer may be lost after it has run.

// Keeps a pick until its round ends. A player's later pick replaces their earlier one.
function submitGuess(tabs, guess) {
  if (!guess.player_id || !Number.isInteger(guess.number) || !Number.isInteger(guess.round_id))
    throw new Error("A guess needs a player_id, a number and a round_id.");
  const others = tabs.read("Guesses").filter((row) => row.round_id !== guess.round_id || row.player_id !== guess.player_id);
  tabs.replace("Guesses", [...others, guess]);
  return {};
}

// Takes one round, or a list of `rounds`. With `players` their totals are replaced, and otherwise added to.
function endRound(tabs, fields) {
  const rounds = fields.rounds || [fields];
  if (!rounds.every((round) => Number.isInteger(round.round_id))) throw new Error("A round needs a round_id.");
  // The tabs are claimed first, so that a run which is cut short finds them again.
  writeConfig(tabs, fields.config);
  const staged = tabs.read("Guesses");
  const players = fields.players || tabs.read("Players");
  const sheet = tabs.open("Rounds");
  const rows = readRounds(sheet);
  for (const round of rounds) {
    const guesses = round.all_guesses || staged.filter((guess) => guess.round_id === round.round_id).map(named);
    // A game that has gone back to a backup uses an id again, for a round that ended at another time.
    const found = rows.findIndex(([id, time]) => id === round.round_id && (!round.timestamp || time === round.timestamp));
    const known = found >= 0;
    if (known && !round.all_guesses) continue;
    const index = known ? found : freeRow(rows, round.round_id);
    const timestamp = round.timestamp || (known ? rows[index][1] : new Date().toISOString());
    rows[index] = [round.round_id, timestamp];
    writeRound(sheet, index + 2, Object.assign({}, round, { timestamp }), JSON.stringify(guesses));
    if (!known && !fields.players) addToTotals(players, round, guesses, timestamp);
  }
  const ids = roundIds(rows);
  if (staged.length > 0) tabs.replace("Guesses", staged.filter((guess) => !ids.includes(guess.round_id)));
  tabs.replace("Players", players);
  return receipt(tabs, ids);
}

// With `every_game`, it gives each set of tabs that has players, for the host to choose from.
function getLeaderboard(tabs, fields) {
  if (!fields.every_game) return leaderboard(tabs);
  const games = existingTabs(tabs.book).map((one) => Object.assign(leaderboard(one), getConfig(one)));
  return { games: games.filter((game) => game.players.length > 0) };
}

function getConfig(tabs) {
  const config = tabs.config();
  delete config.game_key;
  return { config };
}

// Changes only the keys that it is given. With `players`, it replaces those too.
function setConfig(tabs, fields) {
  writeConfig(tabs, fields.config);
  const ids = roundIds(readRounds(tabs.open("Rounds")));
  if (fields.players) tabs.replace("Players", fields.players);
  return receipt(tabs, ids);
}

function writeConfig(tabs, changes) {
  const config = Object.assign(tabs.config(), changes, tabs.wantedKey ? { game_key: tabs.wantedKey } : {});
  const cell = (value) => (typeof value === "object" ? JSON.stringify(value) : value);
  tabs.replace("Config", Object.keys(config).map((key) => ({ key, value: cell(config[key]) })));
}

function leaderboard(tabs) {
  const players = tabs.read("Players").sort((a, b) => b.strategy_score - a.strategy_score || b.simple_score - a.simple_score);
  const rounds = tabs.find("Rounds");
  const ids = rounds ? roundIds(readRounds(rounds)) : [];
  return { players, last_round: ids.reduce((last, id) => Math.max(last, id), 0), game_key: tabs.key(), tabs: tabs.number };
}

// A game learns which rounds to send again, and where its tabs are for next time.
function receipt(tabs, ids) {
  return Object.assign({ rounds_held: ids.length }, tabs.wantedKey ? { round_ids: ids, tabs: tabs.number } : {});
}

// ---- Rounds

// Our columns, but for the long one. The host's own may reach further down, so some of these rows can be blank.
function readRounds(sheet) {
  const count = sheet.getLastRow() - 1;
  return count > 0 ? sheet.getRange(2, 1, count, COLUMNS.Rounds.length - 1).getValues() : [];
}

function roundIds(rows) {
  return rows.map(([id]) => id).filter(Number.isInteger);
}

// The first blank row below all earlier rounds, so that one which is sent again goes back where it was.
function freeRow(rows, roundId) {
  let index = rows.reduce((after, [id], at) => (Number.isInteger(id) && id <= roundId ? at + 1 : after), 0);
  while (index < rows.length && rows[index].some((cell) => cell !== "")) index++;
  return index;
}

// A cell holds 50,000 characters, so a large round goes on in all_guesses_json_2, and so on.
function writeRound(sheet, row, round, guesses) {
  const fixed = COLUMNS.Rounds.slice(0, -1);
  const pieces = [];
  while (guesses.length > 0) {
    const splitsAPair = /[\ud800-\udbff]/.test(guesses.charAt(CELL_LENGTH - 1));
    pieces.push(guesses.slice(0, CELL_LENGTH - (splitsAPair ? 1 : 0)));
    guesses = guesses.slice(pieces[pieces.length - 1].length);
  }
  const headers = sheet.getRange(1, 1, 1, sheet.getLastColumn()).getValues()[0];
  const header = (index) => (index === 0 ? "all_guesses_json" : `all_guesses_json_${index + 1}`);
  // The host may have added columns of their own, which must stay as they are.
  for (let index = 1; index < pieces.length || headers.includes(header(index)); index++) {
    if (!headers.includes(header(index))) sheet.getRange(1, headers.push(header(index)), 1, 1).setValues([[header(index)]]);
    sheet.getRange(row, headers.indexOf(header(index)) + 1, 1, 1).setValues([[asTyped(pieces[index])]]);
  }
  const cells = [...fixed.map((column) => round[column]), pieces[0]];
  sheet.getRange(row, 1, 1, cells.length).setValues([cells.map(asTyped)]);
}

function named(guess) {
  return { player_id: guess.player_id, name: guess.player_name, number: guess.number, timestamp: guess.timestamp };
}

function addToTotals(players, round, guesses, timestamp) {
  function find(id, name) {
    const known = players.find((player) => (id ? player.player_id === id : player.player_name === name));
    const blank = { player_id: id || name, player_name: name, total_wins: 0, simple_score: 0, strategy_score: 0, rounds_played: 0 };
    return known || players[players.push(blank) - 1];
  }
  let winner;
  for (const guess of guesses) {
    const won = guess.number === round.winning_number;
    const player = find(guess.player_id || (won && round.winner_player_id), guess.name);
    Object.assign(player, { rounds_played: player.rounds_played + 1, last_active: timestamp });
    if (won) winner = player;
  }
  if (!Number.isInteger(round.winning_number)) return;
  winner = winner || find(round.winner_player_id, round.winner_name);
  winner.total_wins += 1;
  winner.simple_score += round.simple_points;
  winner.strategy_score += round.strategy_points;
}

// ---- Tabs

// Without the apostrophe, Sheets would run "=1+1" and turn "007" into 7.
function asTyped(value) {
  if (value === null || value === undefined || value === "") return "";
  return typeof value === "string" ? `'${value}` : value;
}

function addHeaders(sheet, columns) {
  sheet.getRange(1, 1, 1, columns.length).setValues([columns]);
  try {
    // Sorting the sheet then leaves the headers where they are.
    sheet.setFrozenRows(1);
  } catch (_) {
    // A sheet with a single row cannot freeze it, and works all the same.
  }
}

function checkHeaders(sheet, columns) {
  if (sheet.getLastRow() === 0 || sheet.getRange(1, 1, 1, columns.length).getValues()[0].join() === columns.join()) return;
  throw new Error(`The first row of ${sheet.getName()} must begin ${columns.join(", ")}. Your own columns can go to the right of those.`);
}

// Each game has its own tabs: Rounds, Players and Config, then Rounds 2, Players 2 and Config 2, and so on.
function findTabs(book, fields) {
  const key = fields.game_key;
  const numbered = (number) => (Number.isInteger(number) && number >= 1 && number <= MOST_GAMES ? tabsNumbered(book, number, key) : null);
  if (fields.every_game) return numbered(1);
  const taken = numbered(Number(fields.take_over));
  if (!key && !fields.or_latest) return taken || numbered(1);
  // A game says where its tabs were last time, so a round costs the same however many games the spreadsheet has.
  const usual = numbered(fields.tabs);
  const own = usual && usual.key() === key ? usual : key && existingTabs(book, key).find((tabs) => tabs.key() === key);
  // A game that has restored from another's tabs takes them over, and gives up its own.
  if (taken && own && own.number !== taken.number) own.replace("Config", own.read("Config").filter((row) => row.key !== "game_key"));
  if (taken) return taken;
  const hasPlayers = (tabs) => tabs.read("Players").length > 0;
  if (fields.or_latest && !(own && hasPlayers(own))) return existingTabs(book, key).filter(hasPlayers).pop() || own || numbered(1);
  const found = own || allTabs(book, key).find((tabs) => tabs.isEmpty());
  if (!found) throw new Error("This spreadsheet is full. Start another.");
  return found;
}

function allTabs(book, wantedKey) {
  return Array.from({ length: MOST_GAMES }, (_, index) => tabsNumbered(book, index + 1, wantedKey));
}

function existingTabs(book, wantedKey) {
  const names = book.getSheets().map((sheet) => sheet.getName());
  return allTabs(book, wantedKey).filter((tabs) => Object.keys(COLUMNS).some((kind) => names.includes(tabs.name(kind))));
}

function tabsNumbered(book, number, wantedKey) {
  const tabs = {
    book,
    number,
    wantedKey,
    name: (kind) => (number === 1 ? kind : `${kind} ${number}`),
    find: (kind) => book.getSheetByName(tabs.name(kind)),
    key: () => String(tabs.config().game_key || ""),
    config: () => Object.fromEntries(tabs.read("Config").map((row) => [row.key, row.value])),
    isEmpty: () => ["Rounds", "Players"].every((kind) => !tabs.find(kind) || tabs.find(kind).getLastRow() <= 1),
    open(kind) {
      const sheet = tabs.find(kind) || book.insertSheet(tabs.name(kind));
      if (sheet.getLastRow() === 0) addHeaders(sheet, COLUMNS[kind]);
      checkHeaders(sheet, COLUMNS[kind]);
      return sheet;
    },
    read(kind) {
      const sheet = tabs.find(kind);
      if (sheet && kind === "Players") checkHeaders(sheet, COLUMNS[kind]);
      const count = sheet ? sheet.getLastRow() - 1 : 0;
      const rows = count > 0 ? sheet.getRange(2, 1, count, COLUMNS[kind].length).getValues() : [];
      const filled = rows.filter((row) => row.some((cell) => cell !== ""));
      return filled.map((row) => Object.fromEntries(COLUMNS[kind].map((column, index) => [column, row[index]])));
    },
    // Rows that are no longer wanted are blanked in the same write, so a failure cannot leave the tab empty.
    replace(kind, records) {
      const sheet = tabs.open(kind);
      const count = Math.max(records.length, sheet.getLastRow() - 1);
      const cells = (_, index) => COLUMNS[kind].map((column) => asTyped((records[index] || {})[column]));
      if (count > 0) sheet.getRange(2, 1, count, COLUMNS[kind].length).setValues(Array.from({ length: count }, cells));
    },
  };
  return tabs;
}
