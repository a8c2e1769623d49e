import { catalogue } from "../../../text/catalogue";
import type en from "./match.en";

export const words = catalogue<typeof en>((language) => import(`./match.${language}.ts`));
