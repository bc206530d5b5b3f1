// This is Hunter's own code, so it wins one match in four at best.
this.pursue();
if (this.locked()) this.fire();
