import { mixed } from "../../text/format";
import type en from "./invitations.en";

export default {
  title: "Duelo de cifras",
  pitch: "Sin sala. Juega contra un desconocido, un amigo o el ordenador.",
  challengesYou: (who) => mixed`${who} te reta a un Duelo de cifras`,
  challenges: "Retos",
  accept: "Aceptar",
  decline: "No, gracias",
} satisfies typeof en;
