from collections import OrderedDict


class LruCache:
    def __init__(self, capacity, ttl):
        self.capacity = capacity
        self.ttl = ttl
        # Least recently used first.
        self.values = OrderedDict()
        # Soonest first: all entries live equally long, so the order of writes is the order of expiry.
        self.expiries = OrderedDict()

    def put(self, key, value, now):
        self._expire(now)
        self._remove(key)
        if len(self.values) == self.capacity:
            self._remove(next(iter(self.values)))
        self.values[key] = value
        self.expiries[key] = now + self.ttl

    def get(self, key, now):
        self._expire(now)
        if key in self.values:
            self.values.move_to_end(key)
        return self.values.get(key)

    def size(self, now):
        self._expire(now)
        return len(self.values)

    def _expire(self, now):
        while self.expiries and next(iter(self.expiries.values())) <= now:
            self._remove(next(iter(self.expiries)))

    def _remove(self, key):
        self.values.pop(key, None)
        self.expiries.pop(key, None)
