// Choosing what the projector shows.

import { hostParts } from "../../../games/host-parts";
import type { GameView, Scene } from "../../../generated/room";
import { Choice, Name, Problem } from "../../../ui/basics";
import { useAction } from "../../../ui/form";
import { Icon } from "../../../ui/icon";
import type { HostProps } from "../props";
import { words } from "../words/host";

const roomScenes = (): [Scene, string][] => [
  ["auto", words.automatic],
  ["join", words.joinCode],
];

/** It offers the scenes of the game that the host has selected, or if that has none yet, of the one on the phones. */
export function Projector({ link, view, staff, game: chosen }: HostProps & { game: GameView | undefined }) {
  const { isEvent, scene, sceneGameId } = view.room;
  const game = chosen && chosen.status !== "coming" && hostParts[chosen.type]?.scenes ? chosen : view.room.game;
  const ofRoom = [...roomScenes(), ...(isEvent ? [["scoreboard", words.scoreboard] as [Scene, string]] : [])];
  const scenes = [...ofRoom, ...((game && hostParts[game.type]?.scenes) ?? [])];
  const isOfGame = scene !== "card" && !ofRoom.some(([own]) => own === scene);
  const other = isOfGame && sceneGameId !== game?.id ? staff.games.find(({ id }) => id === sceneGameId) : undefined;
  const { problem, run } = useAction();
  return (
    <section class="card stack projector">
      <div class="row spread">
        <h2>{words.projector}</h2>
        <a class="button" href={`/r/${view.room.code}/screen`} target="_blank" rel="noreferrer">
          <Icon name="screen" />
          {words.openProjector}
        </a>
      </div>
      <Choice
        label={words.projectorShows}
        options={scenes}
        value={other ? undefined : scene}
        onChoose={(show) => run(() => link.send("room:screen", { show, gameId: game?.id }))}
      />
      {other && <small>{words.stillShowing(<Name>{other.name}</Name>)}</small>}
      <Problem>{problem}</Problem>
    </section>
  );
}
