import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, posix } from "node:path";
import { cruise, type ICruiseResult } from "dependency-cruiser";
import { expect, onTestFinished, test } from "vitest";
import config from "../../.dependency-cruiser.js";

const FORMS = {
  static: (path: string) => `import { x } from "${path}";`,
  "type-only": (path: string) => `import type { X } from "${path}";`,
  "inline type": (path: string) => `type Y = Partial<typeof import("${path}")>;`,
  "re-export": (path: string) => `export * from "${path}";`,
  dynamic: (path: string) => `const y = <a onClick={() => import("${path}")} />;`,
};

/** Writes a tree under src/ with these imports, each "from > to", and names the rules that it breaks. */
async function brokenRules(imports: string[], form = FORMS.static): Promise<string[]> {
  const baseDir = realpathSync(mkdtempSync(join(tmpdir(), "import-rules-")));
  onTestFinished(() => rmSync(baseDir, { recursive: true }));
  const append = (file: string, text: string) => {
    mkdirSync(dirname(join(baseDir, file)), { recursive: true });
    writeFileSync(join(baseDir, file), `${text}\n`, { flag: "a" });
  };
  append("node_modules/kaboom/index.js", "");
  for (const line of imports) {
    const [from = "", to = ""] = line.split(" > ");
    const isFile = to.includes("/");
    if (isFile) append(`src/${to}`, "");
    append(`src/${from}`, form(isFile ? `./${posix.relative(posix.dirname(from), to)}` : to));
  }
  const { output } = await cruise(
    ["src"],
    { ...config.options, baseDir, validate: true, ruleSet: { forbidden: config.forbidden } },
    { bustTheCache: true },
  );
  return (output as ICruiseResult).summary.violations.map(({ rule }) => rule.name);
}

test("a new game needs no change in the rules", async () => {
  const imports = [
    "ui/home.tsx > games/registry.ts",
    "games/registry.ts > games/index.ts",
    "games/index.ts > games/pong/info.ts",
    "games/pong/rules/step.ts > games/pong/model/setup.ts",
    "games/pong/rules/step.ts > worker/core/random.ts",
    "games/pong/ui/hud.tsx > games/pong/replays/list.ts",
    "games/pong/replays/list.ts > games/pong/replays/row.ts",
    "games/pong/cli/index.ts > node:fs",
    "main/render/stage.ts > kaboom",
    "cli/serve.ts > server/relay.ts",
    "server/relay.ts > node:http",
  ];
  expect(await brokenRules(imports)).toEqual([]);
});

test.each(Object.entries(FORMS))("a %s import of another game is refused", async (_, form) => {
  const imports = ["games/pong/ui/hud.tsx > games/pong2/ui/hud.tsx"];
  expect(await brokenRules(imports, form)).toEqual(["imports-of-game-ui"]);
});

test.each([
  ["imports-of-main", "main/a.ts > games/pong/info.ts"],
  ["imports-of-ui", "ui/a.ts > games/index.ts"],
  ["imports-of-shared", "shared/a.ts > games/registry.ts"],
  ["imports-of-server", "server/a.ts > games/registry.ts"],
  ["imports-of-main", "main/a.ts > server/relay.ts"],
  ["imports-of-game-list", "games/index.ts > games/pong/rules/index.ts"],
  ["imports-of-registry", "games/modes.ts > games/pong/info.ts"],
  ["imports-of-game-model", "games/pong/model/a.ts > games/pong/text/index.ts"],
  ["imports-of-game-view", "games/pong/view/a.ts > games/pong/rules/step.ts"],
  ["imports-of-game-other", "games/pong/viewer/a.ts > games/golf/viewer/a.ts"],
  ["folder-has-no-import-rule", "extra/a.ts > games/pong/info.ts"],
  ["no-cycles", "ui/a.ts > ui/b.ts", "ui/b.ts > ui/a.ts"],
  ["only-types-of-worker-api", "main/a.ts > worker/simulation.ts"],
  ["no-text-in-simulation", "games/pong/rules/a.ts > shared/text/catalogue.ts"],
  [
    "no-browser-code-in-cli",
    "games/pong/cli/a.ts > games/pong/host/a.ts",
    "games/pong/host/a.ts > main/a.ts",
  ],
  ["node-only-in-cli", "worker/a.ts > node:fs"],
  ["kaboom-only-in-stage", "games/pong/view/a.ts > kaboom"],
  ["unresolved", "ui/a.ts > missing"],
])("%s refuses %s", async (rule, ...imports) => {
  expect(await brokenRules(imports)).toEqual([rule]);
});
