// Remakes screenshots/phone.png from the built site. Needs ImageMagick.

import { execFileSync } from "node:child_process";
import { join } from "node:path";

import { ROOT, SCRATCH, Tab, launch, phone, serve } from "./site.js";

const [browser, host] = await Promise.all([launch(), serve()]);
const context = await phone(browser, { deviceScaleFactor: 2 });
await context.addInitScript(() => localStorage.setItem("coverline-told-of-clearing", "yes"));
const tab = await Tab.open(context, host.address);
const pictures = [];

async function picture(wait) {
  await tab.page.waitForTimeout(wait);
  pictures.push(join(SCRATCH, `${pictures.length}.png`));
  await tab.page.screenshot({ path: pictures.at(-1) });
}

// The skin is painted a tile at a time.
await picture(15_000);
await tab.fromMenu("Share as a link…");
await picture(1500);
await tab.tap("Close");
await tab.tap("Game");
await tab.tap("Keep score only");
await picture(1500);
execFileSync("montage", [...pictures, "-tile", "x1", "-geometry", "390x+10+0", "-strip", join(ROOT, "screenshots/phone.png")]);
await Promise.all([browser.close(), host.stop()]);
