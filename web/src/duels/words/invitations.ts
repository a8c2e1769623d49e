import { catalogue } from "../../text/catalogue";
import type en from "./invitations.en";

export const words = catalogue<typeof en>((language) => import(`./invitations.${language}.ts`));
