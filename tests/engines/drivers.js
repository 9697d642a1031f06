// The same few moves in each engine: open, run, click, type, screenshot and close.
// Every call of an engine starts a browser with a clean profile.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import puppeteer from "puppeteer-core";

export const ENTER = "\uE007";

/** Repeats a step until it stops throwing, and returns its result. */
export async function eventually(step) {
  for (let tries = 300; ; tries--) {
    try {
      return await step();
    } catch (error) {
      if (tries === 0) throw error;
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
  }
}

function program(variable, name) {
  return process.env[variable] ?? execFileSync("which", [name], { encoding: "utf8" }).trim();
}

async function throughPuppeteer(options) {
  const defaultViewport = { width: 390, height: 844 };
  const browser = await puppeteer.launch({ ...options, defaultViewport, timeout: 120_000 });
  const page = (await browser.pages())[0];
  return {
    open: (address) => page.goto(address),
    reload: () => page.reload(),
    run: (script, ...given) => page.evaluate(script, ...given),
    click: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text.replaceAll(ENTER, "\n")),
    screenshot: async () => Buffer.from(await page.screenshot({ captureBeyondViewport: false })),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function throughWebDriver(executable) {
  const port = await freePort();
  const server = spawn(executable, [`--port=${port}`], { stdio: "ignore" });
  let base = `http://127.0.0.1:${port}`;
  async function call(method, path, body) {
    const response = await fetch(base + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  const act = (type, actions) =>
    call("POST", "/actions", { actions: [{ type, id: type, actions }] });

  try {
    await eventually(() => call("GET", "/status"));
    base += `/session/${(await call("POST", "/session", { capabilities: {} })).sessionId}`;
  } catch (error) {
    server.kill();
    throw error;
  }
  return {
    open: (url) => call("POST", "/url", { url }),
    reload: () => call("POST", "/refresh", {}),
    run: (script, ...args) =>
      call("POST", "/execute/sync", { script: `return (${script})(...arguments)`, args }),
    click: (x, y) =>
      act("pointer", [
        { type: "pointerMove", x, y },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ]),
    type: (text) =>
      act(
        "key",
        [...text].flatMap((value) => [
          { type: "keyDown", value },
          { type: "keyUp", value },
        ]),
      ),
    screenshot: async () => Buffer.from(await call("GET", "/screenshot"), "base64"),
    close: () => call("DELETE", "").finally(() => server.kill()),
  };
}

export const engines = {
  Chromium: () =>
    throughPuppeteer({
      executablePath: program("CHROMIUM", "chromium"),
      args: ["--enable-unsafe-swiftshader", "--no-sandbox"],
    }),
  // Without a window, Firefox has no WebGL.
  Firefox: () =>
    throughPuppeteer({
      browser: "firefox",
      executablePath: program("FIREFOX", "firefox-esr"),
      headless: false,
    }),
  WebKit: () => throughWebDriver(program("WEBKIT_DRIVER", "WebKitWebDriver")),
};
