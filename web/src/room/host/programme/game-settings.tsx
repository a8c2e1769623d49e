// What every game has, whatever its type: its name, and how it counts on the scoreboard.

import { hostParts } from "../../../games/host-parts";
import type { StaffProps } from "../../../games/parts";
import { setting, settingsKey, useSettings } from "../../../games/settings-form";
import type { Editable } from "../../../net/edits";
import { parseList, typableList } from "../../../text/typed-numbers";
import { Choice } from "../../../ui/basics";
import { EditField, SaveStatus } from "../../../ui/editing";
import { Confirm } from "../../../ui/form";
import { words } from "../words/host";

type Common = { countAs: string; placementPoints: number[]; showOnDashboard: boolean };

export function GameSettings(props: StaffProps) {
  const part = hostParts[props.game.type];
  return (
    <section class="card stack settings">
      <div class="row spread">
        <h2>{words.settings}</h2>
        <SaveStatus link={props.link} prefix={settingsKey(props.game.id)} />
      </div>
      {part && <part.Settings {...props} />}
      <Counting {...props} />
    </section>
  );
}

function Counting(props: StaffProps) {
  const { link, game } = props;
  const { value, choose } = useSettings<Common>(props, []);
  const warning = value.countAs === "score" && hostParts[game.type]?.rawScoreWarning?.(value);
  const name: Editable = {
    key: `${settingsKey(game.id)}name`,
    label: `${game.name}, ${words.name}`,
    read: (name) => ({ name: "game:configure", data: { gameId: game.id, name } }),
  };
  const table = setting(props, "placementPoints", words.pointsByPlace, (text) => {
    const value = parseList(text);
    return value.length === 0 || value.some(Number.isNaN) ? words.pointsByPlaceShape : { value };
  });
  return (
    <details>
      <summary>{words.counting}</summary>
      <div class="stack">
        <EditField link={link} field={name} stored={game.name} label={words.name} />
        <Choice
          label={words.itCounts}
          options={Object.entries(words.countAs)}
          value={value.countAs}
          onChoose={(way) => choose("countAs", way)}
        />
        {warning && <p class="tip">{warning}</p>}
        {value.countAs === "placement" && (
          <EditField
            link={link}
            field={table}
            stored={typableList(game.settings.placementPoints as number[])}
            label={words.pointsByPlace}
            hint={words.pointsByPlaceHint}
          />
        )}
        <Choice
          label={words.resultIs}
          options={Object.entries(words.shown)}
          value={value.showOnDashboard ? "shown" : "hidden"}
          onChoose={(how) => choose("showOnDashboard", how === "shown")}
        />
        <Confirm
          label={words.removeGame}
          warning={words.removeGameWarning}
          onConfirm={() => link.send("game:remove", { gameId: game.id })}
        />
      </div>
    </details>
  );
}
