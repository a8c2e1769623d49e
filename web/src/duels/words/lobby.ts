import { catalogue } from "../../text/catalogue";
import type en from "./lobby.en";

export const words = catalogue<typeof en>((language) => import(`./lobby.${language}.ts`));
