class TokenBucket {
  constructor(capacity, rate) {
  }

  take(tokens, now) {
    return false;
  }

  retryAfter(tokens, now) {
    return 0;
  }
}
