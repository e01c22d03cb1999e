// Prints the longest that each kind of work holds up the page.
// usage: node web/tests/measure.js PHOTO UVTT CARDS GAME

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { ROOT, SCRATCH, Tab, launch, phone, serve } from "./site.js";

const [photo, uvtt, cards, game] = process.argv.slice(2);
const [browser, host] = await Promise.all([launch(), serve()]);
let tab;

async function newPhone() {
  await tab?.page.context().close();
  const context = await phone(browser);
  // Time in scripts alone: without a graphics card, drawing the frame would be most of a long task.
  await context.addInitScript(() => {
    localStorage.setItem("coverline-told-of-clearing", "yes");
    window.longest = 0;
    const note = (frame) => frame.scripts.forEach((script) => (window.longest = Math.max(window.longest, script.duration)));
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type: "long-animation-frame" });
  });
  tab = await Tab.open(context, host.address);
}

async function measure(work, doIt) {
  await doIt();
  await tab.page.waitForTimeout(1500);
  const longest = await tab.page.evaluate(() => [window.longest, (window.longest = 0)][0]);
  console.log(`${work}: ${longest ? Math.round(longest) : "under 50"} ms`);
}

async function download(doIt) {
  const [file] = await Promise.all([tab.page.waitForEvent("download"), doIt()]);
  await file.saveAs(join(SCRATCH, file.suggestedFilename()));
  return join(SCRATCH, file.suggestedFilename());
}

/** The game's first tenth, with the strong level in both seats. */
function gameToWatch() {
  const [first, ...lines] = readFileSync(game, "utf8").trim().split("\n");
  const steps = Math.round(lines.length / 10);
  const heading = { ...JSON.parse(first), steps, done: steps, practice: { seats: ["strong", "strong"], pace: "fast" } };
  writeFileSync(join(SCRATCH, "watched.game"), [JSON.stringify(heading), ...lines.slice(0, steps)].join("\n"));
  return join(SCRATCH, "watched.game");
}

/** Adds 200 maps, 30 whole games and 10 pictures of 5 MB. */
function fillTheStorage() {
  const texts = [join(ROOT, "maps/dust-market.toml"), game].map((path) => readFileSync(path, "utf8"));
  return tab.page.evaluate(async ([map, game]) => {
    const database = await new Promise((done) => (indexedDB.open("coverline").onsuccess = (event) => done(event.target.result)));
    const transaction = database.transaction(["files", "stamps"], "readwrite");
    const put = (path, bytes) => {
      transaction.objectStore("files").put({ bytes, modified: Date.now() }, path);
      transaction.objectStore("stamps").put(Math.random(), path);
    };
    const encode = (text) => new TextEncoder().encode(text);
    for (let it = 0; it < 200; it++) put(`/data/maps/${it}.toml`, encode(map.replace("Dust market", `Market ${it}`)));
    for (let it = 0; it < 30; it++) put(`/data/games/auto-${it}.game`, encode(game + "\n".repeat(it)));
    for (let it = 0; it < 10; it++) put(`/data/maps/pictures/${it}.jpg`, new Uint8Array(5e6).fill(it));
    await new Promise((done) => (transaction.oncomplete = done));
    database.close();
  }, texts);
}

await measure("Starting", newPhone);
await measure("Painting the skin", () => tab.page.waitForTimeout(8000));
await measure("Making a link", async () => {
  await tab.fromMenu("Share as a link…");
  await tab.tap("Close");
});
await measure("The audit", async () => {
  await tab.tap("Edit");
  await tab.tap("Audit");
  await tab.waitFor(/chokepoint/);
  await tab.tap("Referee");
});
await measure("Reading and tracing a photo", async () => {
  await tab.pick("Trace a photo…", photo);
  await tab.tap("Trace the outlines");
  await tab.waitFor(/^\d+ by \d+ squares/);
  await tab.tap("Use this map");
});
await measure("Importing Universal VTT", async () => {
  await tab.pick("Import Universal VTT…", uvtt);
  await tab.tap("Open the map");
});
await measure("Importing cards", async () => {
  await tab.pick("Open…", cards);
  await tab.tap("Dismiss");
});
await measure("A squad's page", async () => {
  await tab.tap(/^Choose .*Rebel/);
  await tab.tap(/^Outriders \(/);
  await download(() => tab.tap("Print…"));
  await tab.tap("← All squads");
  await tab.tap("Done");
});
await measure("Watching the computer for a minute", async () => {
  await tab.pick("Open…", gameToWatch());
  await tab.page.waitForTimeout(60_000);
});

await fillTheStorage();
await measure("Starting, with much stored", () => tab.reload());
await measure("Listing the maps", async () => {
  await tab.fromMenu("Maps");
  await tab.waitFor(/Market \d/);
  await tab.tap("Close");
});
await measure("Listing the games", async () => {
  await tab.tap("Game");
  await tab.waitFor(/^Older/);
});
let backup;
await measure("Making a backup", async () => (backup = await download(() => tab.fromMenu("Back up everything…"))));
await measure("Starting again", newPhone);
await measure("Restoring the backup", async () => {
  await tab.pick("Restore a backup…", backup);
  await tab.waitFor(/Maps added: 20\d/);
});
await Promise.all([browser.close(), host.stop()]);
