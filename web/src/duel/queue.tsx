// Waiting for a stranger. A place in the queue lasts as long as this is on the screen.

import { useEffect, useState } from "preact/hooks";
import type { Refusal, Reply } from "../net/link";
import { translated } from "../text/server";
import { BigStep } from "../ui/form";
import { Notice, Problem } from "../ui/parts";
import type { LobbyProps } from "./lobby";
import { words } from "./words/lobby";

interface Props extends LobbyProps {
  settings: object;
  onComputer: () => Promise<Reply>;
  onLeave: () => void;
}

/** Asking again keeps the place, and finds a match whose news was lost with the node that made it. */
const REMIND_EVERY_MS = 10_000;

export function Queue({ link, settings, refresh, onMatch, onComputer, onLeave }: Props) {
  const [offered, setOffered] = useState(false);
  const [problem, setProblem] = useState<string>();
  const [wanted] = useState(settings);
  useEffect(() => {
    async function join() {
      const reply = await link.send("join_queue", wanted);
      setProblem(reply.ok ? undefined : reply.message);
      // The match may have been made just as the connection dropped, and the lobby then lists it.
      if (!reply.ok) await refresh();
    }
    const reminder = setInterval(() => link.socket.connected && join(), REMIND_EVERY_MS);
    const heard = Object.entries({
      session: join,
      queue_offer: () => setOffered(true),
      queue_left: (refusal: Omit<Refusal, "ok">) => {
        clearInterval(reminder);
        setProblem(translated(refusal).message);
      },
    });
    for (const [name, listener] of heard) link.socket.on(name, listener);
    // It outlives this screen, since a match can be made in the instant before a cancellation arrives.
    link.socket.off("match_found").once("match_found", ({ match_id }: { match_id: string }) => onMatch(match_id));
    if (link.socket.connected) void join();
    return () => {
      clearInterval(reminder);
      for (const [name, listener] of heard) link.socket.off(name, listener);
      if (link.socket.connected) void link.send("leave_queue");
    };
  }, [link, wanted, refresh, onMatch]);

  return (
    <div class="duel-searching" data-searching={!problem}>
      <Notice icon="swords" title={problem ? words.notQueued : words.finding}>
        <Problem>{problem}</Problem>
        {!problem && <p role="status">{offered ? words.nobodyElse : words.someoneSimilar}</p>}
        {offered && <BigStep icon="chip" label={words.playComputer} onStep={onComputer} />}
        <button type="button" class="button" onClick={onLeave}>
          {problem ? words.back : words.cancel}
        </button>
      </Notice>
    </div>
  );
}
