package onbai.core.scheduling;

/**
 * What the model believes of one learner's memory of one item.
 *
 * @param stability the days until the chance of recall falls to 90%, from 0.001 to 36,500
 * @param difficulty from 1 to 10; the higher, the slower stability grows
 */
public record Memory(double stability, double difficulty) {}
