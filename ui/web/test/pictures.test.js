// Draws the README's picture, for `make pictures`.

import { test } from "node:test";
import { browser, puppet, show } from "./rig.js";

test("the README's picture", { skip: !process.env.README }, async (t) => {
  const page = await puppet(t, { viewport: { width: 360, height: 640 }, deviceScaleFactor: 1.5, isMobile: true });
  let phones = "";
  for (const name of ["12/en/home", "12/en/night", "12/ko/nomination", "12/en/vote", "12/en/end"]) {
    await show(page, name);
    phones += `<img style="border-radius: 30px" src="data:image/png;base64,${(await page.screenshot()).toString("base64")}">`;
  }
  const sheet = await browser.newPage({ viewport: { width: 2796, height: 960 } });
  await sheet.setContent(`<body style="margin: 0; display: flex; gap: 24px">${phones}</body>`);
  await sheet.screenshot({ path: `${process.env.README}/browser.png`, omitBackground: true });
});
