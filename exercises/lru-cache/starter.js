class LruCache {
  constructor(capacity, ttl) {
  }

  put(key, value, now) {
  }

  get(key, now) {
    return null;
  }

  size(now) {
    return 0;
  }
}
