class TokenBucket:
    def __init__(self, capacity, rate):
        pass

    def take(self, tokens, now):
        return False

    def retry_after(self, tokens, now):
        return 0
