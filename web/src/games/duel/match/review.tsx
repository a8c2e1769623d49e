// A finished match again, guess by guess, with what the computer makes of each.

import "./match.css";
import { useEffect, useState } from "preact/hooks";
import type { Review as Reviewed, Step } from "../../../generated/duel";
import type { Reply } from "../../../net/link";
import { Icon } from "../../../ui/icon";
import { Name, Notice } from "../../../ui/parts";
import { words } from "../words/match";
import { History, Scroll } from "./history";
import { Tiles } from "./pieces";

function Remark({ step, solved }: { step: Step | undefined; solved: boolean }) {
  if (!step) return null;
  return (
    <small class="duel-remark">
      <b>{solved ? words.pickedFrom(step.before, step.exact) : words.stillPossible(step.possible, step.exact)}</b>
      <span>{words.advice(step.advice)}</span>
    </small>
  );
}

export function Review({ me, opponent, load }: { me: number; opponent: string; load: () => Promise<Reply<Reviewed>> }) {
  const [reply, setReply] = useState<Reply<Reviewed>>();
  const [ask] = useState(() => load);
  const [hidden, setHidden] = useState(0);
  useEffect(() => {
    if (!reply) void ask().then(setReply);
  }, [ask, reply]);
  if (!reply) return <Notice icon="wait" title={words.reviewing} />;
  if (!reply.ok) {
    return (
      <Notice icon="warn" title={words.noReview}>
        <p>{reply.message}</p>
        <button type="button" class="button" onClick={() => setReply(undefined)}>
          {words.tryAgain}
        </button>
      </Notice>
    );
  }
  const { guesses, outcome } = reply.replay;
  const shown = guesses.slice(0, guesses.length - hidden);
  const head = (side: number, label: string) => (
    <>
      <Name>{label}</Name>
      <Tiles digits={outcome.secrets[1 - side]?.number ?? ""} tone={side === me ? "rival" : undefined} />
    </>
  );
  const step = (label: string, icon: "up" | "down", to: number) => (
    <button
      type="button"
      class="button"
      aria-label={label}
      disabled={to < 0 || to > guesses.length}
      onClick={() => setHidden(to)}
    >
      <Icon name={icon} />
    </button>
  );
  return (
    <>
      <Scroll label={words.review} length={hidden > 0 ? shown.length : 0}>
        <History
          guesses={shown}
          me={me}
          heads={[head(me, words.lookingFor), head(1 - me, opponent)]}
          remark={(side, index) => (
            <Remark
              step={reply.steps[side]?.[index]}
              solved={guesses.filter((guess) => guess.side === side)[index]?.feedback === "correct"}
            />
          )}
        />
        <small class="duel-aside-note">{guesses.length === 0 ? words.noGuesses : words.adviceNote}</small>
      </Scroll>
      {guesses.length > 0 && (
        <div class="row spread">
          <button type="button" class="button" onClick={() => setHidden(guesses.length)}>
            {words.replay}
          </button>
          <span role="status">
            <span class="unseen">{words.shownGuess} </span>
            {words.shownOf(shown.length, guesses.length)}
          </span>
          <div class="row">
            {step(words.previousGuess, "up", hidden + 1)}
            {step(words.nextGuess, "down", hidden - 1)}
          </div>
        </div>
      )}
    </>
  );
}
