// The home page: join a room, host one, or go back to one.

import "./home.css";
import { useEffect, useState } from "preact/hooks";
import { ON_PHONES } from "../games/parts";
import { Link, type Refusal, type Reply, requestId } from "../net/link";
import { myRooms, noteRoom } from "../net/my-rooms";
import { goTo, isKept } from "../net/storage";
import { plainCode } from "../text/typed";
import { Field, Form } from "../ui/form";
import { Icon, type IconName } from "../ui/icon";
import { Name, Problem, RoomCode } from "../ui/parts";
import { Doorway } from "./frame";
import { Unstored } from "./unstored";
import { words } from "./words/home";

/** A game's type and name, or a room with no game yet. */
const plans = (): { type: string; name: string; pitch: string; icon: IconName }[] => [
  { type: "lowest-unique", name: words.lowestUnique, pitch: words.lowestUniquePitch, icon: "grid" },
  { type: "duel", name: words.tournament, pitch: words.tournamentPitch, icon: "swords" },
  { type: "night", name: words.gamesNight, pitch: words.gamesNightPitch, icon: "trophy" },
];
const ON_THE_SERVER = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

export function Home({ lost }: { lost: boolean }) {
  const host = <Host key="host" />;
  const others = (
    <div key="others" class="stack">
      <Join />
      <Duel />
      <MyRooms />
    </div>
  );
  return (
    <Doorway wide>
      <div class="home-tiles display" aria-hidden="true">
        <span>1</span>
        <span>2</span>
        <span>3</span>
      </div>
      <h1>{words.tagline}</h1>
      <Problem>{lost ? words.noSuchPage : undefined}</Problem>
      <div class="home-columns">{ON_THE_SERVER ? [host, others] : [others, host]}</div>
    </Doorway>
  );
}

function Join() {
  const [typed, setTyped] = useState("");
  function go() {
    // A pasted link works as well as its code.
    const code = plainCode(/\/(?:r|duel)\/([a-z]{6})/i.exec(typed)?.[1] ?? typed);
    if (/^\d{5}$/.test(code)) {
      goTo(`/play/${code}`);
      return { ok: true } as const;
    }
    if (!/^[A-Z]{6}$/.test(code)) return { ok: false, message: words.roomCodeShape } as const;
    goTo(`/r/${code}`);
    return { ok: true } as const;
  }
  return (
    <section class="card stack">
      <h2>{words.joinGame}</h2>
      <Form submit={words.join} tone={ON_THE_SERVER ? "plain" : "primary"} onSubmit={go}>
        <Field
          label={words.roomCode}
          class="large code-input"
          autocapitalize="characters"
          value={typed}
          onText={setTyped}
        />
      </Form>
    </section>
  );
}

const wantsAdminPassphrase = ({ sentence }: Refusal) =>
  sentence === "Creating a room from this device takes the server's admin passphrase." ||
  sentence === "That is not the admin passphrase.";

function Host() {
  const [title, setTitle] = useState("");
  const [plan, setPlan] = useState("lowest-unique");
  const [adminPassphrase, setAdminPassphrase] = useState<string>();
  // Kept between tries, so that a lost answer cannot leave two rooms.
  const [request, setRequest] = useState(requestId);
  const [unstored, setUnstored] = useState<{ room: string; passphrase: string }>();

  async function create(): Promise<Reply> {
    const link = new Link();
    const fields = { title: title.trim() || words.defaultRoomName, adminPassphrase, requestId: request };
    const created = await link.send<{ room: string; passphrase: string; scorerPassphrase: string }>(
      "room:create",
      fields,
    );
    if (created.ok) {
      noteRoom(created.room, {
        title: fields.title,
        hosting: true,
        passphrase: created.passphrase,
        scorerPassphrase: created.scorerPassphrase,
      });
      // If this fails, the host's page offers to add a game.
      const name = plans().find(({ type }) => type === plan)?.name;
      if (plan !== "night") await link.send("game:add", { type: plan, name, settings: ON_PHONES, requestId: request });
      setRequest(requestId());
      if (isKept("rooms")) goTo(`/r/${created.room}/host`);
      else setUnstored(created);
    } else if (wantsAdminPassphrase(created)) {
      setAdminPassphrase(adminPassphrase ?? "");
    }
    link.close();
    return created;
  }

  if (unstored) return <Unstored room={unstored.room} passphrase={unstored.passphrase} />;
  return (
    <section class="card stack">
      <h2>{words.hostGame}</h2>
      <Form submit={words.createRoom} tone={ON_THE_SERVER ? "primary" : "plain"} onSubmit={create}>
        <Field label={words.roomName} placeholder={words.defaultRoomName} value={title} onText={setTitle} />
        <Plans chosen={plan} onChoose={setPlan} />
        {adminPassphrase !== undefined && (
          <Field label={words.adminPassphrase} secret focused value={adminPassphrase} onText={setAdminPassphrase} />
        )}
      </Form>
    </section>
  );
}

function Plans({ chosen, onChoose }: { chosen: string; onChoose: (type: string) => void }) {
  return (
    <fieldset class="stack home-plans">
      <legend class="unseen">{words.startWith}</legend>
      {plans().map(({ type, name, pitch, icon }) => (
        <button
          key={type}
          type="button"
          data-game={type}
          aria-labelledby={`${type}-name`}
          aria-describedby={`${type}-pitch`}
          aria-pressed={type === chosen}
          onClick={() => onChoose(type)}
        >
          <span class="home-emblem">
            <Icon name={icon} />
          </span>
          <b id={`${type}-name`} class="display">
            {name}
          </b>
          <small id={`${type}-pitch`}>{pitch}</small>
          {type === chosen && <Icon name="check" />}
        </button>
      ))}
    </fieldset>
  );
}

/** Its connection also lets a friend's challenge reach this page. */
function Duel() {
  const [link] = useState(() => new Link());
  useEffect(() => () => link.close(), [link]);
  return link.duels.value ? (
    <a class="card home-duel" data-game="duel" href="/duel">
      <Icon name="swords" />
      <div>
        <h2>{words.duel}</h2>
        <p class="soft">{words.duelPitch}</p>
      </div>
    </a>
  ) : null;
}

function MyRooms() {
  const rooms = myRooms();
  if (rooms.length === 0) return null;
  return (
    <section class="card stack">
      <h2>{words.myRooms}</h2>
      <ul class="stack">
        {rooms.map(({ code, title, playing, hosting }) => (
          <li key={code} class="my-room">
            <div>
              <Name>{title}</Name>
              <RoomCode code={code} />
            </div>
            {playing && (
              <a class="button" href={`/r/${code}`}>
                {words.play}
              </a>
            )}
            {hosting && (
              <a class="button" href={`/r/${code}/host`}>
                {words.host}
              </a>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
