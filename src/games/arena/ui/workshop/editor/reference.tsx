import { Button } from "../../../../../ui/parts/button.tsx";
import { Section } from "../../../../../ui/parts/page.tsx";
import { API, type ApiGroup, signatureOf } from "../../../model/api.ts";
import { referenceText } from "../../../text/index.ts";
import { explain } from "./explain.ts";
import { Code, Prose } from "./listing.tsx";

/** The groups that a bot reaches by a fixed path. */
const PATHS: Partial<Record<ApiGroup, string>> = {
  calls: "this.",
  fields: "this.",
  frame: "this.frame.",
};

function exampleOf(group: ApiGroup, name: string): string {
  if (group !== "calls") return name;
  if (name === "locked") return `${name}()`;
  return name === "move" ? 'move("up");' : `${name}();`;
}

export function Reference({ onInsert }: { onInsert(code: string): void }) {
  return (Object.keys(API) as ApiGroup[]).map((group) => (
    <Section key={group} title={referenceText.groups[group].title}>
      <Prose words={referenceText.groups[group].note} />
      <ul class="reference">
        {API[group].map((name) => {
          const { brief, more = "" } = explain(group, name);
          const path = PATHS[group] ?? "";
          const example = path + exampleOf(group, name);
          return (
            <li key={name}>
              <div>
                <Code code={path + signatureOf(group, name)} />
                <small>
                  <Prose words={referenceText.explanation({ brief, more })} />
                </small>
              </div>
              {path && (
                <Button
                  icon="plus"
                  label={referenceText.insert({ code: example })}
                  onPress={() => onInsert(example)}
                />
              )}
            </li>
          );
        })}
      </ul>
    </Section>
  ));
}
