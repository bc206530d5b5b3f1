// Only kills made with the power-up count.
console.log(this.frame.powerups);

this.pursue();
if (this.locked()) this.fire();
