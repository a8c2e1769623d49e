// The code that moves a profile to another device: making one, and using one.

import { signal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { forgetDrafts } from "../../storage/drafts";
import { setStored } from "../../storage/storage";
import { Button, Name, Problem, RoomCode } from "../../ui/basics";
import { Confirm, Field, Form, useAction } from "../../ui/form";
import type { LobbyProps } from "../lobby";
import { words } from "../words/lobby";

/** Both are kept across a change of tab. Neither is stored, since whoever has a code can take its profile. */
const typed = signal("");
const made = signal<{ code: string; publicId: string } | undefined>(undefined);

/** Clears what the device itself keeps of a profile that has been erased. */
export function forgetProfile(): void {
  for (const key of ["name", "duel.notes", "duel.rules"]) setStored(key, undefined);
  forgetDrafts("duel ");
}

export function RecoveryCode({ link, profile, refresh }: LobbyProps) {
  const code = made.value?.publicId === profile.publicId && made.value.code;
  const { problem, run } = useAction();
  async function make() {
    const reply = await link.send("recovery:new", {});
    if (reply.ok) made.value = { code: reply.code, publicId: profile.publicId };
    await refresh();
    return reply;
  }
  if (code) {
    return (
      <div class="stack duel-recovery">
        <RoomCode code={code} />
        <small>{words.writeItDown}</small>
      </div>
    );
  }
  return (
    <>
      <p class="soft">{words.recoveryNote}</p>
      {profile.hasRecovery ? (
        <Confirm label={words.makeNewCode} warning={words.oldCodeStops} onConfirm={make} />
      ) : (
        <Button label={words.makeCode} onClick={() => run(make)} />
      )}
      <Problem>{problem}</Problem>
    </>
  );
}

export function Recover({ link, profile, refresh }: LobbyProps) {
  const [asking, setAsking] = useState(false);
  const [startsOpen] = useState(typed.value !== "");
  const warning = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => warning.current?.focus(), [asking]);
  async function recover(replace: boolean) {
    const reply = await link.send("profile:recover", { code: typed.value, replace, keepNamed: true });
    if (!reply.ok && reply.code === "conflict") {
      setAsking(true);
      return { ok: true } as const;
    }
    if (reply.ok) {
      typed.value = "";
      if (replace) forgetProfile();
      else forgetDrafts("duel name");
    }
    await refresh();
    return reply;
  }
  return (
    <details open={startsOpen}>
      <summary>{words.haveCode}</summary>
      {asking ? (
        <div class="confirm">
          <Form
            submit={words.eraseAndRecover}
            tone="danger"
            onSubmit={() => recover(true)}
            onCancel={() => setAsking(false)}
          >
            <p ref={warning} tabIndex={-1}>
              {words.recoveryErases(<Name>{profile.name}</Name>)}
            </p>
          </Form>
        </div>
      ) : (
        <Form submit={words.recover} tone="plain" onSubmit={() => recover(false)}>
          <Field
            label={words.recoveryCode}
            class="code-input"
            autocapitalize="characters"
            value={typed.value}
            onText={(text) => {
              typed.value = text;
            }}
          />
        </Form>
      )}
    </details>
  );
}
