// The built site, as a phone's browser meets it.

import assert from "node:assert/strict";
import { readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { gzipSync } from "node:zlib";

import jsQR from "jsqr";
import { PNG } from "pngjs";

import { DIST, SCRATCH, Tab, command, launch, phone, serve, until } from "./site.js";

const STATION = "maps/station-deck.toml";
let browser;

before(async () => (browser = await launch()));
after(() => browser.close());

/** A phone that has never seen the site, and a host of its own. */
async function visit(t, { isWarned = true, ...options } = {}) {
  const [host, context] = await Promise.all([serve(), phone(browser, options)]);
  // The notice would cover the top of the screen.
  if (isWarned) await context.addInitScript(() => localStorage.setItem("coverline-told-of-clearing", "yes"));
  t.after(async () => {
    if (process.env.PICTURES) await context.pages().at(-1)?.screenshot({ path: join(process.env.PICTURES, `${t.name}.png`) });
    await Promise.all([context.close(), host.stop()]);
  });
  return { host, context };
}

async function assertVerdict(tab, from, to) {
  const [said] = command("check", STATION, from, to).split("\n");
  const asked = new RegExp(`\\(${from}\\) → .* \\(${to}\\): (.*)`);
  const [, verdict] = await until(async () => (await tab.status()).match(asked));
  assert.equal(verdict, said);
}

async function storedFiles(tab, ending) {
  return Object.entries(await tab.stored()).filter(([path]) => path.endsWith(ending));
}

async function keepScore(tab) {
  await tab.tap("Game");
  await tab.tap("Keep score only");
}

async function wound(tab, damage) {
  const button = new RegExp(`^${damage} damage to Sera`);
  if (!(await tab.find(button))) await tab.tap(/^Sera.*: Hit Points/);
  await tab.tap(button);
}

test("the whole site is 4 MB or less gzipped", () => {
  const files = readdirSync(DIST, { recursive: true }).map((name) => join(DIST, name));
  const sizes = files.filter((file) => statSync(file).isFile()).map((file) => gzipSync(readFileSync(file)).length);
  const total = sizes.reduce((sum, size) => sum + size);
  assert.ok(total <= 4 * 2 ** 20, `${total} bytes`);
});

test("taps give a ruling, and its QR code is the command's link", async (t) => {
  const { host, context } = await visit(t, { deviceScaleFactor: 2 });
  const elsewhere = [];
  context.on("request", (request) => request.url().startsWith(host.address) || elsewhere.push(request.url()));
  const tab = await Tab.open(context, command("link", STATION, "--site", host.address));
  await until(async () => (await tab.status()) === "");
  assert.equal(Math.round((await tab.waitFor("Board")).box[2]), 390, "a point is a CSS pixel on a dense screen too");
  await tab.tapSquare("M13");
  await tab.tapSquare("U13");
  await assertVerdict(tab, "M13", "U13");

  await tab.fromMenu("Share as a link…");
  await tab.waitFor("QR code of the link");
  const { data, width, height } = await until(async () => {
    const picture = PNG.sync.read(await tab.page.screenshot());
    return jsQR(picture.data, picture.width, picture.height) && picture;
  });
  assert.equal(jsQR(data, width, height).data, command("link", STATION, "--shot", "M13", "U13", "--site", host.address));
  assert.deepEqual(elsewhere, []);
  assert.ok(host.asked.every((address) => address.length < 80), "the position reaches no server");
});

test("a link gives the command's verdict, and one that is cut short says so", async (t) => {
  const { host, context } = await visit(t, { viewport: { width: 360, height: 640 } });
  const link = (from, to) => command("link", STATION, "--shot", from, to, "--site", host.address);
  const tab = await Tab.open(context, link("Q8", "Q15"));
  await assertVerdict(tab, "Q8", "Q15");
  await tab.page.goto(link("M13", "U13"));
  await assertVerdict(tab, "M13", "U13");
  await tab.page.goto(link("Q8", "Q15").slice(0, 400));
  await tab.waitFor(/cut short/);
  await assertVerdict(tab, "M13", "U13");
});

test("a picked photo is traced and kept, and exported as a download", async (t) => {
  const { host, context } = await visit(t);
  const [map, photo] = ["room.toml", "room.png"].map((name) => join(SCRATCH, name));
  const terrain = Array.from({ length: 10 }, (_, row) => (row === 3 ? "..LL........" : "............"));
  writeFileSync(map, `format = 1\nterrain = ${JSON.stringify(terrain)}\nwalls = [[[6, 2], [6, 8]]]\n`);
  command("export", map, "-o", photo);
  const tab = await Tab.open(context, host.address);
  await tab.pick("Trace a photo…", photo);
  await tab.tap("Trace the outlines");
  await tab.waitFor(/^12 by 10 squares/);
  await tab.tap("Use this map");
  const [[, text]] = await until(async () => (await storedFiles(tab, "room.toml")).length && storedFiles(tab, "room.toml"));
  assert.ok(text.includes('"..LL........"') && text.includes("[[6, 2], [6, 8]]"), text);
  assert.equal((await storedFiles(tab, "room.png")).length, 1);

  await tab.fromMenu("Print or export…");
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.tap("Export…")]);
  assert.equal(readFileSync(await download.path()).subarray(0, 5).toString(), "%PDF-");
});

test("a game outlasts a reload, and two tabs that go on with it both keep theirs", async (t) => {
  const { host, context } = await visit(t);
  const first = await Tab.open(context, host.address);
  await keepScore(first);
  await wound(first, 10);
  const rows = async (tab) => (await tab.controls()).map((it) => it.name).filter((name) => /: Hit Points/.test(name)).sort();
  const played = await rows(first);
  assert.ok(played.length > 0);
  await until(async () => !(await first.page.evaluate(() => window.coverline.hasUnstoredWork())));

  await first.reload();
  const second = await Tab.open(context, host.address);
  for (const tab of [first, second]) {
    await tab.page.bringToFront();
    await tab.tap("Game");
    await tab.tap(/^Resume /);
    assert.deepEqual(await rows(tab), played);
  }
  for (const [tab, damage] of [[second, 20], [first, 10]]) {
    await tab.page.bringToFront();
    await wound(tab, damage);
  }
  await until(async () => new Set((await storedFiles(first, ".score")).map(([, text]) => text)).size === 2);
});

test("a backup is advised, and one from one phone is restored on another", async (t) => {
  const { host, context } = await visit(t, { isWarned: false });
  const tab = await Tab.open(context, host.address);
  await keepScore(tab);
  await wound(tab, 10);
  await tab.waitFor(/may clear/);
  await tab.tap("Dismiss");
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.fromMenu("Back up everything…")]);
  const backup = join(SCRATCH, download.suggestedFilename());
  await download.saveAs(backup);
  const [[, game]] = await storedFiles(tab, ".score");
  await tab.page.close();

  const other = await Tab.open((await visit(t)).context, host.address);
  await other.pick("Restore a backup…", backup);
  await until(async () => (await storedFiles(other, ".score"))[0]?.[1] === game);
});

test("full storage is told, and the game is stored once there is room", async (t) => {
  const { host, context } = await visit(t);
  const tab = await Tab.open(context, host.address);
  await keepScore(tab);
  await tab.page.evaluate(() => {
    const put = IDBObjectStore.prototype.put;
    window.makeRoom = () => (IDBObjectStore.prototype.put = put);
    IDBObjectStore.prototype.put = function (...words) {
      if (this.name === "files") throw new DOMException("", "QuotaExceededError");
      return put.apply(this, words);
    };
  });
  const before = await storedFiles(tab, ".score");
  await wound(tab, 10);
  await tab.waitFor(/could not be kept.*full/);
  await tab.tap("Dismiss");
  assert.deepEqual(await storedFiles(tab, ".score"), before);
  await tab.page.evaluate(() => window.makeRoom());
  await wound(tab, 20);
  await until(async () => !(await tab.page.evaluate(() => window.coverline.hasUnstoredWork())));
  const after = await storedFiles(tab, ".score");
  assert.equal(after.length, 1);
  assert.notDeepEqual(after, before);
});

test("a new version takes over with the user's work, and starts with the server stopped", async (t) => {
  const { host, context } = await visit(t);
  const tab = await Tab.open(context, host.address);
  await keepScore(tab);
  await wound(tab, 10);
  await until(async () => (await storedFiles(tab, ".score")).length);
  await until(() => tab.page.evaluate(() => navigator.serviceWorker.controller !== null));

  const edits = { "offline.js": ["${PREFIX}", "${PREFIX}next"], "index.html": ["<body>", "<body data-next>"] };
  host.edit = (name, content) => (name in edits ? String(content).replace(...edits[name]) : content);
  await tab.page.evaluate(async () => {
    const changed = new Promise((done) => navigator.serviceWorker.addEventListener("controllerchange", done));
    await (await navigator.serviceWorker.ready).update();
    await changed;
  });
  await host.stop();
  await tab.page.close();

  const offline = await Tab.open(context, host.address);
  assert.equal(await offline.page.locator("body[data-next]").count(), 1);
  assert.match(await until(() => offline.status()), /Range \d/);
  await offline.tap("Game");
  await offline.waitFor(/^Resume /);
});

test("Back closes the menu, and Paste takes a link from the clipboard", async (t) => {
  const { host, context } = await visit(t, { permissions: ["clipboard-read", "clipboard-write"] });
  const tab = await Tab.open(context, host.address);
  await tab.tap("Menu");
  await tab.waitFor("Close the menu");
  await tab.page.goBack();
  await until(async () => !(await tab.find("Close the menu")));
  const link = command("link", STATION, "--shot", "Q8", "Q15", "--site", host.address);
  await tab.page.evaluate((text) => navigator.clipboard.writeText(text), link);
  await tab.fromMenu("Paste a position");
  await assertVerdict(tab, "Q8", "Q15");
});

test("a browser with no WebGL is told so, in its language", async (t) => {
  const { host, context } = await visit(t, { locale: "pl-PL" });
  await context.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  const page = await context.newPage();
  await page.goto(host.address);
  assert.match(await page.getByRole("alert").textContent({ timeout: 120_000 }), /rysuje za pomocą WebGL/);
});
