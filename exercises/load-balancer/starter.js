class LoadBalancer {
  constructor(servers, fall, rise) {
  }

  report(server, ok) {
  }

  pick() {
    return null;
  }

  healthy() {
    return [];
  }
}
