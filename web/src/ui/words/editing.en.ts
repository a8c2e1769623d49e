import { count, mixed, type Piece } from "../../text/format";

export default {
  savesItself: "Changes save by themselves.",
  saving: "Saving…",
  saved: "Saved",
  kept: "Kept on this device",
  notSaved: "Not saved",
  unsaved: "Changes that are not saved",
  waitingToSend: (changes: number) =>
    `${count(changes, "change is", "changes are")} kept on this device, and will be sent when it is back online.`,
  notSavedHere: (what: Piece) => mixed`Not saved: ${what}`,
  changedSince: "Someone else has changed this since.",
  changedTo: (value: string) => `Someone else has ${value ? `changed this to ${value}` : "cleared this"} since.`,
  useMine: "Use mine",
  discard: "Discard",
  correctFirst: "A change is not saved. Correct it or discard it first.",
  stillSaving: "A change has not been sent yet. Try again when this device is online.",
};
