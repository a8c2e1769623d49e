// A finished match again, guess by guess, with what the computer makes of each.

import "./match.css";
import { useEffect, useState } from "preact/hooks";
import type { Review as Reviewed, Step } from "../../../generated/duel";
import type { Reply } from "../../../net/link";
import { Icon } from "../../../ui/icon";
import { Name, Notice } from "../../../ui/parts";
import { History, Scroll } from "./history";
import { Tiles } from "./pieces";

function Remark({ step, solved }: { step: Step | undefined; solved: boolean }) {
  if (!step) return null;
  const figure = (secrets: number) => secrets.toLocaleString("en");
  return (
    <small class="duel-remark">
      <b>
        {solved
          ? `Picked from ${step.exact ? "" : "about "}${figure(step.before)}`
          : `${step.exact ? "" : "About "}${figure(step.possible)} still possible`}
      </b>
      <span>Computer: {step.advice}</span>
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
  if (!reply) return <Notice icon="wait" title="The computer is looking…" />;
  if (!reply.ok) {
    return (
      <Notice icon="warn" title="No review just now">
        <p>{reply.message}</p>
        <button type="button" class="button" onClick={() => setReply(undefined)}>
          Try again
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
      <Scroll label="Review" length={hidden > 0 ? shown.length : 0}>
        <History
          guesses={shown}
          me={me}
          heads={[head(me, "You, looking for"), head(1 - me, opponent)]}
          remark={(side, index) => (
            <Remark
              step={reply.steps[side]?.[index]}
              solved={guesses.filter((guess) => guess.side === side)[index]?.feedback === "correct"}
            />
          )}
        />
        <small class="duel-aside-note">
          {guesses.length === 0 ? "Nobody made a guess." : "“Computer” is what it would have tried in that place."}
        </small>
      </Scroll>
      {guesses.length > 0 && (
        <div class="row spread">
          <button type="button" class="button" onClick={() => setHidden(guesses.length)}>
            Replay
          </button>
          <span role="status">
            <span class="unseen">Guess </span>
            {shown.length} of {guesses.length}
          </span>
          <div class="row">
            {step("Previous guess", "up", hidden + 1)}
            {step("Next guess", "down", hidden - 1)}
          </div>
        </div>
      )}
    </>
  );
}
