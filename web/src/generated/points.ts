// `cargo test` generates this file from the Rust source. Do not edit it.
import type { Points } from "./room";

export type Settings = { minScore: Points, maxScore: Points, lowestWins: boolean, };
