// Ace imagines each thing that it could do, gives each a score, and does the best.
const WAYS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };
const SHELL_SPEED = 18;
const { players, shells, powerups } = this.frame;

// It remembers where each tank was, to know how it is moving.
const before = this.seen || {};
this.seen = {};
for (const player of players) {
  const was = before[player.id] || player;
  player.speed = { x: player.x - was.x, y: player.y - was.y };
  this.seen[player.id] = { x: player.x, y: player.y };
}

// How far ahead of `from` a thing lies along a way, and how far to the side.
const sight = (from, [dx, dy], thing) => ({
  ahead: (thing.x - from.x) * dx + (thing.y - from.y) * dy,
  aside: dx === 0 ? thing.x - from.x : thing.y - from.y,
});

// What a shell fired this way is worth: it aims at where each tank will be.
const shotValue = (way) => {
  let best = 0;
  for (const player of players) {
    const { ahead, aside } = sight(this, way, player);
    const ticks = (ahead - 5) / SHELL_SPEED;
    if (ahead <= 0 || player.immortal > ticks) continue;
    const drift = (way[0] === 0 ? player.speed.x : player.speed.y) * Math.min(ticks, 2);
    if (Math.abs(aside + drift) >= 2.5) continue;
    const damage = this.powerups["2gisDamage"] ? 70 : 35;
    best = Math.max(best, (player.health <= damage ? 60 : 30) - 3 * ticks);
  }
  return best;
};

// What it would cost to drive at this speed while the shells in the air fly on.
const danger = (speed) => {
  let cost = 0;
  for (const shell of shells) {
    const from = { x: shell.x - 2.5, y: shell.y - 2.5 };
    const { ahead, aside } = sight(from, shell.vector, this);
    const ticks = Math.max(ahead - 2.5, 0) / SHELL_SPEED;
    if (shell.shooter === this.id || ahead < -2.5 || this.immortal > ticks + 1) continue;
    const drift = (shell.vector[0] === 0 ? speed.x : speed.y) * ticks;
    if (Math.abs(aside + drift) < 2.6) cost += 40 / (1 + ticks / 2);
  }
  return cost;
};

// How good a place is: near the power-up, or else almost in line with a weak tank.
const appeal = (place) => {
  const [prize] = powerups;
  const room = Math.min(
    place.x,
    place.y,
    this.map.size.x - 5 - place.x,
    this.map.size.y - 5 - place.y,
  );
  if (room < 0) return -500;
  if (prize) return -Math.abs(prize.x - place.x) - Math.abs(prize.y - place.y);
  const wanted = this.armed > 10 ? 2 : 8;
  let best = -100;
  for (const player of players) {
    const [across, down] = [Math.abs(player.x - place.x), Math.abs(player.y - place.y)];
    const gap = Math.abs(Math.min(across, down) - wanted);
    best = Math.max(best, -gap - player.health / 10 - player.immortal);
  }
  return best;
};

let best = { score: -Infinity };
const consider = (plan, gear, bonus) => {
  const [dx, dy] = WAYS[plan.direction];
  const speed = { x: dx * gear, y: dy * gear };
  const score = bonus - danger(speed) + appeal({ x: this.x + speed.x, y: this.y + speed.y });
  if (score > best.score) best = { ...plan, score };
};

for (const [direction, way] of Object.entries(WAYS)) {
  consider({ direction }, 1, 0);
  // Recoil cancels the move, and nitro is worth saving.
  if (this.armed > 10) consider({ direction, fires: true }, 0, shotValue(way) - 5);
  if (this.stamina >= 10) consider({ direction, bursts: true }, 3, this.stamina > 30 ? -1.5 : -8);
}

this.move(best.direction);
if (best.fires) this.fire();
if (best.bursts) this.nitro();
