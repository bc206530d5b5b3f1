import { Component, type ComponentType, type VNode } from "preact";

/** A component that renders again only when a prop has changed. Preact's own brings all of `compat`. */
export function memo<Props extends object>(render: (props: Props) => VNode): ComponentType<Props> {
  return class extends Component<Props> {
    override shouldComponentUpdate(next: Props): boolean {
      const keys = Object.keys({ ...this.props, ...next }) as (keyof Props)[];
      return keys.some((key) => next[key] !== this.props[key]);
    }

    render(): VNode {
      return render(this.props);
    }
  };
}
