class LruCache {
  // A Map keeps the order of insertion. Here the least recently used comes first.
  #values = new Map();
  // Soonest first: all entries live equally long, so the order of writes is the order of expiry.
  #expiries = new Map();

  constructor(capacity, ttl) {
    this.capacity = capacity;
    this.ttl = ttl;
  }

  put(key, value, now) {
    this.#expire(now);
    this.#remove(key);
    if (this.#values.size === this.capacity) this.#remove(this.#values.keys().next().value);
    this.#values.set(key, value);
    this.#expiries.set(key, now + this.ttl);
  }

  get(key, now) {
    this.#expire(now);
    if (!this.#values.has(key)) return null;
    const value = this.#values.get(key);
    this.#values.delete(key);
    this.#values.set(key, value);
    return value;
  }

  size(now) {
    this.#expire(now);
    return this.#values.size;
  }

  #expire(now) {
    for (const [key, expiry] of this.#expiries) {
      if (expiry > now) break;
      this.#remove(key);
    }
  }

  #remove(key) {
    this.#values.delete(key);
    this.#expiries.delete(key);
  }
}
