// The props of the duel lobby's parts, and the hooks that query the server for them.

import { useCallback, useEffect, useState } from "preact/hooks";
import type { ProfileView } from "../generated/duels";
import type { Link, ReplyTo } from "../net/link";
import type { Args, CommandName } from "../net/protocol";

const BUSY_POLL_MS = 1500;
const IDLE_POLL_MS = 5000;

export interface LobbyProps {
  link: Link;
  profile: ProfileView;
  refresh: () => Promise<void>;
  onMatch: (code: string) => void;
}

/** The latest answer to a command that changes nothing. It is asked again after each reconnection, and for each `version`. */
export function useLobbyQuery<Name extends CommandName>(
  link: Link,
  name: Name,
  data: Args<Name>,
  version = 0,
): [ReplyTo<Name> | undefined, () => Promise<void>] {
  const [answer, setAnswer] = useState<ReplyTo<Name>>();
  const fields = JSON.stringify(data);
  const ask = useCallback(async () => {
    const reply = await link.send(name, JSON.parse(fields));
    setAnswer((earlier) => (earlier?.ok && !reply.ok ? earlier : reply));
  }, [link, name, fields]);
  const online = link.online.value;
  useEffect(() => {
    if (online) void ask();
  }, [ask, online, version]);
  return [answer, ask];
}

/** Polls the profile, since no event says when a match begins or ends, or the profile moves to another device. */
export function useProfile(link: Link): [ReplyTo<"profile:get"> | undefined, () => Promise<void>] {
  const [answer, ask] = useLobbyQuery(link, "profile:get", {});
  const pace = answer?.ok && answer.open.length > 0 ? BUSY_POLL_MS : IDLE_POLL_MS;
  useEffect(() => {
    const look = () => !document.hidden && link.online.peek() && ask();
    const timer = setInterval(look, pace);
    document.addEventListener("visibilitychange", look);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", look);
    };
  }, [link, ask, pace]);
  return [answer, ask];
}
