import { catalogue } from "../../../text/catalogue";
import type en from "./people.en";

export const words = catalogue<typeof en>((language) => import(`./people.${language}.ts`));
