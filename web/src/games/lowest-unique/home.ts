import { type HomePart, PHONE_GAME_SETTINGS as settings } from "../parts";
import { words } from "./words/home";

export default (): HomePart => ({ tile: { order: 1, name: words.name, pitch: words.pitch, icon: "grid", settings } });
