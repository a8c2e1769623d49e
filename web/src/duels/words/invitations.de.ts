import { mixed } from "../../text/format";
import type en from "./invitations.en";

export default {
  title: "Ziffernduell",
  pitch: "Ganz ohne Raum. Spiele gegen Fremde, Freunde oder den Computer.",
  challengesYou: (who) => mixed`${who} fordert dich zum Ziffernduell heraus`,
  challenges: "Herausforderungen",
  accept: "Annehmen",
  decline: "Nein, danke",
} satisfies typeof en;
