// Running away works until there is a wall.
this.escape();
