// Serves the built site on this machine, and drives it in Chromium as a phone.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join, resolve } from "node:path";

import { chromium } from "playwright-core";

export const ROOT = resolve(import.meta.dirname, "../..");
export const DIST = join(ROOT, "web/dist");
export const SCRATCH = mkdtempSync(join(tmpdir(), "coverline-site-"));
const PROGRAM = process.env.COVERLINE ?? resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/coverline");
const FOLDER = "/some/folder/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };
const PATIENCE = Number(process.env.PATIENCE ?? 120_000);

export function command(...words) {
  return execFileSync(PROGRAM, ["--lang", "en", ...words], { cwd: ROOT, encoding: "utf8" }).trim();
}

/** A host that knows few types, with the site in a folder. `edit` may change what it serves. */
export async function serve() {
  const host = { asked: [], edit: (_, content) => content };
  const server = createServer((request, response) => {
    host.asked.push(request.url);
    try {
      if (!request.url.startsWith(FOLDER)) throw new Error("outside the site");
      const name = request.url.slice(FOLDER.length) || "index.html";
      const content = host.edit(name, readFileSync(join(DIST, name)));
      response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" }).end(content);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((ready) => server.listen(0, "127.0.0.1", ready));
  host.address = `http://127.0.0.1:${server.address().port}${FOLDER}`;
  host.stop = () => new Promise((stopped) => server.close(stopped).closeAllConnections());
  return host;
}

export function launch(...flags) {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: ["--enable-unsafe-swiftshader", "--disable-quic", ...flags] });
}

export function phone(browser, options = {}) {
  const viewport = { width: 390, height: 844 };
  return browser.newContext({ viewport, hasTouch: true, isMobile: true, locale: "en-GB", ...options });
}

/** Waits until `look` gives something, and returns that. */
export async function until(look, what = look.toString()) {
  for (const end = Date.now() + PATIENCE; Date.now() < end; await new Promise((go) => setTimeout(go, 60))) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(`Waited in vain for ${what}`);
}

export class Tab {
  static async open(context, address) {
    const tab = Object.assign(new Tab(), { page: await context.newPage() });
    tab.page.setDefaultTimeout(PATIENCE);
    tab.page.on("pageerror", (error) => console.error(error));
    tab.input = await context.newCDPSession(tab.page);
    await tab.page.goto(address);
    await tab.started();
    return tab;
  }

  async started() {
    await until(() => this.page.evaluate(() => "coverline" in window), "the start");
    await until(async () => (await this.controls()).length > 0, "the first frame");
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  async frames() {
    await this.page.evaluate(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    });
  }

  async controls() {
    await this.page.evaluate(() => window.coverline.controls());
    await this.frames();
    return JSON.parse(await this.page.evaluate(() => window.coverline.controls())) ?? [];
  }

  /** `name` is a text or a pattern. Of several it finds the highest on the screen. */
  async find(name) {
    const matches = (it) => (name instanceof RegExp ? name.test(it.name) : it.name === name) && it.role !== "TextRun";
    return (await this.controls()).filter(matches).sort((a, b) => a.box[1] - b.box[1])[0];
  }

  async waitFor(name) {
    try {
      return await until(() => this.find(name), name);
    } catch (error) {
      throw new Error(`${error.message} among: ${(await this.controls()).map((it) => it.name).join(" | ")}`);
    }
  }

  /** Each step is where the fingers are. They are lifted after the last. */
  async touch(...steps) {
    for (const [index, points] of steps.entries()) {
      const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
      await this.input.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints });
      await this.frames();
    }
    await this.input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await this.frames();
  }

  /** Scrolls to it first, as a thumb would, if it is below the screen. */
  async tap(name) {
    const { width, height } = this.page.viewportSize();
    await this.waitFor(name);
    for (let tries = 0; tries < 12; tries++) {
      // Any sooner it could count as a double tap, or the layout might not have come to rest.
      await this.page.waitForTimeout(600);
      const [left, top, right, bottom] = (await this.waitFor(name)).box;
      const middle = [(left + right) / 2, (top + bottom) / 2];
      if (middle[1] < height - 24) return this.touch([middle]);
      const x = Math.min(middle[0], width - 40);
      await this.touch(...[40, 60, 200, 200, 200, 200].map((up) => [[x, height - up]]));
    }
    throw new Error(`Could not scroll to ${name}`);
  }

  async point(square) {
    const [, letters, row] = square.match(/([A-Z]+)(\d+)/);
    const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    return this.page.evaluate(([x, y]) => [...window.coverline.locate(x, y)], [column - 0.5, row - 0.5]);
  }

  async tapSquare(square) {
    await this.touch([await this.point(square)]);
  }

  async fromMenu(name) {
    await this.tap("Menu");
    await this.tap(name);
  }

  async pick(item, path) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.fromMenu(item)]);
    await chooser.setFiles(path);
  }

  status() {
    return this.page.getByRole("status").textContent();
  }

  /** The paths and the texts of the files in the browser's storage. */
  stored() {
    return this.page.evaluate(async () => {
      const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
      const database = await result(indexedDB.open("coverline"));
      const files = database.transaction("files").objectStore("files");
      const [paths, contents] = await Promise.all([result(files.getAllKeys()), result(files.getAll())]);
      database.close();
      return Object.fromEntries(paths.map((path, at) => [path, new TextDecoder().decode(contents[at].bytes.slice(0, 1e5))]));
    });
  }
}
