import { catalogue } from "../../text/catalogue";
import type en from "./editing.en";

export const words = catalogue<typeof en>((language) => import(`./editing.${language}.ts`));
