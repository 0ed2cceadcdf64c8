class TokenBucket:
    """Amounts are in thousandths of a token: a millisecond then adds exactly `rate`, and nothing is rounded."""

    def __init__(self, capacity, rate):
        self.capacity = self.level = capacity * 1000
        self.rate = rate
        self.filled_at = 0

    def take(self, tokens, now):
        if self.retry_after(tokens, now) != 0:
            return False
        self.level -= tokens * 1000
        return True

    def retry_after(self, tokens, now):
        self.level = min(self.capacity, self.level + (now - self.filled_at) * self.rate)
        self.filled_at = now
        if tokens * 1000 > self.capacity:
            return -1
        missing = max(0, tokens * 1000 - self.level)
        return (missing + self.rate - 1) // self.rate
