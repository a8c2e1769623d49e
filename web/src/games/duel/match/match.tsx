// One match on a phone, from choosing a secret to the review.

import "./match.css";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useDraft } from "../../../storage/drafts";
import { Button, Choice } from "../../../ui/basics";
import { useDoNotDisturb } from "../../../ui/do-not-disturb";
import { Confirm } from "../../../ui/form";
import { describeRules } from "../describe";
import { ScrollArea, scrollToTop } from "../scroll";
import { words } from "../words/match";
import { Chat } from "./chat";
import { ChooseSecret } from "./choose";
import { History } from "./history";
import { Keypad } from "./keypad";
import { Notepad } from "./notepad";
import { useNotes } from "./notes";
import { guessesBy, isMyTurn, type MatchProps, opponent } from "./props";
import { Result } from "./result";
import { Review } from "./review";
import { OfflineNotice, Players, Turn } from "./status";

type Page = "main" | "side" | "chat" | "more";

/** Taps are ignored for this long after a match ends, since the player may still be typing. */
const SETTLE_MS = 700;

interface Props extends MatchProps {
  /** What comes after the match, under its result. */
  children: ComponentChildren;
  /** The part of `children` that also shows on the chat and review pages. */
  news?: ComponentChildren;
}

export function Match({ children, news, ...props }: Props) {
  const { link, match } = props;
  const { outcome } = match;
  const [page, setPage] = useState<Page>("main");
  const [notes, changeNotes] = useNotes(match.key);
  const [made, over, myTurn] = [guessesBy(match, match.me).length, outcome !== null, isMyTurn(match)];
  const [typed, setTyped] = useDraft(`duel guess ${match.key} ${made}`);
  const [settled, setSettled] = useState(over);
  useEffect(() => {
    const timer = setTimeout(setSettled, SETTLE_MS, over);
    return () => clearTimeout(timer);
  }, [over]);
  const choosing = match.clocks.chooseBy !== null;
  useLayoutEffect(() => setPage("main"), [over]);
  useEffect(() => {
    if (myTurn) navigator.vibrate?.(60);
  }, [myTurn]);
  useEffect(() => {
    const begun = !over && !match.commitments.includes(null);
    if (begun && notes.commitments.length === 0) changeNotes({ commitments: match.commitments });
  });
  useDoNotDisturb(!over);
  const unread = useUnread(props, page === "chat");

  const chatLabel = match.chat && !match.againstComputer ? words.chat(unread) : words.log;
  const pages: [Page, string][] = [
    ["main", over ? words.result : choosing ? words.secret : words.guess],
    ...(choosing ? [] : [["side", over ? words.review : words.notes] as [Page, string]]),
    ["chat", chatLabel],
    ...(over ? [] : [["more", words.more] as [Page, string]]),
  ];
  const switcher = <Choice label={words.show} options={pages} value={page} onChoose={setPage} />;
  const more = (
    <div class="row fill">
      {match.secret && <SecretToggle secret={match.secret} />}
      <Confirm label={words.resign} warning={words.resignWarning} onConfirm={() => link.send("resign", {})} />
    </div>
  );
  if (choosing) {
    return (
      <div key="choosing" ref={scrollToTop} class="duel-match">
        <ChooseSecret {...props} above={page === "chat" && <Chat {...props} />} below={page === "more" && more} />
        {switcher}
      </div>
    );
  }
  if (outcome) {
    const commitments = notes.commitments.length > 0 ? notes.commitments : match.commitments;
    return (
      <div key="over" ref={scrollToTop} class="duel-match" data-settled={settled}>
        {switcher}
        {page === "chat" && <Chat {...props} />}
        {page === "side" && (
          <Review me={match.me} opponent={opponent(match)} load={() => link.send("match:review", {})} />
        )}
        {page === "main" && (
          <Result match={match} outcome={outcome} commitments={commitments}>
            {children}
          </Result>
        )}
        {page !== "main" && news}
      </div>
    );
  }
  return (
    <div class="duel-match">
      <Players {...props} />
      <OfflineNotice {...props} />
      {page === "chat" ? (
        <Chat {...props} />
      ) : (
        <ScrollArea label={words.guesses} length={match.guesses.length}>
          <History
            guesses={match.guesses}
            me={match.me}
            marks={notes.marks}
            heads={[words.yourGuesses, words.theirs]}
          />
          {match.guesses.length < 2 && (
            <small class="duel-aside-note">
              {match.chosenForMe && <b>{words.chosenForYou} </b>}
              {describeRules(match.rules)}
            </small>
          )}
        </ScrollArea>
      )}
      <Turn {...props} />
      {page === "side" && <Notepad notes={notes} onChange={changeNotes} />}
      {page === "more" && more}
      {page === "main" && (
        <Keypad
          key={made}
          rules={match.rules}
          label={words.yourGuess}
          submit={words.guessIt}
          ready={myTurn && props.pausedAt === null}
          typed={typed}
          marks={notes.marks}
          onType={setTyped}
          onSubmit={() => link.send("submit_guess", { number: typed, turn: match.turn })}
        />
      )}
      {switcher}
    </div>
  );
}

/** How many of the opponent's messages have come while the chat was out of sight. */
function useUnread({ match }: MatchProps, reading: boolean): number {
  const latest = match.feed[match.feed.length - 1]?.number ?? 0;
  const [seen, setSeen] = useState(latest);
  useEffect(() => {
    if (reading) setSeen(latest);
  }, [reading, latest]);
  return reading
    ? 0
    : match.feed.filter((line) => line.number > seen && line.kind === "said" && line.side !== match.me).length;
}

/** Hidden until asked for, since the opponent may be sitting at the next desk. */
function SecretToggle({ secret }: { secret: string }) {
  const [shown, setShown] = useState(false);
  return (
    <Button
      icon="eye"
      label={shown ? <span translate={false}>{secret}</span> : words.mySecret}
      aria-pressed={shown}
      onClick={() => setShown(!shown)}
    />
  );
}
