// The scoreboard for the staff, which a freeze does not hide.

import { Scoreboard } from "../../scoreboard/scoreboard";
import type { CardProps } from "../props";
import { words } from "../words/host";

export function StandingsCard({ link, view }: CardProps) {
  return (
    <section class="card stack live-table">
      <div class="row spread">
        <h2>{words.standings}</h2>
        <a class="button" href={`/r/${link.code}/scores`} target="_blank" rel="noreferrer">
          {words.publicPage}
        </a>
      </div>
      {view.board.frozen && <p class="tip">{words.realTable}</p>}
      <Scoreboard link={link} view={view} live />
    </section>
  );
}
