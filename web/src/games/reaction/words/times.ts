import { catalogue } from "../../../text/catalogue";
import type en from "./times.en";

export const words = catalogue<typeof en>((language) => import(`./times.${language}.ts`));
