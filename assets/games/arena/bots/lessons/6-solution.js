const prize = this.frame.powerups[0];

if (this.powerups["2gisDamage"]) {
  this.pursue();
  if (this.locked() && !this.enemy.immortal) this.fire();
} else {
  // The power-up always returns to the middle, so wait there for it.
  const goal = prize || { x: 47, y: 57 };
  if (goal.x - this.x > 1) this.right();
  else if (goal.x - this.x < -1) this.left();
  else if (goal.y - this.y > 1) this.down();
  else if (goal.y - this.y < -1) this.up();
}
