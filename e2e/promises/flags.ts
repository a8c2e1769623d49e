import { run } from "../support/server";

/** What `--help` offers, a line each: every command, argument, flag and variable, and each value of a choice. */
export function offered(command = undefined) {
  const words = command ? [command] : [];
  const help = run(...words, "--help").stdout;
  const name = ["parlour", ...words].join(" ");
  const lines = [name];
  for (const entry of help.split(/^(?= {2}(?:-\w, | {4})--| {2}[<[][A-Z])/m).slice(1)) {
    const [, flag, takesValue] = entry.match(/^ +(?:-\w, )?(--[\w-]+)?( <)?/);
    const usage = `${name} ${flag ?? "ARGUMENT"}${takesValue ? " VALUE" : ""}`;
    const variable = entry.match(/\[env: (\w+)/)?.[1];
    lines.push(variable ? `${usage} ${variable}` : usage);
    lines.push(...[...entry.matchAll(/^ +- (\w+):/gm)].map(([, choice]) => `${name} ${flag} ${choice}`));
  }
  if (command) return lines;
  const loose = help.replace(/\[env: \w+/g, "").match(/PARLOUR_\w+/g) ?? [];
  const commands = [...help.match(/^Commands:\n(.*?)\n\n/ms)[1].matchAll(/^ {2}([\w-]+)/gm)].map(([, word]) => word);
  return [...lines, ...new Set(loose), ...commands.filter((word) => word !== "help").flatMap((word) => offered(word))];
}
