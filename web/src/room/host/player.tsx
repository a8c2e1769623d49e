// One player in the host's list, and what the host can do about them.

import { useState } from "preact/hooks";
import type { RosterRow, TeamRow } from "../../generated/room";
import type { Reply } from "../../net/link";
import type { RoomLink } from "../../net/room-link";
import { Confirm, Field, Form, Select, useAction } from "../../ui/form";
import { Icon } from "../../ui/icon";
import { Name, Problem } from "../../ui/parts";

interface Props {
  link: RoomLink;
  seat: RosterRow;
  teams: TeamRow[];
  open: boolean;
  onToggle: () => void;
  onLost: () => void;
  /** Set while another seat is being given back, and this player could take it. */
  offer?: { name: string; give: () => Promise<Reply> };
}

export function Player({ link, seat, teams, open, onToggle, onLost, offer }: Props) {
  const { problem, run } = useAction();
  const action = (label: string, command: string) => (
    <button type="button" class="button" onClick={() => run(() => link.send(command, { seatId: seat.seatId }))}>
      {label}
    </button>
  );
  const state = seat.removed ? "removed" : seat.practice ? "practice" : seat.present ? "here" : "away";
  return (
    <li class="stack">
      <div class="roster-row" data-state={state}>
        <span class="presence" />
        <Name>{seat.name}</Name>
        <small>
          #{seat.number} {state}
          {teams.length > 0 && ` · ${teams.find(({ teamId }) => teamId === seat.teamId)?.teamName ?? "no team"}`}
        </small>
        {!offer &&
          (seat.removed ? action("Let back in", "seat:readmit") : seat.held && action("Approve", "seat:approve"))}
        {!offer && (
          <button
            type="button"
            class="button"
            aria-label={`Options for ${seat.name}`}
            aria-expanded={open}
            onClick={onToggle}
          >
            <Icon name="dots" />
          </button>
        )}
      </div>
      {offer && (
        <Confirm
          label="Give it to this player"
          warning={`${seat.name} becomes ${offer.name}, with both scores added up. This cannot be undone.`}
          onConfirm={offer.give}
        />
      )}
      {open && !offer && (
        <div class="stack roster-options">
          {teams.length > 0 && (
            <Select
              label="Team"
              options={[["", "No team"], ...teams.map((team): [string, string] => [team.teamId, team.teamName])]}
              value={seat.teamId ?? ""}
              onChoose={(teamId) => run(() => link.send("seat:place", { seatId: seat.seatId, teamId: teamId || null }))}
            />
          )}
          <Rename link={link} seat={seat} onDone={onToggle} />
          {!seat.removed && (
            <div class="row fill">
              <button type="button" class="button" onClick={onLost}>
                Give this seat back
              </button>
              {action("Kick", "seat:kick")}
            </div>
          )}
        </div>
      )}
      <Problem>{problem}</Problem>
    </li>
  );
}

function Rename({ link, seat, onDone }: { link: RoomLink; seat: RosterRow; onDone: () => void }) {
  const [name, setName] = useState(seat.name);
  async function rename() {
    const reply = await link.send("seat:rename", { seatId: seat.seatId, name });
    if (reply.ok) onDone();
    return reply;
  }
  return (
    <Form submit="Rename" tone="plain" onSubmit={rename}>
      <Field label="New name" value={name} onText={setName} />
    </Form>
  );
}
