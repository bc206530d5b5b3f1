// Hunter fires the moment that it is in line, from however far. One step back out is enough.
const shell = this.frame.shells.find((one) => {
  const aside = one.vector[0] === 0 ? this.x + 2.5 - one.x : this.y + 2.5 - one.y;
  return Math.abs(aside) < 3.5;
});

if (shell && shell.vector[0] === 0) this.move(this.x + 2.5 > shell.x ? "right" : "left");
else if (shell) this.move(this.y + 2.5 > shell.y ? "down" : "up");
