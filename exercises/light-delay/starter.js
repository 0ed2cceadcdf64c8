function lightSeconds(km) {
  return 0;
}
