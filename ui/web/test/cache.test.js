// An earlier host at the same address has left altered files in the browser's cache. Now an honest one answers there.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";
import { atHome, diskProfile, until } from "./rig.js";

const table = "/t/0123456789";
const forAYear = { "Cache-Control": "max-age=31536000, immutable" };
const mark = 'console.log("altered");';

/** Returns the real handler's answer, unzipped. */
async function original(path, tag = "") {
  const response = await fetch(process.env.PAGE + path, { headers: { "Accept-Encoding": "identity", "If-None-Match": tag } });
  return { status: response.status, headers: Object.fromEntries(response.headers), body: Buffer.from(await response.arrayBuffer()) };
}

const honestDocument = await original(table);
const pins = JSON.parse(honestDocument.body.toString().match(/id="given">(.*?)<\/script>/)[1]).Pins;
const paths = Object.values(pins).map((pin) => pin.Path);

/** Returns a file that is as long as the true one, and but for the engine would still run or play. */
function altered(path, body) {
  if (path.endsWith(".bin")) return Buffer.from(body).reverse();
  if (path.endsWith(".js")) return Buffer.from((mark + body.toString("latin1").replace(/^ +/gm, "")).padEnd(body.length), "latin1");
  return Buffer.from(body.toString("latin1").replace("Lavf", "Evil").replace("isom", "mp42"), "latin1");
}

/** How the earlier host answers for a file, given the true answer. */
const tricks = {
  "altered for a year": (path, { headers, body }) => [200, { "Content-Type": headers["content-type"], ...forAYear }, altered(path, body)],
  "altered under the true ETag": (path, { headers, body }) => [
    200,
    { "Content-Type": headers["content-type"], "Cache-Control": "no-cache", ETag: headers.etag },
    altered(path, body),
  ],
  "redirected for good": (path) => [301, { Location: `/elsewhere${path}`, ...forAYear }],
  "gone for good": () => [410, forAYear],
};

/** Opens a phone at a private address, which is no secure context. Until `host.earlier` is cleared, it answers there. */
async function address(t, earlier) {
  const host = { earlier, asked: [] };
  const server = createServer(async (request, response) => {
    if (host.earlier) {
      const [status, headers, body] = await host.earlier(request.url);
      return response.writeHead(status, headers).end(body);
    }
    if (!request.url.startsWith("/link")) host.asked.push(request.url);
    const { status, headers, body } = await original(request.url, request.headers["if-none-match"]);
    response.writeHead(status, headers).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());

  const context = await diskProfile(t, { args: [`--host-resolver-rules=MAP * 127.0.0.1:${server.address().port}`, "--no-proxy-server"] });
  context.on("console", (line) => (host.tainted ||= line.text() === "altered"));
  const page = await context.newPage();
  return { host, page, visit: (path) => page.goto(`http://192.168.77.1:24680${path}`) };
}

for (const [name, trick] of Object.entries(tricks)) {
  test(`the true files take the place of cached ones that are ${name}`, async (t) => {
    const { host, page, visit } = await address(t, async (path) => {
      const real = path.replace("/elsewhere", "");
      if (!paths.includes(real)) return [200, { "Content-Type": "text/html" }, "An earlier host"];
      return (real === path ? trick : tricks["altered for a year"])(real, await original(real));
    });
    await visit("/");
    assert.equal(await page.evaluate(() => isSecureContext), false);
    await page.evaluate((all) => Promise.all(all.map(async (path) => void (await (await fetch(path)).blob()))), paths);

    host.earlier = null;
    await visit(table);
    await atHome(page);
    assert.ok(!host.tainted, "an altered script ran");
    assert.deepEqual(new Set(host.asked), new Set([table, ...paths]), "the page uses a file that it does not pin, or kept a false one");

    host.asked = [];
    await page.reload();
    await atHome(page);
    assert.deepEqual(host.asked, [table], "the true files did not stay cached");
  });
}

test("a cached document is not vouched for, whatever its ETag", async (t) => {
  const headers = { "Content-Type": "text/html", "Cache-Control": "no-cache", ETag: honestDocument.headers.etag ?? "*" };
  const { host, page, visit } = await address(t, () => [200, headers, "An earlier host"]);
  await visit("/");
  host.earlier = null;
  await visit("/");
  assert.equal(await page.title(), "Lupus");
});

test("no script, style or picture is taken straight from an address", async (t) => {
  const { page, visit } = await address(t, null);
  await visit(table);
  page.context().removeAllListeners("console"); // which would take the refusals for faults
  await page.evaluate((path) => {
    window.refused = new Set();
    addEventListener("securitypolicyviolation", (event) => refused.add(event.effectiveDirective));
    const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
    document.head.append(
      element("script", { src: path }),
      element("link", { rel: "stylesheet", href: path }),
      element("img", { src: path }),
    );
  }, pins["main.js"].Path);
  await until(page, () => refused.size === 3);
});
