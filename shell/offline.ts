// The service worker. A new version waits until every tab has closed, or until the player asks.
import { type Request, send } from "./core.ts";
import { Message } from "./protocol.ts";

/** None over plain http, nor in some private windows. */
let registered: Promise<ServiceWorkerRegistration | undefined> = Promise.resolve(undefined);
let waiting = false;

/** Another tab has taken an update, so this page is older than the stored app. */
let replaced = false;

/** Resolves to the newer version, once it has been fetched whole. */
function fetched(registration: ServiceWorkerRegistration): Promise<ServiceWorker | null> {
  const { installing } = registration;
  if (!installing) return Promise.resolve(registration.waiting);
  return new Promise((resolve) => {
    installing.addEventListener("statechange", () => resolve(registration.waiting), { once: true });
  });
}

async function update(): Promise<void> {
  const registration = await registered;
  if (!registration?.active) return location.reload();
  send(Message.notice, 0, "Looking for the update…");
  const reached = await registration.update().then(
    () => true,
    () => false,
  );
  const worker = await fetched(registration);
  if (worker) {
    worker.addEventListener("statechange", () => worker.state === "activated" && location.reload());
    worker.postMessage({ type: "SKIP_WAITING" });
  } else if (replaced) {
    location.reload();
  } else {
    send(
      Message.alert,
      0,
      reached
        ? "This site has no newer version yet. Try again in ten minutes."
        : "The update could not be fetched. Try again when there is a connection.",
    );
  }
}

export async function workOffline(): Promise<void> {
  if (!("serviceWorker" in navigator)) return;
  let controlled = navigator.serviceWorker.controller !== null;
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    replaced = controlled;
    controlled = true;
  });
  registered = navigator.serviceWorker.register("sw.js").catch(() => undefined);
  const registration = await registered;
  if (!registration) return;
  const noteUpdate = async (): Promise<void> => {
    if (!controlled || !(await fetched(registration))) return;
    waiting = true;
    send(Message.draw);
  };
  registration.addEventListener("updatefound", noteUpdate);
  await noteUpdate();
}

export const offlineRequests: Record<string, Request> = {
  update: () => void update(),
  hasUpdate: () => waiting || replaced,
};
