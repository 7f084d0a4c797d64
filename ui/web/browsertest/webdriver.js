// Works Firefox or WebKit by WebDriver. Neither has a touch screen here, so a mouse is the finger.
// There is only ever one tab.

import { spawn } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { obey } from "./orders.js";

const [name, folder] = process.argv.slice(2);
const port = 4444; // each browser has a host to itself
const { command, wishes } = {
  firefox: { command: ["geckodriver", "--log=error"], wishes: { "moz:firefoxOptions": { args: ["--headless"] } } },
  webkit: { command: ["xvfb-run", "--auto-servernum", "WebKitWebDriver"], wishes: {} },
}[name];

const env = { ...process.env, HOME: folder, TMPDIR: folder };
const driver = spawn(command[0], [...command.slice(1), `--port=${port}`], { env, stdio: ["ignore", 2, 2], detached: true });
process.on("exit", () => process.kill(-driver.pid));

const headers = { "Content-Type": "application/json" };

async function ask(method, path, body) {
  const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, headers, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
  return value;
}

for (let tries = 300; tries > 0 && !(await ask("GET", "/status").catch(() => false)); tries--) await sleep(200);
const { sessionId, capabilities } = await ask("POST", "/session", { capabilities: { alwaysMatch: wishes } });
console.error(capabilities.browserName, capabilities.browserVersion);

const post = (path, body = {}) => ask("POST", `/session/${sessionId}/${path}`, body);
await post("window/rect", { width: 450, height: 800 });

const mouse = (...actions) => post("actions", { actions: [{ type: "pointer", id: "finger", actions }] });
const to = ({ X, Y }) => ({ type: "pointerMove", x: Math.round(X), y: Math.round(Y) });
const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
const stroke = (value) => ["keyDown", "keyUp"].map((type) => ({ type, value }));
const enterKey = "\uE007";

await obey({
  open: () => 0,
  visit: (_, url) => post("url", { url }),
  reload: () => post("refresh"),
  run: (_, source, argument) => post("execute/sync", { script: `return (${source})(arguments[0])`, args: [argument] }),
  tap: (_, at) => mouse(to(at), down, up),
  hold: (_, at) => mouse(to(at), down),
  letGo: () => mouse(up),
  enter: (_, line) => post("actions", { actions: [{ type: "key", id: "keys", actions: [...line, enterKey].flatMap(stroke) }] }),
});
await ask("DELETE", `/session/${sessionId}`);
process.exit();
