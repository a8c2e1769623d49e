import type en from "./home.en";

export default {
  name: "Ziffernduell-Turnier",
  pitch: "Paarweise: Wer knackt zuerst die Geheimzahl?",
} satisfies typeof en;
