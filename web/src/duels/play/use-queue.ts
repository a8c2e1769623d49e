// A place in the matchmaking queue. It is kept across the lobby's tabs, until the player leaves it.

import { useEffect, useRef, useState } from "preact/hooks";
import type { Rules } from "../../generated/duel";
import { translated } from "../../text/server";
import type { LobbyProps } from "../lobby";

export interface Queue {
  /** From `join` until `leave`, even if the server has ended the place. */
  joined: boolean;
  /** Nobody has been found for a while, and the computer is on offer. */
  offered: boolean;
  /** Why there is no place. */
  problem: string | undefined;
  join: (settings: Partial<Rules>) => void;
  leave: () => void;
}

/** Joining again keeps the place. It also finds a match that was made by a node that failed before it could say so. */
const REMIND_EVERY_MS = 10_000;

export function useQueue({ link, refresh, onMatch }: LobbyProps): Queue {
  const [wanted, setWanted] = useState<Partial<Rules>>();
  const [offered, setOffered] = useState(false);
  const [problem, setProblem] = useState<string>();
  const stopAwaitingMatch = useRef<(() => void) | undefined>(undefined);
  useEffect(() => {
    if (!wanted) return;
    async function ask() {
      const reply = await link.send("join_queue", { settings: wanted });
      setProblem(reply.ok ? undefined : reply.message);
      // The match may have been made just as the connection dropped, and the lobby then lists it.
      if (!reply.ok) await refresh();
    }
    const reminder = setInterval(() => link.connected && ask(), REMIND_EVERY_MS);
    const stopRejoining = link.hear("session", ask);
    const stops = [
      stopRejoining,
      link.hear("queue_offer", () => setOffered(true)),
      link.hear("queue_left", (refusal) => {
        clearInterval(reminder);
        stopRejoining();
        setProblem(translated(refusal).message);
      }),
    ];
    // This listener stays after leaving the queue, since a match can be made just before the cancellation arrives.
    stopAwaitingMatch.current?.();
    stopAwaitingMatch.current = link.hear("match_found", ({ match_id }) => {
      stopAwaitingMatch.current?.();
      onMatch(match_id);
    });
    if (link.connected) void ask();
    return () => {
      clearInterval(reminder);
      for (const stop of stops) stop();
      if (link.connected) void link.send("leave_queue", {});
    };
  }, [link, wanted, refresh, onMatch]);

  function join(settings: Partial<Rules>) {
    setOffered(false);
    setProblem(undefined);
    setWanted(settings);
  }
  return { joined: wanted !== undefined, offered, problem, join, leave: () => setWanted(undefined) };
}
