import { catalogue } from "../../../../text/catalogue";
import type en from "./log.en";

export const words = catalogue<typeof en>((language) => import(`./log.${language}.ts`));
