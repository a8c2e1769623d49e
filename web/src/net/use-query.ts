// Hooks for data that a page requests, because it is not in the view.

import { useEffect, useRef, useState } from "preact/hooks";
import type { Ack, Args, CommandName, GameCommand } from "./protocol";
import type { RoomLink } from "./room-link";

/** Only the staff are told when a list changes. Anyone else who is reading one asks again this often. */
const POLL_MS = 4000;

/** The latest answer to a command that changes nothing. With `data` undefined, it is not asked. */
export function useQuery<Name extends CommandName>(
  link: RoomLink,
  name: Name,
  data: Args<Name> | undefined,
): Ack<Name> | undefined {
  const [answer, setAnswer] = useState<Ack<Name>>();
  const order = useRef({ asked: 0, shown: 0 });
  const view = link.view.value;
  const version = view?.staff?.version ?? view?.board;
  const polling = view !== undefined && !view.staff;
  const online = link.online.value;
  const fields = JSON.stringify(data);

  useEffect(() => {
    if (fields === undefined) return;
    let wanted = true;
    async function ask() {
      const turn = ++order.current.asked;
      const reply = await link.send(name, JSON.parse(fields), () => wanted && turn === order.current.asked);
      // On a slow network each answer arrives after the next request, so any answer newer than the one shown is used.
      if (!reply.ok || turn < order.current.shown) return;
      order.current.shown = turn;
      setAnswer(reply);
    }
    void ask();
    const timer = polling ? setInterval(ask, POLL_MS) : undefined;
    return () => {
      wanted = false;
      clearInterval(timer);
    };
  }, [link, name, fields, version, polling, online]);
  return answer;
}

/** A game's answer to a query, asked again only when `version` changes. */
export function useGameQuery<Name extends GameCommand>(
  link: RoomLink,
  name: Name,
  gameId: string,
  version: string | number,
): Ack<Name> | undefined {
  const [answer, setAnswer] = useState<[gameId: string, Ack<Name>]>();
  const online = link.online.value;
  useEffect(() => {
    let wanted = online;
    void link.send(name, { gameId }, () => wanted).then((reply) => wanted && reply.ok && setAnswer([gameId, reply]));
    return () => {
      wanted = false;
    };
  }, [link, name, gameId, version, online]);
  return answer?.[0] === gameId ? answer[1] : undefined;
}
