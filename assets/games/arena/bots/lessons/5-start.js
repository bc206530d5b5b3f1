// This chases Dice, but never shoots.
this.pursue();
