import { catalogue } from "../../text/catalogue";
import type en from "./phone.en";

export const words = catalogue<typeof en>((language) => import(`./phone.${language}.ts`));
