import { type HomePart, PHONE_GAME_SETTINGS as settings } from "../parts";
import { words } from "./words/home";

export default (): HomePart => ({ tile: { order: 2, name: words.name, pitch: words.pitch, icon: "swords", settings } });
