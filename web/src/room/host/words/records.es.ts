import type en from "./records.en";

export default {
  download: "Descargar",
  allForExcel: "Todo, para Excel",
  csvFiles: "CSV y JSON, para otros programas",
  csvInExcel:
    "En muchos países Excel abre un archivo CSV en una sola columna. El libro de arriba tiene todas las tablas.",
  allAsJson: "Todo, en JSON",
  oneTableOf: "Una tabla de",
  wholeRoom: "Toda la sala",
  filesHold:
    "Los archivos contienen las rondas y partidas terminadas, con los nombres tal como los escribieron los jugadores.",

  compare: "Comparar juegos",
  compareHint: "Añade un juego nuevo para cada clase y mira aquí en qué se diferencian.",
  figures: {
    rounds: "Rondas",
    picksPerRound: "Elecciones por ronda",
    meanPick: "Elección media",
    shareOfOnes: "Eligieron el 1",
    likeTheory: "Ajuste a la teoría",
    meanWinner: "Número ganador medio",
    shareWithNoWinner: "Sin ganador",
    fastestMs: "Mejor tiempo, ms",
    medianMs: "Mediana, ms",
    falseStarts: "Salidas en falso",
    players: "Jugadores",
    matches: "Partidas",
    shareDrawn: "Empates",
    scored: "Puntuaciones",
    highestScore: "Máxima",
    meanScore: "Media",
  },
} satisfies typeof en;
