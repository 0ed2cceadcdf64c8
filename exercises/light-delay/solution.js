function lightSeconds(km) {
  return Math.ceil(km / 300000);
}
