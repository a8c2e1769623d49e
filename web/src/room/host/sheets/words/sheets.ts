import { catalogue } from "../../../../text/catalogue";
import type en from "./sheets.en";

export const words = catalogue<typeof en>((language) => import(`./sheets.${language}.ts`));
