import type { ComponentChildren } from "preact";

/** One row of a result's table. */
export function Figure(props: { picture: ComponentChildren; name: string; value: string }) {
  return (
    <tr>
      <th scope="row">
        {props.picture}
        {props.name}
      </th>
      <td>{props.value}</td>
    </tr>
  );
}
