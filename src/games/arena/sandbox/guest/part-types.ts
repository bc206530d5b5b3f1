/** What the guest's parts return, for the parts that are handed them. */

export type Senses = ReturnType<typeof import("./senses.js").default>;
export type Steering = ReturnType<typeof import("./steering.js").default>;
export type Brief = ReturnType<typeof import("./brief.js").default>;
