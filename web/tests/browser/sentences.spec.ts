import { expect, PHONE, test } from "../support/test";

for (const [locale, refusal] of [
  ["es-MX", "El nombre está en blanco."],
  ["de-AT", "Der Name ist leer."],
]) {
  test(`the server's refusal is read in ${locale}`, async ({ server, device }) => {
    const phone = await device({ ...PHONE, locale });
    await phone.goto((await server.room()).joinUrl);
    await phone.getByRole("textbox").fill("   ");
    await phone.keyboard.press("Enter");
    await expect(phone.getByText(refusal)).toBeVisible();
  });
}
