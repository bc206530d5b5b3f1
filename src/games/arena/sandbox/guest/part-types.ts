/** What the guest's parts return, for the parts that are handed them. */

export type Sensors = ReturnType<typeof import("./sensors.js").default>;
export type Steering = ReturnType<typeof import("./steering.js").default>;
export type Format = ReturnType<typeof import("./format.js").default>;
