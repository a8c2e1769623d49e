import { catalogue } from "../../../text/catalogue";
import type en from "./debrief.en";

export const words = catalogue<typeof en>((language) => import(`./debrief.${language}.ts`));
