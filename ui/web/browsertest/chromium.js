// Works one profile of Chromium.

import { readdirSync, readFileSync } from "node:fs";
import { setPriority } from "node:os";
import { chromium } from "playwright-core";
import { obey } from "./orders.js";
import { tamper } from "./tamper.js";

const [executablePath, folder, ...flags] = process.argv.slice(2);
const profile = await chromium.launchPersistentContext(folder, {
  executablePath,
  args: ["--no-proxy-server", "--disable-gpu", ...flags],
  viewport: { width: 375, height: 667 },
  hasTouch: true,
  isMobile: true,
  locale: "en-US",
  timeout: 0,
});
profile.setDefaultTimeout(180_000);
profile.on("weberror", (thrown) => console.error(thrown.error()));
// A page from a site is warned of each request that it is allowed to make to a table.
profile.on("console", (line) => line.text().endsWith("should also be served over HTTPS.") || console.error(line.text()));

const tabs = [];
let frozen = [];

async function open() {
  const page = await profile.newPage();
  return tabs.push({ page, devtools: await profile.newCDPSession(page) }) - 1;
}

async function renderers() {
  const devtools = await profile.browser().newBrowserCDPSession();
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  await devtools.detach();
  return processInfo.filter((p) => p.type === "renderer");
}

/** The busiest renderer is the page's. */
const ofThePage = async () => (await renderers()).sort((a, b) => b.cpuTime - a.cpuTime)[0];

/** On Linux a priority is one thread's. */
async function favour() {
  setPriority((await ofThePage()).id, -20);
}

async function cost() {
  const { id, cpuTime } = await ofThePage();
  const [, kB] = readFileSync(`/proc/${id}/status`, "utf8").match(/RssAnon:\s*(\d+)/);
  const threads = readdirSync(`/proc/${id}/task`).map((thread) => `/proc/${id}/task/${thread}`);
  const worker = threads.find((thread) => readFileSync(`${thread}/comm`, "utf8").startsWith("DedicatedWorker"));
  const nanoseconds = Number.parseInt(readFileSync(`${worker}/schedstat`, "utf8"), 10);
  return { Seconds: cpuTime, EngineSeconds: nanoseconds / 1e9, Bytes: 1024 * kB };
}

/** DevTools' own freezing spares a page that is being driven, so this stops the processes. */
async function freeze() {
  frozen = await renderers();
  for (const { id } of frozen) process.kill(id, "SIGSTOP");
}

function thaw() {
  for (const { id } of frozen.splice(0)) process.kill(id, "SIGCONT");
}

const inWorker = (script) => tabs.at(-1).page.workers().at(-1).evaluate(`void setTimeout(() => { ${script} })`);

let stalling;

/** Stops the page for `stallMs` and lets it run for `burstMs`, in turn, until the browser closes. */
async function stall(stallMs, burstMs) {
  const processes = await renderers();
  const stop = () => {
    frozen = [...processes];
    for (const { id } of frozen) process.kill(id, "SIGSTOP");
    stalling = setTimeout(run, stallMs);
  };
  const run = () => {
    thaw();
    stalling = setTimeout(stop, burstMs);
  };
  stop();
}

/** Playwright refuses whatever it does not grant. */
async function letOnNetwork(allow) {
  await profile.clearPermissions();
  await profile.grantPermissions(["screen-wake-lock", ...(allow ? ["local-network-access"] : [])]);
}

const touch = (n, type, touchPoints) => tabs[n].devtools.send("Input.dispatchTouchEvent", { type, touchPoints });

await obey({
  open,
  freeze,
  thaw,
  stall,
  favour,
  cost,
  tamper: (script) => tamper(profile, script),
  inWorker,
  letOnNetwork,
  chooseFile: (path) => void tabs.at(-1).page.once("filechooser", (chooser) => chooser.setFiles(path)),
  visit: async (n, url) => void (await tabs[n].page.goto(url)),
  reload: async (n) => void (await tabs[n].page.reload()),
  photograph: async (path) => void (await tabs.at(-1).page.screenshot({ path })),
  close: (n) => tabs[n].page.close(),
  run: (n, source, argument) => tabs[n].page.evaluate(`(${source})(${JSON.stringify(argument)})`),
  tap: (n, { X, Y }) => tabs[n].page.touchscreen.tap(X, Y),
  hold: (n, { X, Y }) => touch(n, "touchStart", [{ x: X, y: Y }]),
  letGo: (n) => touch(n, "touchEnd", []),
  enter: (n, line) => tabs[n].page.keyboard.type(`${line}\n`),
});
clearTimeout(stalling);
thaw();
await profile.close();
