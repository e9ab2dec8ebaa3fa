// The archive's IndexedDB database, whose version is that of its format. docs/archive.md describes the stores.
import { message, Refusal } from "../../base/api/client";

const NAME = "zerna-archive";
const VERSION = 1;
const STORES = ["meta", "segments", "records", "positions"] as const;

export type Stores = Record<(typeof STORES)[number], IDBObjectStore>;

export const answerTo = <T>(request: IDBRequest): Promise<T> =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

let connection: Promise<IDBDatabase> | undefined;

async function connect(): Promise<IDBDatabase> {
  try {
    const request = indexedDB.open(NAME, VERSION);
    request.onupgradeneeded = () => {
      for (const name of STORES) request.result.createObjectStore(name);
    };
    const database = await answerTo<IDBDatabase>(request);
    // The user has cleared the site's data, or a newer Zerna in another tab wants to upgrade it.
    database.onclose = database.onversionchange = () => {
      database.close();
      connection = undefined;
    };
    return database;
  } catch (error) {
    const isNewer = error instanceof DOMException && error.name === "VersionError";
    throw new Refusal(message(isNewer ? "storage-newer" : "archive-refused"));
  }
}

/** Does all of `work` or none of it. `work` may wait for nothing but its own requests. */
export async function transact<T>(mode: IDBTransactionMode, work: (stores: Stores) => Promise<T>): Promise<T> {
  connection ??= connect();
  const database = await connection.catch((error) => {
    connection = undefined;
    throw error;
  });
  const transaction = database.transaction(STORES, mode);
  // Only a write has to be seen to its end.
  const ended =
    mode === "readwrite" &&
    new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
  const stores = Object.fromEntries(STORES.map((name) => [name, transaction.objectStore(name)])) as Stores;
  try {
    return (await Promise.all([work(stores), ended]))[0];
  } catch (error) {
    try {
      transaction.abort();
    } catch {
      // It has ended already.
    }
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    throw isFull ? new Refusal(message("archive-full")) : error;
  }
}
