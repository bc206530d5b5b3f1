this.pursue();
if (this.locked() && !this.enemy.immortal) this.fire();
