// Photographs a screen into test-results/gallery, and checks it with axe and for overflow.

import AxeBuilder from "@axe-core/playwright";
import { expect } from "../support/test";

const SIZES = {
  phone: [
    [390, 844],
    [320, 568],
  ],
  screen: [
    [1920, 1080],
    [1024, 768],
  ],
  host: [
    [1280, 1100],
    [390, 844],
  ],
};

export async function shoot(page, kind, name) {
  for (const [width, height] of SIZES[kind].toReversed()) {
    await page.setViewportSize({ width, height });
    await page.waitForTimeout(700);
    await page.screenshot({ path: `test-results/gallery/${kind}-${name}-${width}.png` });
    const spills = await page.evaluate((fixed) => {
      const boxes = [...document.querySelectorAll("html, main, [role=tabpanel]")];
      return boxes.some(
        (box) => box.scrollWidth > box.clientWidth + 1 || (fixed && box.scrollHeight > box.clientHeight + 1),
      );
    }, kind === "screen");
    expect.soft(spills, `${kind} ${name} overflows at ${width}`).toBe(false);
  }
  const { violations } = await new AxeBuilder({ page })
    .withTags(["wcag2a", "wcag2aa", "wcag21aa", "wcag22aa"])
    .analyze();
  expect
    .soft(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      `${kind} ${name}`,
    )
    .toEqual([]);
}
