import { catalogue } from "../../text/catalogue";
import type en from "./ui.en";

export const words = catalogue<typeof en>((language) => import(`./ui.${language}.ts`));
