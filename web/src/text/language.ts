// Which of our languages this browser would rather read.

const LANGUAGES = ["en", "es", "de"] as const;

export type Language = (typeof LANGUAGES)[number];

const spoken = (tag: string) => LANGUAGES.find((known) => known === tag.toLowerCase().split("-")[0]);

/** `Intl` throws on a malformed tag, which some systems give. */
function wellFormed(tag: string): boolean {
  try {
    return Intl.NumberFormat.supportedLocalesOf(tag).length > 0;
  } catch {
    return false;
  }
}

const preferred = [...navigator.languages, navigator.language].find(spoken) ?? "en";

export const language: Language = spoken(preferred) ?? "en";

/** For numbers and dates. It keeps the region, since Mexico and Spain write them differently. */
export const locale: string = wellFormed(preferred) ? preferred : language;
