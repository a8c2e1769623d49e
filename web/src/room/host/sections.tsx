// The staff's cards, in sections of two columns each.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { hostParts } from "../../games/host-parts";
import type { TeamRow } from "../../generated/room";
import type { RoomLink, View } from "../../net/room-link";
import { useQuery } from "../../net/use-query";
import { Card, Choice, Name } from "../../ui/basics";
import { ThemeButton } from "../../ui/theme";
import { Access, SignOut } from "./access/access";
import { Invite } from "./players/invite";
import { Players } from "./players/players";
import { GameSettings } from "./programme/game-settings";
import { Programme } from "./programme/programme";
import { Projector } from "./programme/projector";
import { Rehearse, Rehearsing } from "./programme/rehearsal";
import { Run } from "./programme/run";
import type { CardProps, HostProps } from "./props";
import { Compare } from "./records/compare";
import { Downloads } from "./records/downloads";
import { RoomSettings } from "./room-settings";
import { Bonuses } from "./scores/bonuses";
import { Log } from "./scores/log";
import { PodiumCard } from "./scores/podium";
import { StandingsCard } from "./scores/standings";
import { Sheets, SheetWarning } from "./sheets/sheets";
import { AddTeams } from "./teams/add-teams";
import { TeamList } from "./teams/team-list";
import { words } from "./words/host";

export function Sections({ link, view }: { link: RoomLink; view: View }) {
  const [section, setSection] = useState("games");
  const [chosen, setChosen] = useState<string>();
  const { staff, live, host } = view;
  const teams = useQuery(link, "team:list", host && {})?.teams;
  if (!staff || !live) return null;
  const props = { link, view, staff, live };
  const hostProps = host && { ...props, host };
  const sections: [string, string][] = [
    ["games", words.games],
    ...(host ? [["teams", words.teams] as [string, string]] : []),
    ["scores", words.scoreboard],
    ...(host ? [["records", words.records] as [string, string]] : []),
  ];
  return (
    <div class="stack sections">
      <Choice label={words.section} options={sections} value={section} onChoose={setSection} />
      {host && view.room.rehearsing && <Rehearsing {...props} />}
      {host && section !== "records" && <SheetWarning {...props} />}
      {section === "records" && host ? (
        <Columns left={[<Downloads key="files" {...props} />, <Compare key="compare" {...props} />]}>
          <Sheets {...props} />
        </Columns>
      ) : section === "teams" && hostProps ? (
        <Columns left={[<AddTeams key="add" {...hostProps} />, <Players key="players" {...hostProps} teams={teams} />]}>
          <TeamList {...hostProps} teams={teams} />
        </Columns>
      ) : section === "scores" ? (
        <Columns left={[host && <PodiumCard key="finale" {...props} />, <StandingsCard key="table" {...props} />]}>
          <Bonuses {...props} />
          <Log {...props} />
        </Columns>
      ) : (
        <Games {...props} hostProps={hostProps} teams={teams} chosen={chosen} onChoose={setChosen} />
      )}
      <div class="small-print row">
        <ThemeButton />
      </div>
    </div>
  );
}

function Columns({ left, children }: { left: ComponentChildren; children: ComponentChildren }) {
  return (
    <div class="host-cards">
      <div class="stack">{left}</div>
      <div class="stack">{children}</div>
    </div>
  );
}

interface GamesProps extends CardProps {
  hostProps: HostProps | undefined;
  teams: TeamRow[] | undefined;
  chosen: string | undefined;
  onChoose: (id: string | undefined) => void;
}

function Games({ hostProps, teams, chosen, onChoose, ...props }: GamesProps) {
  const { link, view, staff } = props;
  const featured = view.room.game;
  // The room's view can be newer than the staff's, so it gives the status of the game on the phones.
  const games = staff.games.map((game) => (game.id === featured?.id ? { ...game, ...featured } : game));
  const withStatus = (status: string) => games.find((game) => game.status === status);
  const usual =
    withStatus("running") ??
    games.find(({ id, status }) => id === featured?.id && status === "paused") ??
    withStatus("coming");
  const game = games.find(({ id }) => id === chosen) ?? usual ?? games[games.length - 1];
  const playing = usual?.status === "running" ? usual : undefined;
  const part = game && hostParts[game.type];
  const own = game && { link, view, game };
  return (
    <Columns
      left={
        <>
          {playing && playing !== game && (
            <button type="button" class="button" onClick={() => onChoose(undefined)}>
              <span>{words.goToPlaying(<Name>{playing.name}</Name>)}</span>
            </button>
          )}
          {own && <Run key={`run ${own.game.id}`} {...own} onAdded={onChoose} />}
          {own && part?.ScorerCards && (
            // Typing here selects the game, so that it stays on the scorer's page when the host starts another.
            <div class="stack scorer-cards" data-game={own.game.type} onInput={() => onChoose(own.game.id)}>
              <part.ScorerCards key={own.game.id} {...own} />
            </div>
          )}
          {hostProps && <Projector {...hostProps} game={game} />}
          {hostProps && own && <GameSettings key={`settings ${own.game.id}`} {...own} />}
        </>
      }
    >
      {hostProps && !view.room.isEvent && <Invite {...hostProps} />}
      <Programme key="programme" {...props} staff={{ ...staff, games }} chosen={game?.id} onChoose={onChoose} />
      {hostProps ? (
        <>
          {view.room.isEvent && <Invite {...hostProps} />}
          <Players {...hostProps} teams={teams} />
          {!view.room.rehearsing && <Rehearse {...hostProps} />}
          <Access {...hostProps} />
          <RoomSettings {...hostProps} />
        </>
      ) : (
        <Card title={words.youAreScorer}>
          <SignOut link={link} />
        </Card>
      )}
    </Columns>
  );
}
