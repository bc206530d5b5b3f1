// Sentry guards the spot where it spawned. It turns to face the nearest tank, and fires when that
// tank comes into line. Turning is a move, so it creeps a little.
const distanceTo = (other) => Math.abs(other.x - this.x) + Math.abs(other.y - this.y);
const [nearest] = this.frame.players.slice().sort((a, b) => distanceTo(a) - distanceTo(b));

if (nearest) {
  const across = nearest.x - this.x;
  const down = nearest.y - this.y;
  const sideways = across > 0 ? "right" : "left";
  const upright = down > 0 ? "down" : "up";
  const facing = Math.abs(across) > Math.abs(down) ? sideways : upright;
  if (facing !== this.direction) this.move(facing);
  if (this.locked(nearest)) this.fire();
}
