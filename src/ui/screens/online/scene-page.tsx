import "./scene-page.css";
import type { ComponentChildren } from "preact";
import { Scene, type SceneProps } from "../../parts/figurines.tsx";
import { Page } from "../../parts/page.tsx";

interface ScenePageProps {
  title: string;
  scene: SceneProps;
  sentence: string;
  children?: ComponentChildren;
}

/** A picture, one sentence, and the ways onward. */
export function ScenePage({ title, scene, sentence, children }: ScenePageProps) {
  return (
    <Page title={title}>
      <div class="scene-page">
        <Scene {...scene} />
        <div class="stack">
          <p class="sentence" role="status">
            {sentence}
          </p>
          {children}
        </div>
      </div>
    </Page>
  );
}
