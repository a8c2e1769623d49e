// Puts the catalogues that every page needs into one file for each language, which saves a phone five requests.

import type { Rolldown } from "vite";

type Modules = Pick<Rolldown.PluginContext, "getModuleInfo">;

function isInFirstDownload(id: string, modules: Modules): boolean {
  const module = modules.getModuleInfo(id);
  return module !== null && (module.isEntry || module.importers.some((by) => isInFirstDownload(by, modules)));
}

/** The name of the file that a module goes in, if it is one of those catalogues. */
export function firstWords(id: string, modules: Modules): string | undefined {
  const language = /\/words\/[\w-]+\.(\w\w)\.ts$/.exec(id)?.[1];
  const loaders = language ? modules.getModuleInfo(id)?.dynamicImporters : undefined;
  return loaders?.some((loader) => isInFirstDownload(loader, modules)) ? `words.${language}` : undefined;
}
