// Magpie cannot leave the power-up alone. It shoots back on the way there, and then it hunts.
const [prize] = this.frame.powerups;
const gapTo = (thing) => Math.min(Math.abs(thing.x - this.x), Math.abs(thing.y - this.y));
const [target] = this.frame.players.sort((a, b) => gapTo(a) - gapTo(b));

this.pursue(target);
if (this.locked() && !target.immortal && this.armed > 10) {
  this.fire();
} else if (prize) {
  const across = prize.x - this.x;
  const down = prize.y - this.y;
  if (Math.abs(across) > Math.abs(down)) this.move(across > 0 ? "right" : "left");
  else this.move(down > 0 ? "down" : "up");
  if (Math.max(Math.abs(across), Math.abs(down)) > 15 && this.stamina >= 10) this.nitro();
}
