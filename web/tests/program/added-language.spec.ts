import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, slowSuite, test } from "../support/fixtures";
import { button, radio } from "../support/game";

const web = fileURLToPath(new URL("../..", import.meta.url));

/** `qaa` is a code for private use. Nunito's Vietnamese file stands in for a font of its own, which alone has ơ. */
const madeUp = {
  "language.ftl": "language-name = Qơrish\nlanguage-nunito = cyrillic-ext",
  "page.ftl": "home-play = Qơ Ә\nhome-learn = Q { $unknown }\nui-rules = {",
  "guide.ftl": "guide-sow = Qơ sow",
  "own.woff2": readFileSync(
    join(web, "node_modules/@fontsource-variable/nunito/files/nunito-vietnamese-wght-normal.woff2"),
  ),
};

test.use({ locale: "qaa-GE" });

test(
  "a new folder is a language with its own name and fonts, and English for what it lacks",
  slowSuite,
  async ({ page }, info) => {
    const [locales, dist] = [info.outputPath("locales"), info.outputPath("dist")];
    for (const code of ["en", "uk", "ru"])
      cpSync(join(web, "../locales", code), join(locales, code), { recursive: true });
    mkdirSync(join(locales, "qaa"));
    for (const [name, content] of Object.entries(madeUp)) writeFileSync(join(locales, "qaa", name), content);
    const run = (program: string, ...args: string[]) =>
      execFileSync(program, args, { cwd: web, env: { ...process.env, ZERNA_LOCALES: locales }, encoding: "utf8" });

    const missing = run("../scripts/missing-strings").split("\n");
    const lacks = ["page.ftl: ui-back", "page.ftl: ui-rules", "guide.ftl: guide-sow.title", "games.ftl: game-kalah"];
    expect(missing).toEqual(expect.arrayContaining(lacks.map((line) => `qaa/${line}`)));
    expect(missing).toEqual(expect.arrayContaining(["en: 0 missing", "uk: 0 missing", "ru: 0 missing"]));
    expect(missing.filter((line) => /: (home-play|guide-sow)$/.test(line))).toEqual([]);

    run(process.execPath, "node_modules/vite/bin/vite.js", "build", "--outDir", dist, "--logLevel", "error");
    const fetched = new Set<string>();
    await page.route(
      ({ pathname }) => !pathname.startsWith("/api/"),
      (route) => {
        const path = join(dist, new URL(route.request().url()).pathname.slice(1) || "index.html");
        fetched.add(path);
        return route.fulfill({ path });
      },
    );

    await page.goto("");
    await expect(page.locator("html")).toHaveAttribute("lang", "qaa");
    await expect(button(page, "Qơ Ә")).toBeVisible();
    await expect(page.getByRole("link", { name: "Learn" })).toBeVisible();
    const loadedFonts = () =>
      [...document.fonts].filter(({ status }) => status === "loaded").map(({ family }) => family);
    // Nunito's Latin, and its Cyrillic extension for Ә.
    await expect.poll(async () => (await page.evaluate(loadedFonts)).sort()).toEqual(["Nunito", "Nunito", "zerna-qaa"]);

    await page.goto("#/rules/kalah");
    await expect(page.locator("section", { hasText: "Qơ sow" }).getByRole("heading")).toHaveText("Sowing");

    await page.goto("#/");
    await button(page, "Settings").click();
    await expect(radio(page, "Qơrish")).toBeChecked();
    await radio(page, "Українська").click();
    await expect(page.locator("html")).toHaveAttribute("lang", "uk");

    // A complete language fetches neither English nor another's font.
    fetched.clear();
    await page.reload();
    await expect(button(page, "Грати")).toBeVisible();
    const assets = readdirSync(join(dist, "assets")).map((name) => join(dist, "assets", name));
    const foreign = assets.filter(
      (path) => /own-.*woff2$/.test(path) || readFileSync(path).includes("home-play = Play"),
    );
    expect(foreign.map((path) => fetched.has(path))).toEqual([false, false]);
  },
);
