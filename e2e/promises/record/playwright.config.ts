import { defineConfig } from "@playwright/test";

export default defineConfig({ timeout: 120_000, workers: 1, reporter: "list", outputDir: "../../test-results" });
