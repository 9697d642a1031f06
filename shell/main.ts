// Starts the app, or says plainly why it cannot.
import { load, send, start } from "./core.ts";
import { listenForInput } from "./input.ts";
import { followNavigation, openAddress } from "./navigation.ts";
import { workOffline } from "./offline.ts";
import { Message } from "./protocol.ts";
import { requests } from "./requests.ts";
import { followViewport, measureView } from "./viewport.ts";

const canvas = document.getElementById("canvas") as HTMLCanvasElement;
const splash = document.getElementById("splash") as HTMLElement;

function run(): void {
  measureView();
  if (!start()) {
    giveUp("Haul draws with WebGL, which this browser lacks or has switched off.");
    return;
  }
  openAddress();
  splash.remove();
  listenForInput();
  followViewport();
  followNavigation();
  window.addEventListener("storage", () => send(Message.storageChanged));
  // A page that comes back from the browser's cache has missed those events. It also starts with no
  // dialog, since that could be the referee's view.
  window.addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    send(Message.storageChanged);
    openAddress();
  });
  window.addEventListener("beforeprint", () => send(Message.print));
  // Phones take the context away when they switch apps. Cancelling the event asks for it back.
  canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
  canvas.addEventListener("webglcontextrestored", () => send(Message.contextRestored));
  void workOffline();
}

load(canvas, requests).then(run, () => giveUp());
