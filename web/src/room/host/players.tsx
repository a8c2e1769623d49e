// The list of players, a page at a time, and the lock on the door.

import { useState } from "preact/hooks";
import type { Roster, RosterRow, TeamRow } from "../../generated/room";
import { useQuery } from "../../net/use-query";
import { Field, useAction } from "../../ui/form";
import { Icon } from "../../ui/icon";
import { Pager } from "../../ui/pager";
import { count, Name, Problem } from "../../ui/parts";
import type { HostProps } from "./parts";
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
    const reply = await link.send("seat:restore", { seatId: lost?.seatId, toSeatId: seat.seatId });
    if (reply.ok) setLost(undefined);
    return reply;
  }

  return (
    <section class="card stack players">
      <div class="row spread">
        <h2>
          Players <small>{host.seats > 0 && `${live.present} of ${host.seats} here`}</small>
        </h2>
        <button
          type="button"
          class="button"
          onClick={() => run(() => link.send("room:lock", { locked: !view.room.locked }))}
        >
          <Icon name="lock" />
          {view.room.locked ? "Unlock the room" : "Lock the room"}
        </button>
      </div>
      {view.room.locked && <p class="soft">Locked: nobody new can join. Players who are in can still reconnect.</p>}
      {host.heldNames > 0 && (
        <p class="tip">
          <Icon name="flag" />
          {count(host.heldNames, "name is", "names are")} hidden from the room until you approve or rename.
        </p>
      )}
      {lost && (
        <div class="tip stack">
          <p>
            Who should get <Name>{lost.name}</Name>’s seat and score? Have them join again under any name, then choose
            that name below.
          </p>
          <button type="button" class="button" onClick={() => setLost(undefined)}>
            Cancel
          </button>
        </div>
      )}
      <Problem>{problem}</Problem>
      {(host.seats >= SEARCH_FROM || search) && (
        <Field
          label="Find a player"
          value={search}
          onText={(text) => {
            setSearch(text);
            setOffset(0);
          }}
        />
      )}
      {roster?.total === 0 && (
        <p class="soft">{search ? "Nobody has that name." : "Nobody yet. Names appear here as people join."}</p>
      )}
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
