// Sentry walks its beat round the arena. It stops for any tank that comes into line,
// and fires one careful shell at a time.
const intruder = this.frame.players.find(
  (player) => Math.abs(player.x - this.x) < 2 || Math.abs(player.y - this.y) < 2,
);

if (intruder && this.armed === 30) {
  this.pursue(intruder);
  this.fire();
} else if (!intruder) {
  if (this.y <= 8 && this.x < 87) this.right();
  else if (this.x >= 87 && this.y < 107) this.down();
  else if (this.x > 8 && this.y >= 107) this.left();
  else this.up();
}
