if (this.enemy && this.x < this.enemy.x) {
  this.right();
} else {
  this.up();
  this.fire();
}
