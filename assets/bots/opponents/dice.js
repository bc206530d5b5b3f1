// Dice picks a direction by chance each tick, and always fires.
const directions = ["left", "up", "right", "down"];
this.move(directions[Math.floor(Math.random() * directions.length)]);
this.fire();
