// this.x and this.y say where you are.
if (this.y > 15) {
  this.up();
}
