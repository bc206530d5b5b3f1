// First line up with this.enemy. Then face it, and fire.
this.fire();
