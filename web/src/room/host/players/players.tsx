// The list of players, a page at a time, and the lock on the door.

import { useState } from "preact/hooks";
import type { Roster, RosterRow, TeamRow } from "../../../generated/room";
import { useQuery } from "../../../net/use-query";
import { Name, Problem } from "../../../ui/basics";
import { Field, useAction } from "../../../ui/form";
import { Icon } from "../../../ui/icon";
import { Pager } from "../../../ui/pager";
import type { HostProps } from "../props";
import { words } from "../words/people";
import { Player } from "./player";

const SEARCH_FROM = 9;

export function Players({ link, view, host, live, teams }: HostProps & { teams: TeamRow[] | undefined }) {
  const [search, setSearch] = useState("");
  const [offset, setOffset] = useState(0);
  const roster = useQuery<Roster>(link, "seat:list", { search, offset });
  const [opened, setOpened] = useState<string>();
  /** The seat that is being given back, while the host chooses to whom. */
  const [lost, setLost] = useState<RosterRow>();
  const { problem, run } = useAction();
  async function giveTo(seat: RosterRow) {
    const reply = await link.send("seat:merge", { seatId: lost?.seatId, toSeatId: seat.seatId });
    if (reply.ok) setLost(undefined);
    return reply;
  }

  return (
    <section class="card stack players">
      <div class="row spread">
        <h2>
          {words.playersHeading} <small>{host.seats > 0 && words.present(live.present, host.seats)}</small>
        </h2>
        <button
          type="button"
          class="button"
          onClick={() => run(() => link.send("room:lock", { locked: !view.room.locked }))}
        >
          <Icon name="lock" />
          {view.room.locked ? words.unlock : words.lock}
        </button>
      </div>
      {view.room.locked && <p class="soft">{words.locked}</p>}
      {host.heldNames > 0 && (
        <p class="tip">
          <Icon name="flag" />
          {words.namesHeld(host.heldNames)}
        </p>
      )}
      {lost && (
        <div class="tip stack">
          <p>{words.whoGetsSeat(<Name>{lost.name}</Name>)}</p>
          <button type="button" class="button" onClick={() => setLost(undefined)}>
            {words.cancel}
          </button>
        </div>
      )}
      <Problem>{problem}</Problem>
      {(host.seats >= SEARCH_FROM || search) && (
        <Field
          label={words.findPlayer}
          value={search}
          onText={(text) => {
            setSearch(text);
            setOffset(0);
          }}
        />
      )}
      {roster?.total === 0 && <p class="soft">{search ? words.nobodyFound : words.nobodyYet}</p>}
      <ul class="roster">
        {roster?.seats.map((seat) => (
          <Player
            key={seat.seatId}
            link={link}
            seat={seat}
            teams={teams ?? []}
            open={opened === seat.seatId}
            onToggle={() => setOpened(opened === seat.seatId ? undefined : seat.seatId)}
            onLost={() => {
              setLost(seat);
              setOpened(undefined);
              setSearch("");
            }}
            offer={
              lost && lost.seatId !== seat.seatId && !seat.removed
                ? { name: lost.name, give: () => giveTo(seat) }
                : undefined
            }
          />
        ))}
      </ul>
      <Pager offset={offset} total={roster?.total} onMove={setOffset} />
    </section>
  );
}
