from collections import deque


class Latencies:
    def __init__(self, window):
        self.kept = deque(maxlen=window)

    def record(self, samples):
        self.kept.extend(samples)

    def percentile(self, p):
        if not self.kept:
            return None
        # Rounded up in whole numbers, because 0.07 * 100 is a little over 7 in floating point.
        rank = (p * len(self.kept) + 99) // 100
        return sorted(self.kept)[rank - 1]

    def mean(self):
        return sum(self.kept) / len(self.kept) if self.kept else None
