import { catalogue } from "../../text/catalogue";
import type en from "./link.en";

export const words = catalogue<typeof en>((language) => import(`./link.${language}.ts`));
