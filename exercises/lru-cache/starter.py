class LruCache:
    def __init__(self, capacity, ttl):
        pass

    def put(self, key, value, now):
        pass

    def get(self, key, now):
        return None

    def size(self, now):
        return 0
