import type en from "./records.en";

export default {
  download: "Descargar",
  preparing: "Creando el archivo…",
  downloading: "Descargando…",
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
} satisfies typeof en;
