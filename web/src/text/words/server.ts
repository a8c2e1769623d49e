import { catalogue } from "../catalogue";

/** Translations by English template. A newer server may say something that is not among them. */
export const words = catalogue<Record<string, string>>((language) => import(`./server.${language}.ts`));
