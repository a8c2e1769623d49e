import { catalogue } from "../../../../text/catalogue";
import type en from "./records.en";

export const words = catalogue<typeof en>((language) => import(`./records.${language}.ts`));
