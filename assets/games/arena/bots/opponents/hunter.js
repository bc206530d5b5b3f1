// Hunter lines up with its enemy, and fires only when the shell would hit.
this.pursue();
if (this.locked()) this.fire();
