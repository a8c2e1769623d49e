// Choosing a team.

import type { RoomLink } from "../../net/room-link";
import { useQuery } from "../../net/use-query";
import { Name, Problem, Swatch } from "../../ui/basics";
import { useAction } from "../../ui/form";
import { words } from "../words/phone";

export function ChooseTeam({ link, onChosen }: { link: RoomLink; onChosen: () => void }) {
  const teams = useQuery(link, "team:list", {})?.teams;
  const { problem, run } = useAction();
  async function choose(teamId: string) {
    const reply = await link.send("team:choose", { teamId });
    if (reply.ok) onChosen();
    return reply;
  }
  return (
    <div class="stack choose-team">
      <h2>{words.whichTeam}</h2>
      <Problem>{problem}</Problem>
      {teams?.map(({ teamId, teamName, colour, members }) => (
        <button key={teamId} type="button" class="button" onClick={() => run(() => choose(teamId))}>
          <Swatch colour={colour} />
          <Name>{teamName}</Name>
          <small>{words.players(members)}</small>
        </button>
      ))}
    </div>
  );
}
