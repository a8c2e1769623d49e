// A stand-alone duel's room: waiting for the friend, the match, and a rematch.

import { useEffect, useState } from "preact/hooks";
import { describeRules } from "../games/duel/describe";
import { Match } from "../games/duel/match/match";
import { opponent } from "../games/duel/match/props";
import type { DuelView, MatchView } from "../generated/duel";
import type { Link } from "../net/link";
import { type Outside, RoomLink } from "../net/room-link";
import { Connecting, EntryPage } from "../room/entry-page";
import { goTo } from "../storage/storage";
import { typedAddress } from "../text/typed-address";
import { Button, Name, Notice, OfflineBanner, Problem, Qr, RoomCode } from "../ui/basics";
import { CopyButton } from "../ui/copy";
import { BigButton, useAction } from "../ui/form";
import { words } from "./words/lobby";

export function MatchPage({ code, onEntered }: { code: string; onEntered: () => void }) {
  const [joinUrl, setJoinUrl] = useState<string>();
  async function join(link: Link) {
    const reply = await link.send("join_private_match", { room_id: code });
    if (reply.ok) setJoinUrl(reply.joinUrl);
    return reply;
  }
  const [link] = useState(() => new RoomLink(code, join));
  useEffect(() => () => link.close(), [link]);
  const view = link.view.value;
  const outside = link.outside.value;
  const hosted = view !== undefined && view.room.game?.type !== "match";
  const settled = view !== undefined || outside !== undefined;
  const [entered] = useState(() => onEntered);
  useEffect(() => {
    if (settled) entered();
    if (hosted) location.replace(`/r/${code}`);
  }, [settled, hosted, code, entered]);

  const duel = hosted ? undefined : (view?.me.game as DuelView | undefined);
  if (outside || duel?.cancelled) {
    return (
      <EntryPage online={link.online.value}>
        <Notice icon="flag" title={words.noMatch}>
          <p>{whyNoMatch(outside)}</p>
          <a class="button primary" href="/duel">
            {words.toLobby}
          </a>
        </Notice>
      </EntryPage>
    );
  }
  if (!duel) {
    return (
      <EntryPage online={link.online.value}>
        <Connecting />
      </EntryPage>
    );
  }
  const { match } = duel;
  return (
    <div class="app">
      <OfflineBanner online={link.online.value} />
      <main class="tab-panel duel-main">
        <h1 class="unseen">{words.matchHeading(code)}</h1>
        {match ? (
          <Match
            key={match.key}
            link={link}
            match={match}
            pausedAt={null}
            news={isAsked(duel, match) && <RematchOffer link={link} match={match} />}
          >
            <Rematch link={link} duel={duel} match={match} />
          </Match>
        ) : (
          <Invite link={link} duel={duel} url={joinUrl ?? location.href} />
        )}
      </main>
    </div>
  );
}

function whyNoMatch(outside: Outside | undefined): string {
  if (!outside) return words.cancelled;
  if ("refused" in outside) return outside.refused.message;
  return outside.left === "seat_gone" ? words.profileMoved : words.playerDeleted;
}

const isAsked = (duel: DuelView, match: MatchView) => duel.offeredBy === 1 - match.me;

function RematchOffer({ link, match }: { link: RoomLink; match: MatchView }) {
  return (
    <div class="stack">
      <p class="lede" role="status">
        {words.wantsRematch(opponent(match))}
      </p>
      <BigButton icon="swords" label={words.acceptRematch} onPress={() => link.send("rematch", {})} />
    </div>
  );
}

function Rematch({ link, duel, match }: { link: RoomLink; duel: DuelView; match: MatchView }) {
  const [mine = 0, theirs = 0] = [duel.wins[match.me], duel.wins[1 - match.me]];
  const offered = duel.offeredBy === match.me;
  return (
    <div class="stack">
      {isAsked(duel, match) ? (
        <RematchOffer link={link} match={match} />
      ) : (
        <>
          <p class="lede" role="status">
            {duel.opponentGone
              ? words.hasLeft(opponent(match))
              : offered
                ? words.rematchOffered
                : mine + theirs > 1 && words.winsSoFar(mine, theirs)}
          </p>
          {!offered && !duel.opponentGone && (
            <BigButton icon="swords" label={words.rematch} onPress={() => link.send("rematch", {})} />
          )}
        </>
      )}
      <a class="button" href="/duel">
        {words.toLobby}
      </a>
    </div>
  );
}

function Invite({ link, duel, url }: { link: RoomLink; duel: DuelView; url: string }) {
  const [declined, setDeclined] = useState(false);
  const { problem, run } = useAction();
  useEffect(() => {
    // The event comes for every challenge that this device has made, so the match is checked.
    return link.hear("challenge_declined", ({ room_id }) => room_id === link.code && setDeclined(true));
  }, [link]);
  async function cancel() {
    const reply = await link.send("cancel_match", {});
    if (reply.ok) goTo("/duel");
    return reply;
  }
  return (
    <div class="stack duel-column duel-invite">
      <h2>{words.waitingForFriend}</h2>
      <Problem>{problem ?? (declined && duel.opponent === null ? words.declined : undefined)}</Problem>
      {duel.opponent === null ? (
        <>
          <Qr url={url} />
          <RoomCode code={link.code} />
          <p class="lede">{words.howToJoin(<b translate={false}>{typedAddress(url)}/duel</b>)}</p>
          <div class="field field-row duel-share">
            <input aria-label={words.matchLink} readOnly value={url} />
            <CopyButton label={words.copy} text={url} />
          </div>
        </>
      ) : (
        <p class="lede">{words.steppedAway(<Name>{duel.opponent}</Name>)}</p>
      )}
      <small>{describeRules(duel.rules)}</small>
      <Button label={words.cancelMatch} onClick={() => run(cancel)} />
    </div>
  );
}
