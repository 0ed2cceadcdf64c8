class Latencies {
  constructor(window) {
  }

  record(samples) {
  }

  percentile(p) {
    return null;
  }

  mean() {
    return null;
  }
}
