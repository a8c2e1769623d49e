import AxeBuilder from "@axe-core/playwright";

/** What axe finds against WCAG 2.2 AA. */
export async function violations(page) {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const found = await new AxeBuilder({ page })
    .options({ resultTypes: ["violations"] })
    .withTags(tags)
    .analyze();
  return found.violations.map(({ id, nodes: [first] }) => `${id}: ${first.html} ${first.any[0]?.message ?? ""}`);
}
