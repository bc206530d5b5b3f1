if (this.y < 18) this.isReturning = true;

if (this.isReturning) this.down();
else this.up();

// Three bursts in a row go much further than three apart, and the turn needs none.
this.tick = (this.tick || 0) + 1;
if (this.tick <= 4 || (this.isReturning && this.stamina >= 10)) this.nitro();
