import { CompletionContext } from "@codemirror/autocomplete";
import { javascript } from "@codemirror/lang-javascript";
import { EditorState } from "@codemirror/state";
import { expect, test } from "vitest";
import { API } from "../../../../src/games/arena/model/api.ts";
import { EntityType } from "../../../../src/games/arena/model/snapshot.ts";
import { completeApi } from "../../../../src/games/arena/ui/workshop/editor/completion.ts";
import { scene, value } from "../sandbox/stage.ts";

function suggestions(doc) {
  const state = EditorState.create({ doc, extensions: javascript() });
  return completeApi(new CompletionContext(state, doc.length, false))?.options ?? [];
}

const labels = (doc) => suggestions(doc).map(({ label }) => label);

test.each([
  ["this.", [...API.calls, ...API.fields]],
  ["if (tank.lo", [...API.calls, ...API.fields]],
  ["this.frame.", API.frame],
  ["map.", API.frame],
  ["this.map.", ["size"]],
  ["this.enemy?.", API.player],
  ["this.frame.players[0].", API.player],
  ["for (const shell of map.shells) shell.", API.shell],
  ["this.frame.powerups[0].", API.powerUp],
  ['this.move("', ["up", "right", "down", "left"]],
  ["// this.", []],
  ['console.log("this.', []],
  ["const fi", []],
  ["1.", []],
  ["unheardOf.", []],
])("after %s it suggests what can follow", (doc, expected) => {
  expect(labels(doc)).toEqual(expected);
});

test("a bot's own fields are suggested once each", () => {
  const doc = "this.plan ??= 1; this.plan = 2; this.x = 3; if (this.other === 1) this.";
  expect(labels(doc)).toEqual([...API.calls, ...API.fields, "plan"]);
});

test("a bare order is completed with its this", () => {
  expect(suggestions("fi").find(({ label }) => label === "fire")?.apply).toBe("this.fire()");
});

const { shell, powerUp } = EntityType;
const BUSY = scene({}, { x: 20 }, { type: shell, tank: 0 }, { type: powerUp, power: 50 });

test.each([
  ["calls", "Object.getPrototypeOf(this)"],
  ["fields", "this"],
  ["frame", "this.frame"],
  ["player", "this.enemy"],
  ["shell", "this.frame.shells[0]"],
  ["powerUp", "this.frame.powerups[0]"],
])("the reference's %s are exactly those that the sandbox gives", async (group, owner) => {
  const names = await value(`Object.keys(${owner}).filter((name) => name !== "_")`, BUSY);
  expect(names.toSorted()).toEqual(API[group].toSorted());
});

test("every global in the reference is there", async () => {
  const kinds = await value(`[${API.globals.map((name) => `typeof ${name}`)}]`);
  expect(kinds).toHaveLength(API.globals.length);
  expect(kinds).not.toContain("undefined");
});
