// A scratch project, the binary run inside it, and Chromium watching for errors and for requests to other hosts.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import readline from "node:readline";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const checkout = fileURLToPath(new URL("../..", import.meta.url));
export const binary = process.env.REFSITE ?? path.join(checkout, "target/debug/refsite");

export class Project {
  #temp = fs.mkdtempSync(path.join(os.tmpdir(), "refsite-browser-"));
  #servers = [];
  folder = path.join(this.#temp, "work");

  /** `files` maps relative paths to their content. */
  constructor(files = {}) {
    fs.mkdirSync(this.folder);
    for (const [name, content] of Object.entries(files)) this.write(name, content);
  }

  path(name) {
    return path.join(this.folder, name);
  }

  write(name, content) {
    fs.mkdirSync(path.dirname(this.path(name)), { recursive: true });
    fs.writeFileSync(this.path(name), content);
  }

  /** Copies a folder of the checkout into the project. */
  copy(folder, name = ".") {
    fs.cpSync(path.join(checkout, folder), this.path(name), { recursive: true });
    return this;
  }

  #options(stdio) {
    const env = { ...process.env, REFSITE_CACHE_DIR: path.join(this.#temp, "cache"), REFSITE_CONFIG_DIR: this.#temp };
    return { cwd: this.folder, env, stdio, encoding: "utf8" };
  }

  /** Runs a command, which must succeed. */
  run(...words) {
    execFileSync(binary, words, this.#options("pipe"));
  }

  /** Builds the site, and gives the file:// address of its root. */
  build() {
    this.run("build");
    return `${pathToFileURL(this.path("public")).href}/`;
  }

  /** Starts the server on a free port, and gives the address of the site's root. */
  async serve(...flags) {
    const server = spawn(binary, ["serve", "--port", "0", ...flags], this.#options(["ignore", "pipe", "ignore"]));
    this.#servers.push(server);
    for await (const line of readline.createInterface({ input: server.stdout })) {
      const address = line.match(/http:\/\/\S+\//)?.[0];
      if (!address) continue;
      server.stdout.resume();
      return address;
    }
    throw new Error("the server stopped before it gave its address");
  }

  async close() {
    const running = this.#servers.filter((server) => server.exitCode === null && server.signalCode === null);
    await Promise.all(running.map((server) => server.kill("SIGKILL") && once(server, "exit")));
    fs.rmSync(this.#temp, { recursive: true, force: true });
  }
}

/** The program that the environment's `variable` names, or the first of `names` on PATH. */
export function installed(variable, names) {
  const folders = process.env.PATH.split(path.delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  const program = process.env[variable] ?? candidates.find((file) => fs.existsSync(file));
  assert.ok(program, `install ${names[0]}, or name it in ${variable}`);
  return program;
}

export function launch() {
  const executablePath = installed("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]);
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/**
 * Runs `use` on a new page, then fails if the page logged an error or asked another host for anything.
 * `options` are Playwright's for a context, and `expected`: a pattern for the errors that the test causes on purpose.
 */
export async function withPage(browser, root, use, { expected, ...options } = {}) {
  const context = await browser.newContext({ viewport: { width: 1400, height: 900 }, ...options });
  const faults = [];
  try {
    const isOwn = (url) => url.startsWith(root) || url.startsWith("data:");
    await context.route((url) => !isOwn(url.href), (route) => {
      faults.push(`asked for ${route.request().url()}`);
      return route.abort();
    });
    const page = await context.newPage();
    page.on("console", (message) => message.type() === "error" && faults.push(`${message.text()} (${message.location().url})`));
    page.on("pageerror", (error) => faults.push(String(error)));
    await use(page);
  } finally {
    await context.close();
  }
  assert.deepEqual(faults.filter((fault) => !expected?.test(fault)), []);
}

/** Like `withPage`, for tests that each start at a path under `root`. */
export const opener = (browser, root) => (path, use, options) =>
  withPage(browser, root, async (page) => {
    await page.goto(root + path);
    await use(page);
  }, options);

const axe = fs.readFileSync(path.join(checkout, "node_modules/axe-core/axe.min.js"), "utf8");

/** What axe-core finds wrong with the page as it is now, a line each. */
export async function violations(page) {
  await page.evaluate(axe);
  // What scrolls gets its tabindex from page.js during a frame, and a busy machine may have drawn none yet.
  await page.evaluate(() => new Promise((resume) => requestAnimationFrame(() => requestAnimationFrame(resume))));
  // Preloading would fetch the style sheets, which file:// refuses.
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
  return violations.flatMap(({ id, nodes }) => nodes.slice(0, 3).map((node) => `${id}: ${node.html.slice(0, 160)}: ${node.failureSummary}`));
}

export const box = (page) => page.locator(".search [name=q]");

/** Waits until a status says `text`. */
export const announced = (page, text) => page.getByRole("status").filter({ hasText: text }).waitFor({ state: "attached" });

/** Waits until the box's status says `text` of all that was typed. Until then, it shows the answer to an earlier key. */
export const answered = (page, text) =>
  page.locator(".search:not(:has([aria-busy]))").getByRole("status").filter({ hasText: text }).waitFor({ state: "attached" });

/** Replaces the query in the box, and waits for its answer. */
export async function ask(page, query) {
  await box(page).fill("");
  await box(page).fill(query);
  await announced(page, /\d result|Nothing matches|Can't search/);
}

/** The hits that the popup shows. */
export function hits(page, root) {
  return page.locator(".search-popup .hit:not(.search-all) a").evaluateAll((links, root) => links.map((link) => ({
    first: link.href.slice(root.length),
    name: link.querySelector(".hit-name").lastChild.textContent,
    kind: link.querySelector(".hit-kind").textContent,
    miss: { "close spelling": "typo", "similar name": "similar" }[link.querySelector(".hit-miss")?.textContent] ?? null,
    source: link.querySelector(".hit-source").textContent,
    snippet: link.querySelector(".hit-text").textContent,
    marks: [...link.querySelectorAll("mark")].map((mark) => mark.textContent),
  })), root);
}
