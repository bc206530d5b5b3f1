this.right();
