// Choosing which of a spreadsheet's lessons to restore, with its date and leaders in sight.

import { useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ProgrammeRow } from "../../../generated/room";
import type { Lesson, SheetLessons } from "../../../generated/sheets";
import type { Refusal, Reply } from "../../../net/link";
import type { RoomLink } from "../../../net/room-link";
import { formatDate, formatNumber } from "../../../text/format";
import { Button, Name, Problem, Tip } from "../../../ui/basics";
import { Form } from "../../../ui/form";
import { words as uiWords } from "../../../ui/words/ui";
import { words } from "./words/sheets";

interface Props {
  link: RoomLink;
  game: ProgrammeRow;
  label: string;
  /** Whether the status already says what is wrong with the sheet. */
  troubled: boolean;
  onFailed: () => Promise<void>;
  onRestored: (players: number) => void;
  onCancel: () => void;
}

/** Whether nothing was restored because the sheet is out of reach or behind. */
function isOutage({ code, sentence }: Refusal): boolean {
  if (sentence === "The sheet is behind, so restoring would lose points. Export first.") return true;
  const halfDone = sentence === "The scores are restored, but go on in new tabs. {problem}";
  return code === "unavailable" && sentence !== undefined && !halfDone;
}

export function SheetRestore({ link, game, label, troubled, onFailed, onRestored, onCancel }: Props) {
  const [list, setList] = useState<Reply<SheetLessons>>();
  const [picked, setPicked] = useState<number>();
  const [asked, setAsked] = useState(0);
  const panel = useRef<HTMLDivElement>(null);
  const group = useId();
  const [gameId, online] = [game.id, link.online.value];
  useLayoutEffect(() => panel.current?.focus(), []);
  useEffect(() => {
    let wanted = online;
    async function look() {
      const reply = await link.sendSlow("sheets:list", { gameId });
      if (wanted) setList(reply);
    }
    if (online) void look();
    return () => {
      wanted = false;
    };
  }, [link, gameId, online, asked]);
  const failed = list?.ok === false;
  useEffect(() => {
    if (failed) void onFailed();
  }, [failed, onFailed]);
  // When the sheet works again, a list or an error from the outage is out of date.
  const doubtful = list !== undefined && (!list.ok || list.behind);
  const wasTroubled = useRef(troubled);
  useLayoutEffect(() => {
    if (wasTroubled.current && !troubled && doubtful) lookAgain();
    wasTroubled.current = troubled;
  });

  const all = list?.ok ? list.lessons : [];
  const lessons = all.filter((lesson) => lesson.own || game.status === "coming");
  const suggested = list?.ok ? list.suggested : null;
  const chosen = lessons.find(({ tabs }) => tabs === (picked ?? suggested));
  async function restore() {
    if (!chosen) return { ok: false, message: words.chooseOne } as const;
    const { tabs, version } = chosen;
    const reply = await link.sendSlow("sheets:restore", { gameId, tabs, version });
    if (reply.ok) onRestored(reply.players);
    else if (reply.code === "conflict") setAsked(asked + 1);
    else if (isOutage(reply)) setList(reply);
    return reply;
  }
  function lookAgain() {
    setList(undefined);
    setAsked(asked + 1);
  }
  return (
    <div class="sheet-restore stack" ref={panel} tabIndex={-1}>
      {list?.ok && lessons.length > 0 ? (
        <Form submit={uiWords.yes(words.restore)} onSubmit={restore} onCancel={onCancel}>
          <fieldset>
            <legend>{words.whichScores}</legend>
            <div class="sheet-lessons">
              {[...lessons]
                .sort((one, other) => Number(other.tabs === suggested) - Number(one.tabs === suggested))
                .map((lesson) => (
                  <label key={lesson.tabs} class={lesson === chosen ? "sheet-lesson chosen" : "sheet-lesson"}>
                    <input
                      type="radio"
                      name={group}
                      checked={lesson === chosen}
                      onChange={() => setPicked(lesson.tabs)}
                    />
                    <About lesson={lesson} />
                  </label>
                ))}
            </div>
          </fieldset>
          {list.behind && <Tip icon="warn">{words.mayLackRounds}</Tip>}
          <p>
            {words.replaces(
              <b>
                <Name>{label}</Name>
              </b>,
            )}
          </p>
          {lessons.length < all.length && <small>{words.onlyOwn}</small>}
        </Form>
      ) : (
        <>
          {!list && online && <p class="soft">{words.readingSheet}</p>}
          {list?.ok && <p>{all.length > 0 ? words.onlyOwn : words.nothingToRestore}</p>}
          {list?.ok === false && (troubled || !online ? <p>{words.notJustNow}</p> : <Problem>{list.message}</Problem>)}
          <div class="row fill">
            {list && <Button label={words.lookAgain} onClick={lookAgain} />}
            <Button label={uiWords.cancel} onClick={onCancel} />
          </div>
        </>
      )}
    </div>
  );
}

const DATE = {
  weekday: "short",
  day: "numeric",
  month: "short",
  year: "numeric",
  hour: "numeric",
  minute: "2-digit",
} as const;

function About({ lesson }: { lesson: Lesson }) {
  const tab = lesson.tabs === 1 ? "Players" : `Players ${lesson.tabs}`;
  const title = [lesson.roomTitle, lesson.gameName].filter((part) => part !== null).join(" · ");
  return (
    <span>
      <b>
        <Name>{title || tab}</Name>
      </b>
      <span>{lesson.playedAt === null ? words.noDate : formatDate(lesson.playedAt, DATE)}</span>
      <span class="sheet-leaders">
        {lesson.leaders.length === 0 && words.noPoints}
        {lesson.leaders.map(({ name, score }, place) => (
          <span key={place}>
            <Name>{name}</Name> <b>{formatNumber(score)}</b>
          </span>
        ))}
      </span>
      <small>{words.lessonFacts(lesson.players, lesson.lastRound, <Name>{tab}</Name>)}</small>
    </span>
  );
}
