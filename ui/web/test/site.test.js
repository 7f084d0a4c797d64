// The page as a static site, in a folder of an HTTPS host that compresses nothing and knows no policy.

import assert from "node:assert/strict";
import { createHash, X509Certificate } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:https";
import { extname, join } from "node:path";
import { test } from "node:test";
import { atHome, diskProfile, says, until } from "./rig.js";

const pair = readFileSync(join(process.env.SITES, "server.pem"));
const publicKey = new X509Certificate(pair).publicKey.export({ type: "spki", format: "der" });
const trust = `--ignore-certificate-errors-spki-list=${createHash("sha256").update(publicKey).digest("base64")}`;
const kinds = { ".html": "text/html", ".js": "text/javascript", ".json": "application/json", ".png": "image/png" };

/** Serves the `release` that is set, through `alter`, and opens it on a new phone. */
async function publish(t, release, options) {
  const site = { release, asked: [], alter: (_name, content) => content };
  const server = createServer({ cert: pair, key: pair }, async (request, response) => {
    const name = request.url.replace(/^\/repo\//, "") || "index.html";
    site.asked.push(name);
    const content = await readFile(join(process.env.SITES, site.release, name)).catch(() => null);
    if (!content) return response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": kinds[extname(name)] ?? "application/octet-stream", "Cache-Control": "max-age=600" });
    response.end(site.alter(name, content));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  site.address = `https://127.0.0.1:${server.address().port}/repo/`;
  site.close = () => server.close().closeAllConnections();
  t.after(site.close);
  const context = await diskProfile(t, { args: [trust], ...options });
  return { site, page: await context.newPage() };
}

const releaseOf = (page) => page.evaluate(() => JSON.parse(document.getElementById("given").text).Pins["main.js"].Path.split("-")[0]);

/** Opens the site, and waits until the browser has kept it. */
async function settle(page, site) {
  await page.goto(site.address);
  await atHome(page);
  await until(page, async () => (await navigator.serviceWorker.ready).active.state === "activated");
}

/** Has the browser look for a new release, as it does on a visit. Returns what became of that release's service worker. */
const update = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const next = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(next.state)) await new Promise((resolve) => (next.onstatechange = resolve));
    return next.state;
  });

test("after one visit it can be installed, and starts with the site gone, in the browser's language", async (t) => {
  const { site, page } = await publish(t, "1.9.0", { locale: "ko-KR" });
  await settle(page, site);
  assert.equal(site.asked.filter((name) => name.endsWith("engine.bin")).length, 1);
  const devtools = await page.context().newCDPSession(page);
  assert.deepEqual((await devtools.send("Page.getInstallabilityErrors")).installabilityErrors, []);
  assert.equal((await devtools.send("Page.getAppManifest")).manifest.startUrl, site.address);

  site.close();
  await devtools.send("Network.clearBrowserCache");
  for (const ending of ["", "index.html", "?from=chat#anything"]) {
    await page.goto(site.address + ending);
    await atHome(page);
  }
  assert.equal(await page.locator("html[data-site]").getAttribute("lang"), "ko");
});

test("a newer release is taken whole or not at all, on the next visit, and an older one never", async (t) => {
  const { site, page } = await publish(t, "1.9.0");
  await settle(page, site);
  await page.evaluate(() => (window.undisturbed = true));

  site.release = "2.0.0";
  site.alter = (name, content) => (name.endsWith("engine.bin") ? content.subarray(1) : content);
  assert.equal(await update(page), "redundant");
  site.alter = (_name, content) => content;
  assert.equal(await update(page), "activated");
  assert.equal(await page.evaluate(() => window.undisturbed && caches.keys().then((names) => names.length)), 1);

  site.release = "1.10.0";
  assert.equal(await update(page), "redundant");
  await page.reload();
  await atHome(page);
  assert.equal(await releaseOf(page), "2.0.0");
});

test("with no service worker, the page itself refuses an older release", async (t) => {
  const { site, page } = await publish(t, "1.10.0", { serviceWorkers: "block" });
  await page.goto(site.address);
  await atHome(page);
  assert.equal(await page.evaluate(() => localStorage.getItem("lupus.release")), "1010000"); // frozen: later releases read it

  site.release = "1.9.0";
  await page.reload();
  await says(page, "This is an older Lupus");
  assert.deepEqual(page.workers(), []);

  site.release = "2.0.0";
  await page.getByRole("button", { name: "Reload" }).tap();
  await atHome(page);
});

test("a file that fails its pin is not used, and the page says so in the browser's language", async (t) => {
  const { site, page } = await publish(t, "1.9.0", { locale: "ko-KR" });
  site.alter = (name, content) => (name.endsWith("/worker.js") ? content.toString().replace("2000", "2001") : content);
  await page.goto(site.address);
  await page.waitForLoadState("networkidle");
  await says(page, "처음 한 번 인터넷이 필요합니다");
});

test("a browser that knows no permission for the local network is led to the host's page", async (t) => {
  const { site, page } = await publish(t, "1.9.0");
  await page.addInitScript(() => (navigator.permissions.query = () => Promise.reject(new TypeError("no such permission"))));
  await page.goto(`${site.address}#192.168.1.23:24680/0123456789`);
  await says(page, "This browser cannot reach a table from a site");
  assert.equal(await page.getByRole("link").getAttribute("href"), "http://192.168.1.23:24680/t/0123456789");
  assert.equal(page.url(), site.address);
});
