// The props of the duel lobby's parts, and the hooks that query the server for them.

import { useCallback, useEffect, useState } from "preact/hooks";
import type { ProfileView } from "../generated/lobby";
import type { Link, Reply } from "../net/link";

const BUSY_POLL_MS = 1500;
const IDLE_POLL_MS = 5000;

export interface LobbyProps {
  link: Link;
  profile: ProfileView;
  refresh: () => Promise<void>;
  onMatch: (code: string) => void;
}

/** The latest answer to a command that changes nothing. It is asked again after each reconnection, and for each `version`. */
export function useLobbyQuery<T>(
  link: Link,
  name: string,
  { offset = 0, version = 0 } = {},
): [Reply<T> | undefined, () => Promise<void>] {
  const [answer, setAnswer] = useState<Reply<T>>();
  const ask = useCallback(async () => {
    const reply = await link.send<T>(name, { offset });
    setAnswer((earlier) => (earlier?.ok && !reply.ok ? earlier : reply));
  }, [link, name, offset]);
  const online = link.online.value;
  useEffect(() => {
    if (online) void ask();
  }, [ask, online, version]);
  return [answer, ask];
}

/** Polls the profile, since no event says when a match begins or ends, or the profile moves to another device. */
export function useProfile(link: Link): [Reply<ProfileView> | undefined, () => Promise<void>] {
  const [answer, ask] = useLobbyQuery<ProfileView>(link, "profile:get");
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
