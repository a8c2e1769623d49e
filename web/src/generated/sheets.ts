// `cargo test` generates this file from the Rust source. Do not edit it.
import type { GameId, Millis, Said } from "./room";

/**
 * One set of tabs, as the game that was last played in it left it.
 */
export type Lesson = { 
/**
 * 1 for Players, 2 for Players 2, and so on.
 */
tabs: number, 
/**
 * Tabs that the first release wrote have neither of these.
 */
roomTitle: string | null, gameName: string | null, playedAt: Millis | null, lastRound: number, players: number, leaders: Array<SheetLeader>, 
/**
 * Whether they are the asking game's own.
 */
own: boolean, 
/**
 * Changes whenever the scores do.
 */
version: string, };

export type SheetLeader = { name: string, score: number, };

export type SheetLessons = { 
/**
 * The newest first.
 */
lessons: Array<Lesson>, 
/**
 * The tabs that a restore takes unless it is told otherwise.
 */
suggested: number | null, 
/**
 * Set if the spreadsheet may lack this class's latest rounds.
 */
behind: boolean, };

export type SheetStatus = { connected: boolean, 
/**
 * With no sheet connected, these two are suggestions: the room's latest, or the server's default.
 */
url: string | null, sheetId: string | null, 
/**
 * Rounds that the sheet has yet to get.
 */
waiting: number, upToDate: boolean, 
/**
 * In English, and as the pages can translate it.
 */
problem: string | null, problemSentence: Said | null, sentAt: Millis | null, 
/**
 * Whether the script at `url` has accepted the secret.
 */
proven: boolean, 
/**
 * The game was added after the room's sheet was connected, and has not been given it.
 */
leftOut: boolean, 
/**
 * A later game has taken over its tabs.
 */
continued: boolean, 
/**
 * The script is the first release's.
 */
oldScript: boolean, 
/**
 * Whether any of the room's games has something to send.
 */
sending: boolean, 
/**
 * This game's problem, or else another's.
 */
trouble: SheetTrouble | null, };

export type SheetTrouble = { gameId: GameId, problem: Said, 
/**
 * Whether it is sure to end without the host.
 */
willPass: boolean, 
/**
 * Rounds of all the room's games.
 */
waiting: number, };
