if (this.x < 80 && this.y > 15) {
  this.up();
} else if (this.x < 80) {
  this.right();
} else {
  this.down();
}
