// One feed for what the players say and what happens in the match.

import "./chat.css";
import { useRef } from "preact/hooks";
import { useDraft } from "../../../storage/drafts";
import { Button, Problem } from "../../../ui/basics";
import { useAction } from "../../../ui/form";
import { ScrollArea } from "../scroll";
import { words } from "../words/match";
import { describeLine } from "./feed";
import { type MatchProps, nameOf } from "./props";

export function Chat({ link, match }: MatchProps) {
  const [text, setText] = useDraft(`duel chat ${link.code}`);
  const latest = useRef(text);
  latest.current = text;
  const { busy, problem, run } = useAction();
  async function say() {
    const reply = await link.send("chat_message", { text });
    if (reply.ok && latest.current === text) setText("");
    return reply;
  }
  return (
    <>
      <ScrollArea label={words.messages} length={match.feed[match.feed.length - 1]?.number ?? 0}>
        <div class="duel-feed" role="log">
          {match.feed.map((line) => (
            <p
              key={line.number}
              dir="auto"
              data-from={line.kind !== "said" ? "match" : line.side === match.me ? "me" : "them"}
            >
              {line.kind === "said" && <span class="unseen">{nameOf(match, line.side)}: </span>}
              {describeLine(line, match)}
            </p>
          ))}
        </div>
      </ScrollArea>
      <Problem>{problem}</Problem>
      {match.chat && !match.againstComputer && (
        <form
          class="field field-row duel-say"
          onSubmit={(event) => {
            event.preventDefault();
            if (text.trim()) void run(say);
          }}
        >
          <Button
            icon="mute"
            aria-label={words.mute}
            aria-pressed={match.muted}
            onClick={() => run(() => link.send("chat:mute", { muted: !match.muted, lasting: true }))}
          />
          <input
            aria-label={words.message}
            placeholder={match.muted ? words.muted : words.saySomething}
            autocomplete="off"
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
          <button type="submit" class="button" aria-busy={busy}>
            {words.send}
          </button>
        </form>
      )}
    </>
  );
}
