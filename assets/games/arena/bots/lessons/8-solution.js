const middle = { x: this.x + 2.5, y: this.y + 2.5 };
const [prize] = this.frame.powerups;

// Go for whoever is nearly in line, weak, and not immortal.
const trouble = (player) =>
  Math.min(Math.abs(player.x - this.x), Math.abs(player.y - this.y)) +
  player.health / 10 +
  player.immortal;
const [target] = this.frame.players.sort((a, b) => trouble(a) - trouble(b));

const threat = this.frame.shells.find(({ x, y, vector: [dx, dy], shooter }) => {
  const ahead = (middle.x - x) * dx + (middle.y - y) * dy;
  const aside = dx === 0 ? middle.x - x : middle.y - y;
  return shooter !== this.id && ahead > 0 && Math.abs(aside) < 3.5;
});

this.pursue(target);
if (threat && threat.vector[0] === 0) {
  this.move(middle.x > threat.x ? "right" : "left");
} else if (threat) {
  this.move(middle.y > threat.y ? "down" : "up");
} else if (this.locked() && !target.immortal && this.armed > 10) {
  this.fire();
} else if (prize) {
  if (Math.abs(prize.x - this.x) > 3) this.move(prize.x > this.x ? "right" : "left");
  else this.move(prize.y > this.y ? "down" : "up");
  if (Math.abs(prize.x - this.x) + Math.abs(prize.y - this.y) > 15 && this.stamina >= 10)
    this.nitro();
} else if (target && this.armed <= 10) {
  // With nothing to fire, keep out of line.
  if (Math.abs(target.x - this.x) < Math.abs(target.y - this.y))
    this.move(this.x > target.x ? "right" : "left");
  else this.move(this.y > target.y ? "down" : "up");
}
