// Answers worked out without the app's methods.

/** A repeatable row of `length` numbers from 1 to `largest`. */
export function row(length, largest = 99, seed = 1) {
  let state = seed;
  return Array.from({ length }, () => {
    state = (state * 48_271) % 2_147_483_647;
    return 1 + (state % largest);
  });
}

/** The first player's lead in O(n): fuse every peak with its neighbours, then play greedily. */
export function lead(nums) {
  const stack = [];
  for (const number of nums) {
    stack.push(BigInt(number));
    while (stack.length > 2 && stack.at(-3) <= stack.at(-2) && stack.at(-2) >= stack.at(-1)) {
      const [x, peak, y] = stack.splice(-3);
      stack.push(x - peak + y);
    }
  }
  let total = 0n;
  for (let sign = 1n; stack.length > 0; sign = -sign) {
    total += sign * (stack[0] >= stack.at(-1) ? stack.shift() : stack.pop());
  }
  return total;
}

/** A's chance as a reduced fraction, by Fermat's method: play all a + b − 1 games and count. */
export function chance(a, b, wins, games) {
  const [p, q, played] = [BigInt(wins), BigInt(games - wins), a + b - 1];
  let [numerator, ways] = [0n, 1n];
  for (let k = 0; k <= played; k++) {
    if (k >= a) numerator += ways * p ** BigInt(k) * q ** BigInt(played - k);
    ways = (ways * BigInt(played - k)) / BigInt(k + 1);
  }
  const denominator = (p + q) ** BigInt(played);
  let [x, y] = [numerator, denominator];
  while (y > 0n) [x, y] = [y, x % y];
  return denominator === x ? `${numerator / x}` : `${numerator / x}/${denominator / x}`;
}

/** A fraction or a decimal as a float. */
export function asNumber(text) {
  const [top, bottom] = text.split("/");
  return bottom ? Number((BigInt(top) * 10n ** 30n) / BigInt(bottom)) / 1e30 : Number(top);
}
