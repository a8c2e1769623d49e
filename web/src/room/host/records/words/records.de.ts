import type en from "./records.en";

export default {
  download: "Herunterladen",
  preparing: "Die Datei wird erstellt…",
  downloading: "Wird heruntergeladen…",
  allForExcel: "Alles, für Excel",
  csvFiles: "CSV und JSON, für andere Programme",
  csvInExcel:
    "In vielen Ländern öffnet Excel eine CSV-Datei als eine einzige Spalte. Die Arbeitsmappe oben enthält alle Tabellen.",
  allAsJson: "Alles, als JSON",
  oneTableOf: "Eine Tabelle für",
  wholeRoom: "Den ganzen Raum",
  filesHold: "Die Dateien enthalten beendete Runden und Partien, mit den Namen so, wie sie eingegeben wurden.",

  compare: "Spiele vergleichen",
  compareHint: "Füge für jede Stunde ein neues Spiel hinzu und sieh hier, wie sie sich unterscheiden.",
} satisfies typeof en;
