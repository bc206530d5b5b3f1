// Dodger plays like Magpie, but first it looks for shells coming its way, and jumps aside.
const middle = { x: this.x + 2.5, y: this.y + 2.5 };

// The way out of a shell's path, or nothing if it will miss.
const sidestep = (shell) => {
  const [dx, dy] = shell.vector;
  const ahead = (middle.x - shell.x) * dx + (middle.y - shell.y) * dy;
  const aside = dx === 0 ? middle.x - shell.x : middle.y - shell.y;
  if (shell.shooter === this.id || ahead < 0 || Math.abs(aside) > 3.5) return undefined;
  if (dx === 0) return aside > 0 ? "right" : "left";
  return aside > 0 ? "down" : "up";
};

const way = this.frame.shells.map(sidestep).find(Boolean);
const [prize] = this.frame.powerups;
const gapTo = (thing) => Math.min(Math.abs(thing.x - this.x), Math.abs(thing.y - this.y));
const [target] = this.frame.players.sort((a, b) => gapTo(a) - gapTo(b));

this.pursue(target);
if (way && this.immortal < 3) {
  this.move(way);
} else if (this.locked() && !target.immortal && this.armed > 10) {
  this.fire();
} else if (prize) {
  const across = prize.x - this.x;
  const down = prize.y - this.y;
  if (Math.abs(across) > Math.abs(down)) this.move(across > 0 ? "right" : "left");
  else this.move(down > 0 ? "down" : "up");
  if (Math.max(Math.abs(across), Math.abs(down)) > 15 && this.stamina >= 10) this.nitro();
}
