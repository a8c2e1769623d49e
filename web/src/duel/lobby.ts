// What every part of the lobby is given, and how it asks the server.

import { useCallback, useEffect, useState } from "preact/hooks";
import type { ProfileView } from "../generated/lobby";
import type { Link, Reply } from "../net/link";

export interface LobbyProps {
  link: Link;
  profile: ProfileView;
  refresh: () => Promise<void>;
  onMatch: (code: string) => void;
}

/** The latest answer to a command that changes nothing. It is asked again after each reconnection. */
export function useAnswer<T>(link: Link, name: string, offset = 0): [Reply<T> | undefined, () => Promise<void>] {
  const [answer, setAnswer] = useState<Reply<T>>();
  const ask = useCallback(async () => {
    const reply = await link.send<T>(name, { offset });
    setAnswer((earlier) => (earlier?.ok && !reply.ok ? earlier : reply));
  }, [link, name, offset]);
  const online = link.online.value;
  useEffect(() => {
    if (online) void ask();
  }, [ask, online]);
  return [answer, ask];
}
