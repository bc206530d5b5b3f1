/**
 * Shapes in three dimensions, for things seen at an angle. x runs right, y up and z towards the
 * viewer. Angles are in degrees.
 */

export type Vector = readonly [x: number, y: number, z: number];

/** The distance from a point to the surface, negative inside. It may fall short, never over. */
export type Solid = (x: number, y: number, z: number) => number;

/** Rounds the edge where surfaces at these distances meet. */
function corner(first: number, second: number, third: number, rounding: number): number {
  const outside = Math.sqrt(
    Math.max(first + rounding, 0) ** 2 +
      Math.max(second + rounding, 0) ** 2 +
      Math.max(third + rounding, 0) ** 2,
  );
  return outside + Math.min(Math.max(first, second, third), -rounding);
}

/** `reach` is half the size along each axis. Rounded edges catch the light. */
export function box(centre: Vector, reach: Vector, rounding = 0): Solid {
  return (x, y, z) =>
    corner(
      Math.abs(x - centre[0]) - reach[0],
      Math.abs(y - centre[1]) - reach[1],
      Math.abs(z - centre[2]) - reach[2],
      rounding,
    );
}

export function ball(centre: Vector, radius: number): Solid {
  return box(centre, [radius, radius, radius], radius);
}

/** A cylinder that extends `reach` each way along an axis. */
export function cylinder(
  axis: "x" | "y" | "z",
  centre: Vector,
  radius: number,
  reach: number,
  rounding = 0,
): Solid {
  return (x, y, z) => {
    const right = x - centre[0];
    const up = y - centre[1];
    const near = z - centre[2];
    const along = axis === "x" ? right : axis === "y" ? up : near;
    const out = Math.sqrt(Math.max(0, right ** 2 + up ** 2 + near ** 2 - along ** 2));
    return corner(out - radius, Math.abs(along) - reach, -Infinity, rounding);
  };
}

/** Slices away everything on the `facing` side of the plane through a point. */
export function slice(solid: Solid, through: Vector, facing: Vector, rounding = 0): Solid {
  const length = Math.hypot(...facing);
  return (x, y, z) => {
    const height =
      (x - through[0]) * facing[0] + (y - through[1]) * facing[1] + (z - through[2]) * facing[2];
    const distance = solid(x, y, z);
    const closeness = Math.max(0, rounding - Math.abs(distance - height / length));
    return Math.max(distance, height / length) + closeness ** 2 / (4 * rounding || 1);
  };
}

export function hollow(solid: Solid, hole: Solid): Solid {
  return (x, y, z) => Math.max(solid(x, y, z), -hole(x, y, z));
}

/** Repeats a solid with positive z on the far side. */
export function bothSides(solid: Solid): Solid {
  return (x, y, z) => solid(x, y, Math.abs(z));
}

/** Turns a pair of coordinates anticlockwise. */
export function swing(first: number, second: number, degrees: number): [number, number] {
  const sine = Math.sin((degrees * Math.PI) / 180);
  const cosine = Math.cos((degrees * Math.PI) / 180);
  return [first * cosine - second * sine, first * sine + second * cosine];
}

/** Lifts the right-hand end of a solid by turning it about a pivot. */
export function raise(solid: Solid, pivot: Vector, degrees: number): Solid {
  const [cosine, sine] = swing(1, 0, degrees);
  return (x, y, z) => {
    const right = x - pivot[0];
    const up = y - pivot[1];
    return solid(pivot[0] + right * cosine + up * sine, pivot[1] - right * sine + up * cosine, z);
  };
}
