class Latencies {
  constructor(window) {
    this.window = window;
    this.kept = [];
  }

  record(samples) {
    this.kept = this.kept.concat(samples).slice(-this.window);
  }

  percentile(p) {
    if (this.kept.length === 0) return null;
    // Multiplied first, because 0.07 * 100 is a little over 7 in floating point.
    const rank = Math.ceil((p * this.kept.length) / 100);
    // Without a comparison, sort() orders numbers as text.
    return [...this.kept].sort((a, b) => a - b)[rank - 1];
  }

  mean() {
    return this.kept.length === 0 ? null : this.kept.reduce((sum, sample) => sum + sample) / this.kept.length;
  }
}
