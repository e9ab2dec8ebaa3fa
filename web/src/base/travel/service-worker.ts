// Keeps one build of the site, whole. A newer build is fetched beside it, and takes over only once every
// tab of this one is closed: so no game is interrupted, and no screen is ever missing from a page that is open.
import { download } from "../download";
import { hasSimd } from "./simd";

/** Filled in by `vite.travel.ts`. Paths are relative to the site's folder. */
export interface Build {
  version: string;
  /** The script that this build's index.html names. */
  entry: string;
  /** Each file, with the digest that it must have. The few outside assets/, which hosts like to rewrite, have none. */
  files: Record<string, string>;
}

/** Pages hear "saving" of each file that arrives. One of the others answers any message. */
export type CacheState = "saving" | "ready" | "incomplete";

declare const BUILD: Build;

// TypeScript's own types for workers cannot share a project with those for pages.
interface ExtendableEvent {
  waitUntil(work: Promise<unknown>): void;
}
interface Client {
  postMessage(state: CacheState): void;
}
interface Events {
  install: ExtendableEvent;
  activate: ExtendableEvent;
  message: ExtendableEvent & { source: Client | null };
  fetch: { request: Request; respondWith(response: Promise<Response>): void };
}
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(options: { includeUncontrolled: true }): Promise<Client[]> };
  addEventListener<Name extends keyof Events>(name: Name, listener: (event: Events[Name]) => void): void;
};

const { scope } = self.registration;
const PAGE = "index.html";
/** Other copies of the site may share the origin, and with it the list of caches. */
const PREFIX = `zerna ${scope} `;
const CACHE = PREFIX + BUILD.version;
const files = Object.keys(BUILD.files).filter((file) => !(/plain-patch-.{8}\.bin$/.test(file) && hasSimd()));

/** A browser opens six connections to a host, and the page needs some of them. */
const DOWNLOADS_AT_ONCE = 4;

async function digestOf(body: Blob): Promise<string> {
  return btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", await body.arrayBuffer()))));
}

/** A host in the middle of an upload may answer with part of a file, or an older one. */
async function downloadChecked(file: string): Promise<Response> {
  // Not `fetch`'s own `integrity`, with which a slow download cannot be told from a dead one.
  const body = await download(scope + file, "no-cache");
  const digest = BUILD.files[file];
  const isRight =
    file === PAGE ? (await body.text()).includes(BUILD.entry) : !digest || digest === (await digestOf(body));
  if (!isRight) throw new Error(`${file} is not of this build`);
  for (const page of await self.clients.matchAll({ includeUncontrolled: true })) page.postMessage("saving");
  // A copy, since a response that was redirected cannot open a page.
  return new Response(body, { headers: { "content-type": body.type } });
}

/** Stores what is missing: everything at first, and later whatever a failure left out or was cleared away. */
async function fillCache(): Promise<void> {
  const cache = await caches.open(CACHE);
  const queue = [...files];
  const storeQueued = async () => {
    for (let file = queue.pop(); file; file = queue.pop()) {
      if (await cache.match(scope + file)) continue;
      // A file in assets/ is named for its contents, so an earlier build's serves.
      const earlier = file.startsWith("assets/") ? await caches.match(scope + file) : undefined;
      await cache.put(scope + file, earlier ?? (await downloadChecked(file)));
    }
  };
  const downloads = Array.from({ length: DOWNLOADS_AT_ONCE }, storeQueued);
  // One failure must not end the worker while other files are still arriving.
  await Promise.allSettled(downloads);
  await Promise.all(downloads);
}

async function activate(): Promise<void> {
  const names = await caches.keys();
  // A still newer build may have a cache too; if so, the clearing is left to it.
  const { installing, waiting } = self.registration;
  const isOld = (name: string) => !installing && !waiting && name.startsWith(PREFIX) && name !== CACHE;
  await Promise.all(names.filter(isOld).map((name) => caches.delete(name)));
  await self.clients.claim();
}

self.addEventListener("install", (event) => event.waitUntil(fillCache()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));

/** A page that asks again joins the work that is under way. */
let filling: Promise<void> | undefined;

self.addEventListener("message", (event) => {
  const tell = (state: CacheState) => () => event.source?.postMessage(state);
  filling ??= fillCache().finally(() => (filling = undefined));
  event.waitUntil(filling.then(tell("ready"), tell("incomplete")));
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const file = request.url.slice(scope.length).replace(/[?#].*/, "") || PAGE;
  if (request.method !== "GET" || !request.url.startsWith(scope) || !files.includes(file)) return;
  const stored = caches.match(scope + file, { cacheName: CACHE }).catch(() => undefined);
  event.respondWith(stored.then((response) => response ?? fetch(request)));
});
