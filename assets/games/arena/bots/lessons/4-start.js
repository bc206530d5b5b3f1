// This gets there and back, but too slowly.
if (this.y < 15) this.isReturning = true;

if (this.isReturning) this.down();
else this.up();
