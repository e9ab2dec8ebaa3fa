import type { Page } from "@playwright/test";
import { expect } from "./fixtures";

export const report = (page: Page) => page.getByRole("region", { name: "Import a file" });
export const total = (page: Page) => page.locator(".total b");

export async function chooseFile(page: Page, name: string, content: string | Buffer): Promise<void> {
  await page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
}

export const expectCounts = (page: Page, added: number, known: number, faulty: number) =>
  expect(report(page).getByRole("status")).toHaveText(
    `Added: ${added.toLocaleString("en")}. Already in the archive: ${known.toLocaleString("en")}. Faulty and skipped: ${faulty}.`,
  );

/** How many entries each of the database's stores has, besides its list of imports. */
export const storedEntries = (page: Page) =>
  page.evaluate(async () => {
    const answer = (request: IDBRequest) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = (await answer(indexedDB.open("zerna-archive"))) as IDBDatabase;
    const count = (name: string) => answer(database.transaction(name).objectStore(name).count());
    return Promise.all(["segments", "records", "positions"].map(count)).finally(() => database.close());
  });
