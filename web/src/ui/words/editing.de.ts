import { count, mixed } from "../../text/format";
import type en from "./editing.en";

export default {
  savesItself: "Änderungen werden von selbst gespeichert.",
  saving: "Wird gespeichert…",
  saved: "Gespeichert",
  kept: "Auf diesem Gerät gemerkt",
  notSaved: "Nicht gespeichert",
  unsaved: "Nicht gespeicherte Änderungen",
  waitingToSend: (changes) =>
    `${count(changes, "Änderung wartet", "Änderungen warten")} auf diesem Gerät, bis es wieder online ist.`,
  notSavedHere: (what) => mixed`Nicht gespeichert: ${what}`,
  changedSince: "Jemand anderes hat das inzwischen geändert.",
  changedTo: (value) => `Jemand anderes hat das inzwischen ${value ? `auf ${value} geändert` : "gelöscht"}.`,
  useMine: "Meins nehmen",
  discard: "Verwerfen",
  correctFirst: "Eine Änderung ist nicht gespeichert. Korrigiere oder verwirf sie zuerst.",
  stillSaving: "Eine Änderung ist noch nicht gesendet. Versuche es erneut, wenn dieses Gerät online ist.",
} satisfies typeof en;
