import { writeFileLink } from "../../../../src/shared/formats/link.ts";
import { ANY } from "../messages.ts";
import { TYPED, type Visitor } from "../visitor.ts";

const BOT = { kind: "bot", name: TYPED.bot, text: "this.pursue();\nconsole.log(this.x);\n" };

const key = (name: string) => `arena/workshop.${name}`;
const debug = (name: string) => `arena/play.debugPanel.${name}`;
const rival = (name: string) => `app.games.arena.bots.${name}`;

export async function workshop(visitor: Visitor): Promise<void> {
  const { arcade, page, say } = visitor;
  await visitor.visit("#/arena/lesson?level=1");
  await visitor.peek(key("lesson.solution"));
  for (const pane of ["reference", "code"]) {
    await visitor.press(key(`editor.${pane}`));
    await visitor.look(`a lesson's ${pane}`);
  }
  await visitor.open(new URL(writeFileLink("http://localhost/", "arena", BOT)).hash);
  await visitor.stop("a shared bot", ".cm-line");
  await visitor.press(key("shared.save"));
  await visitor.button(key("bots.test")).waitFor();
  await visitor.press(key("bots.tab"));
  await visitor.look("a bot's page");
  await visitor.visit("#/arena/bots");
  await visitor.peek("more about a bot", visitor.button(key("bots.more"), { name: ANY }));
  await visitor.visit("#/arena/edit?bot=ace", ".cm-line");
  for (const name of ["match", "drive", "league"]) await visitor.visit(`#/arena/${name}`);
  for (const id of ["Hunter", "Magpie", "Dodger", "Ace"]) await visitor.press(rival(id));
  await visitor.press(visitor.named(TYPED.bot));
  await visitor.press(visitor.tile(key("league.start")));
  await visitor.stop("a league's table", visitor.text(key("league.fixturesNote")));
  await visitor.peek("a bot's matches", visitor.named(`1 ${ANY}`));

  await arcade.play("#/arena/play?bots=hunter,dice&seed=7");
  // In some languages the round's Pause has the same name.
  const hold = page
    .locator(".debugger")
    .getByRole("button", { name: say(debug("hold")), exact: true });
  await visitor.press(hold);
  await visitor.look("the debugger's standings");
  await visitor.press(rival("Hunter"));
  await visitor.look("the debugger's log");
  await visitor.press(debug("views.fields"));
  await visitor.look("the debugger's fields");
  await arcade.play("#/arena/play?level=1");
  await hold.waitFor();
  for (const speed of [1, 2, 4]) {
    const name = `${say("round.viewer.speed")} ${say("round.viewer.times", { speed })}`;
    await visitor.press(visitor.named(name));
  }
  await visitor.stop("the result of a lesson", page.locator("dialog.result"));
}

export async function laterLessons(visitor: Visitor): Promise<void> {
  for (let level = 2; level <= 8; level++) await visitor.visit(`#/arena/lesson?level=${level}`);
  await visitor.peek(key("lesson.hint"));
  await visitor.press(key("editor.code"));
  await visitor.page.locator(".cm-content").fill("this.fire(");
  await visitor.stop(
    "a mistake in the code",
    visitor.text(key("editor.errorAt.line"), { line: 1 }),
  );
}
