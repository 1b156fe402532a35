import { readFileSync } from "node:fs";
import { posix } from "node:path";
import js from "@eslint/js";
import { importX } from "eslint-plugin-import-x";
import globals from "globals";

const WORKERS = ["**/*worker.js"];
const NODE = ["**/*.node.js", "**/*.mjs", "eslint.config.js"];

// The one list of scripts that are older than these checks. Add nothing to it.
const { exclude } = JSON.parse(readFileSync(new URL("scripts/js-checks/page.json", import.meta.url), "utf8"));
const untyped = exclude.filter((path) => !path.includes("*")).map((path) => posix.join("scripts/js-checks", path));

export default [
  { ignores: [".*/", "dist/", ...untyped] },
  js.configs.recommended,
  {
    plugins: { "import-x": importX },
    rules: { "import-x/no-unresolved": ["error", { ignore: ["^[^.]"] }], "import-x/named": "error" },
  },
  { ignores: [...WORKERS, ...NODE], languageOptions: { globals: globals.browser } },
  { files: WORKERS, languageOptions: { globals: { ...globals.worker, ...globals.serviceworker } } },
  { files: NODE, languageOptions: { globals: globals.nodeBuiltin } },
];
