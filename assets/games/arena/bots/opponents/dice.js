// Dice picks a direction by chance each tick, and always fires.
const ways = ["left", "up", "right", "down"];
const roll = Math.random() * ways.length;
const pick = Math.floor(roll);
this.move(ways[pick]);
this.fire();
