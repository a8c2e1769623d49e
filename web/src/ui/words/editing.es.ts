import { count, mixed } from "../../text/format";
import type en from "./editing.en";

export default {
  savesItself: "Los cambios se guardan solos.",
  saving: "Guardando…",
  saved: "Guardado",
  kept: "Pendiente en este dispositivo",
  notSaved: "Sin guardar",
  unsaved: "Cambios sin guardar",
  waitingToSend: (changes) =>
    `${count(changes, "cambio espera", "cambios esperan")} en este dispositivo hasta que vuelva la conexión.`,
  notSavedHere: (what) => mixed`Sin guardar: ${what}`,
  changedSince: "Otra persona lo ha cambiado entretanto.",
  changedTo: (value) => `Otra persona lo ha ${value ? `cambiado a ${value}` : "borrado"} entretanto.`,
  useMine: "Usar el mío",
  discard: "Descartar",
  correctFirst: "Hay un cambio sin guardar. Corrígelo o descártalo primero.",
  stillSaving: "Hay un cambio sin enviar. Vuelve a intentarlo cuando este dispositivo tenga conexión.",
} satisfies typeof en;
