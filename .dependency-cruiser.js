/**
 * What may import what, checked on resolved paths by `npm run lint`. Type-only, JSDoc and dynamic
 * imports count. The hosts' loaders find games by a glob or a template, which names no one file.
 *
 * dependency-cruiser parses with the `typescript` package, whose version 7 has no JavaScript API.
 * So package.json installs version 6 under that name, and version 7, which is `tsc`, beside it.
 */

const anyOf = (...patterns) => `(?:${patterns.join("|")})`;
const engine = (...folders) => `^src/${anyOf(...folders)}/`;

const REGISTRY = "^src/games/(?:registry|modes|levels)\\.ts$";
const GAME_LIST = "^src/games/index\\.ts$";
const WORKER_API = "^src/worker/simulation\\.ts$";
const WORKER_CONTRACTS = "^src/worker/core/(?:definition|random|time)\\.ts$";

/** Besides its own folder. */
const ENGINE = {
  shared: [],
  worker: [engine("shared"), REGISTRY],
  main: [engine("shared"), REGISTRY, WORKER_API],
  ui: [engine("shared", "main"), REGISTRY],
  server: [engine("shared")],
  cli: [engine("shared", "worker", "server"), REGISTRY],
};

/**
 * Besides `shared`, its own folder, and its game's `info.ts` and `model`. "other" stands for any
 * folder of a game that has no row here.
 */
const GAME = {
  "info.ts": { own: [], engine: [] },
  model: { own: [], engine: [] },
  rules: { own: [], engine: [WORKER_CONTRACTS] },
  text: { own: [], engine: [] },
  view: { own: ["other"], engine: [engine("main")] },
  ui: { own: ["text", "view", "editor", "other"], engine: [engine("main", "ui"), REGISTRY] },
  editor: { own: ["text", "view", "ui", "other"], engine: [engine("main", "ui"), REGISTRY] },
  cli: { own: ["text", "rules", "other"], engine: [engine("worker", "cli"), REGISTRY] },
  other: { own: [], engine: [engine("main")] },
};

/** Matches the name of a part, as a whole path segment. */
function part(name) {
  const named = Object.keys(GAME).filter((key) => key !== "other");
  const pattern = name === "other" ? `(?!${anyOf(...named.map(part))})[^/]+` : name;
  return `${pattern}(?=/|$)`;
}

const inAnyGame = (...parts) => `^src/games/[^/]+/${anyOf(...parts.map(part))}`;
const NODE_CODE = [engine("cli", "server"), inAnyGame("cli")];

const forbid = (name, from, to) => ({ name, severity: "error", from, to });

/** Of the project's code, files that match `from` import only what is `allowed`. */
const only = (name, from, allowed) =>
  forbid(name, { path: from }, { path: "^(?:src|tests|tools)/", pathNot: allowed });

const engineRules = Object.entries(ENGINE).map(([folder, allowed]) =>
  only(`imports-of-${folder}`, engine(folder), [engine(folder), ...allowed]),
);

// $1 is the importing file's game, and $2 its part.
const gameRules = Object.entries(GAME).map(([name, allowed]) =>
  only(`imports-of-game-${name}`, `^src/games/([^/]+)/(${part(name)})`, [
    engine("shared"),
    "^src/games/$1/$2/",
    `^src/games/$1/${anyOf(...["info.ts", "model", ...allowed.own].map(part))}`,
    ...allowed.engine,
  ]),
);

/** @type {import("dependency-cruiser").IConfiguration} */
export default {
  forbidden: [
    ...engineRules,
    ...gameRules,
    only("imports-of-game-list", GAME_LIST, [inAnyGame("info.ts")]),
    only("imports-of-registry", REGISTRY, [engine("shared"), REGISTRY, GAME_LIST]),
    forbid(
      "folder-has-no-import-rule",
      {
        path: "^src/",
        pathNot: [engine(...Object.keys(ENGINE)), "^src/games/[^/]+/", REGISTRY, GAME_LIST],
      },
      {},
    ),
    forbid("no-cycles", {}, { circular: true }),
    forbid(
      "only-types-of-worker-api",
      { path: engine("main") },
      { path: WORKER_API, dependencyTypesNot: ["type-only", "type-import"] },
    ),
    // Saved states outlive a change of wording only if the simulation holds none.
    forbid(
      "no-text-in-simulation",
      {
        path: [engine("shared", "worker"), REGISTRY, inAnyGame("info.ts", "model", "rules")],
        pathNot: engine("shared/text"),
      },
      { path: engine("shared/text") },
    ),
    forbid(
      "no-browser-code-in-cli",
      { path: NODE_CODE },
      { path: engine("main", "ui"), reachable: true },
    ),
    forbid("node-only-in-cli", { pathNot: NODE_CODE }, { dependencyTypes: ["core"] }),
    forbid(
      "kaboom-only-in-stage",
      { pathNot: "^src/main/render/stage\\.ts$" },
      { path: "node_modules/kaboom/" },
    ),
    // No other rule can judge an unresolved import. Assets may not be built yet, and only Vite
    // resolves a package's file with `?url`.
    forbid("unresolved", {}, { couldNotResolve: true, pathNot: ["/generated/", "^[^.].*\\?url"] }),
  ],
  options: {
    parser: "tsc",
    tsPreCompilationDeps: true,
    detectJSDocImports: true,
    doNotFollow: { path: "^(?!src/)" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "default"] },
  },
};
