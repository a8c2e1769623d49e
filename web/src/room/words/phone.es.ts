import { count, figure, mixed } from "../../text/format";
import type en from "./phone.en";

export default {
  join: "Entrar",
  roomCode: "Código de sala",
  licences: "Licencias",

  connecting: "Conectando…",
  checkWifi: "Si tarda mucho, comprueba que estás en la misma red wifi que el anfitrión.",
  roomDeleted: "Esta sala se ha eliminado",
  roomErased: "Sus nombres y puntuaciones se han borrado.",
  backToStart: "Volver al inicio",
  noSuchRoom: "Ninguna sala tiene ese código",
  checkCode: "Comprueba las seis letras en la pantalla grande.",
  typeCode: "Escribir un código",

  challengesYou: (who) => mixed`${who} te reta a un Duelo de cifras`,
  challenges: "Retos",
  accept: "Aceptar",
  decline: "No, gracias",

  whoIsPlaying: "¿Quién juega?",
  playAsOther: "Jugar con otro nombre",
  placeCleared: "El anfitrión ha borrado tu plaza. Vuelve a entrar.",
  newNameNewPlayer:
    "Un nombre nuevo es un jugador nuevo, sin puntos. Escribe tu nombre anterior para recuperar los suyos.",
  yourName: "Tu nombre",
  changeName: "Cambiar de nombre",
  iAmHost: "Soy el anfitrión",
  kicked: "El anfitrión te ha expulsado",
  askToReturn: "Si ha sido un error, pídele que te deje volver.",
  tryAgain: "Reintentar",
  roomWithCode: (code) => mixed`Sala ${code}`,

  roomTab: "Sala",
  scoresTab: "Marcador",
  adminTab: "Admin",
  rehearsal: "Esto es un ensayo. Sus resultados no se guardan.",
  chooseTeam: "Elige tu equipo",
  youAreIn: "¡Ya estás dentro!",
  gameAppearsHere: "Cuando el anfitrión inicie un juego para móviles, aparecerá aquí.",
  everyonePlays: "En este juega todo el mundo",
  joinWithName: "Entrar con tu nombre",
  nameHeld: (shownAs) => `Los demás te ven como ${shownAs} hasta que el anfitrión apruebe tu nombre.`,

  whichTeam: "¿En qué equipo estás?",
  players: (players) => count(players, "jugador", "jugadores"),
  playForTeam: "Juega por tu equipo",
  rightCode: "El código es correcto",
  keepOpen: "Deja esta página abierta. Entrarás en cuanto el anfitrión inicie el juego.",

  winnersAre: "Y los ganadores son…",
  you: "Tú",
  yourTeam: "Tu equipo",
  showMore: "Mostrar más",
  noScores: "Aún no hay puntos",
  resultsLandHere: "Aquí aparece el resultado de cada juego.",
  frozen: "Congelado hasta la gran revelación",
  bonuses: "Bonificaciones y penalizaciones",
  place: (rank) => `${rank}.º`,
  standing: (place, entrants, points) => mixed`${place} de ${figure(entrants)} · ${count(points, "punto")}`,
} satisfies typeof en;
