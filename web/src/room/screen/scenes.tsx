// The projector's scenes that belong to the room rather than to a game.

import type { CodeRow, LiveView } from "../../generated/room";
import type { View } from "../../net/room-link";
import { typedAddress } from "../../text/typed-address";
import { Name, Qr, RoomCode } from "../../ui/basics";
import { BoardPodium, Frozen, NoStandings, Standings } from "../scoreboard/scoreboard";
import { words } from "../words/screen";

function JoinInstructions({ url, path = "", lead, code }: { url: string; path?: string; lead: string; code: string }) {
  const address = typedAddress(url) + path;
  return (
    <div class="lobby-join">
      <Qr url={url} label={path ? lead : undefined} />
      <div>
        <p>{lead}</p>
        <p class="lobby-address display" translate={false} style={{ "--letters": address.length }}>
          {address}
        </p>
        <p>{words.andType}</p>
        <RoomCode code={code} />
      </div>
    </div>
  );
}

export function LobbyScene({ view, live, pitch }: { view: View; live: LiveView; pitch: string | undefined }) {
  return (
    <div class="lobby">
      <JoinInstructions
        url={live.joinUrl}
        lead={view.room.locked ? words.lockedToNew : words.scanOrGo}
        code={view.room.code}
      />
      <div class="lobby-crowd">
        <div class="row spread">
          <h2>{live.present === 0 ? words.waiting : words.playersIn(live.present)}</h2>
          <p>{view.room.teams > 0 ? words.joinAndChoose : pitch}</p>
        </div>
        <ul>
          {live.newest.map(([seat, name]) => (
            <li key={seat} data-tint={Number(seat.slice(1)) % 4}>
              <Name>{name}</Name>
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}

export function TeamCardScene({ card }: { card: CodeRow }) {
  return (
    <div class="stack screen-card">
      <h2>
        <Name>{card.teamName}</Name>
      </h2>
      <JoinInstructions url={card.url} path="/play" lead={words.onePhoneScanOrGo} code={card.code} />
    </div>
  );
}

export function ScoreboardScene({ view: { board, room } }: { view: View }) {
  if (board.podium?.next === null && board.podium.places.length === 0) return <NoStandings />;
  if (board.podium) {
    return (
      <div class="screen-finale">
        <h2>{board.podium.next === null ? words.champions : words.winnersAre}</h2>
        <BoardPodium board={board} />
      </div>
    );
  }
  // Players with no points are left off the projector. Teams are always shown.
  const rows = room.teams > 0 ? board.rows : board.rows.filter(({ total }) => total > 0);
  if (rows.length === 0) return <NoStandings />;
  return (
    <div class="screen-table" style={{ "--rows": Math.max(7, rows.length) }}>
      <Standings rows={rows} games={board.games} />
      {board.frozen && <Frozen />}
    </div>
  );
}
