// Prints the longest that each kind of work holds up the page, and remakes screenshots/phone.png. Needs ImageMagick.
// usage: node web/tests/measure.js PHOTO

import { execFileSync } from "node:child_process";
import { join } from "node:path";

import { ROOT, SCRATCH, Tab, launch, phone, serve } from "./site.js";

const [browser, host] = await Promise.all([launch(), serve()]);
const context = await phone(browser, { deviceScaleFactor: 2 });
// Time in scripts alone: without a graphics card, drawing the frame would be most of a long task.
await context.addInitScript(() => {
  window.longest = 0;
  const note = (frame) => frame.scripts.forEach((script) => (window.longest = Math.max(window.longest, script.duration)));
  new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type: "long-animation-frame" });
});
const tab = await Tab.open(context, host.address);
const pictures = [];

async function measure(work, doIt) {
  await doIt();
  await tab.page.waitForTimeout(1500);
  const longest = await tab.page.evaluate(() => [window.longest, (window.longest = 0)][0]);
  console.log(`${work}: ${longest ? Math.round(longest) : "under 50"} ms`);
}

async function picture() {
  pictures.push(join(SCRATCH, `${pictures.length}.png`));
  await tab.page.screenshot({ path: pictures.at(-1) });
}

await measure("Starting", async () => {});
await measure("Painting the skin", () => tab.page.waitForTimeout(12_000));
await picture();
await measure("Making a link", () => tab.fromMenu("Share as a link…"));
await picture();
await tab.tap("Close");
await measure("Starting a score-only game", async () => {
  await tab.tap("Game");
  await tab.tap("Keep score only");
});
await picture();
execFileSync("montage", [...pictures, "-tile", "x1", "-geometry", "390x+10+0", "-strip", join(ROOT, "screenshots/phone.png")]);
await tab.tap("Edit");
await measure("The audit", () => tab.tap("Audit"));
await tab.tap("Referee");
await measure("Reading a photo", async () => {
  await tab.pick("Trace a photo…", process.argv[2]);
  await tab.waitFor("Trace the outlines");
});
await measure("Tracing it", async () => {
  await tab.tap("Trace the outlines");
  await tab.waitFor(/^\d+ by \d+ squares/);
});
await tab.page.screenshot({ path: join(SCRATCH, "traced.png") });
await Promise.all([browser.close(), host.stop()]);
