// Works one profile of Chromium. Each line of input is an order, and gets one line in answer.

import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

const [executablePath, folder] = process.argv.slice(1);
const profile = await chromium.launchPersistentContext(folder, {
  executablePath,
  args: ["--no-proxy-server", "--disable-gpu"],
  viewport: { width: 375, height: 667 },
  hasTouch: true,
  isMobile: true,
  locale: "en-US",
  timeout: 0,
});
profile.setDefaultTimeout(180_000);
profile.on("weberror", (thrown) => console.error(thrown.error()));
profile.on("console", (line) => console.error(line.text()));

const tabs = [];
let frozen = [];

async function open() {
  const page = await profile.newPage();
  return tabs.push({ page, devtools: await profile.newCDPSession(page) }) - 1;
}

/** DevTools' own freezing spares a page that is being driven, so this stops the processes. */
async function freeze() {
  const devtools = await profile.browser().newBrowserCDPSession();
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  frozen = processInfo.filter((p) => p.type === "renderer");
  for (const { id } of frozen) process.kill(id, "SIGSTOP");
}

function thaw() {
  for (const { id } of frozen.splice(0)) process.kill(id, "SIGCONT");
}

const touch = (n, type, touchPoints) => tabs[n].devtools.send("Input.dispatchTouchEvent", { type, touchPoints });

const verbs = {
  open,
  freeze,
  thaw,
  visit: async (n, url) => void (await tabs[n].page.goto(url)),
  reload: async (n) => void (await tabs[n].page.reload()),
  close: (n) => tabs[n].page.close(),
  run: (n, source, argument) => tabs[n].page.evaluate(`(${source})(${JSON.stringify(argument)})`),
  tap: (n, { X, Y }) => tabs[n].page.touchscreen.tap(X, Y),
  hold: (n, { X, Y }) => touch(n, "touchStart", [{ x: X, y: Y }]),
  letGo: (n) => touch(n, "touchEnd", []),
  enter: (n, line) => tabs[n].page.keyboard.type(`${line}\n`),
};

for await (const order of createInterface({ input: process.stdin })) {
  const [verb, ...args] = JSON.parse(order);
  try {
    console.log(JSON.stringify({ Result: await verbs[verb](...args) }));
  } catch (error) {
    console.log(JSON.stringify({ Error: String(error) }));
  }
}
thaw();
await profile.close();
