import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";
import { travel } from "./vite.travel";

export default defineConfig(({ mode }) => ({
  base: "./",
  plugins: [svelte(), mode === "travel" && travel()],
  envPrefix: "ZERNA_DOWNLOAD_",
  // Nothing is inlined as a data: address, so the content security policy can stay strict.
  build: { assetsInlineLimit: 0, target: "es2020", cssTarget: "safari15" },
  server: {
    fs: { allow: [".", "../locales"] },
    proxy: { "/api": { target: process.env.ZERNA_URL ?? "http://127.0.0.1:4848" } },
  },
}));
