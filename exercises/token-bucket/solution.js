// Amounts are in thousandths of a token: a millisecond then adds exactly `rate`, and nothing is rounded.
class TokenBucket {
  constructor(capacity, rate) {
    this.capacity = this.level = capacity * 1000;
    this.rate = rate;
    this.filledAt = 0;
  }

  take(tokens, now) {
    if (this.retryAfter(tokens, now) !== 0) return false;
    this.level -= tokens * 1000;
    return true;
  }

  retryAfter(tokens, now) {
    this.level = Math.min(this.capacity, this.level + (now - this.filledAt) * this.rate);
    this.filledAt = now;
    if (tokens * 1000 > this.capacity) return -1;
    return Math.ceil(Math.max(0, tokens * 1000 - this.level) / this.rate);
  }
}
