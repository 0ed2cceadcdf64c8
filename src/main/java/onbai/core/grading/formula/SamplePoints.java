package onbai.core.grading.formula;

import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** The places at which two expressions are compared: the same ones every time, so that a verdict can be replayed. */
final class SamplePoints {
    private static final int STYLES = 8;

    private final SplittableRandom random = new SplittableRandom(0);
    private final List<String> letters;
    private final Map<String, Bounds> bounds;
    private final double[] landmarks;
    private int drawn;

    /** @param landmarks the sizes of the expressions' own numbers, near which they may bend or begin */
    SamplePoints(List<String> letters, Map<String, Bounds> bounds, double[] landmarks) {
        this.letters = letters;
        this.bounds = bounds;
        this.landmarks = landmarks.length == 0 ? new double[] {1} : landmarks;
    }

    /** A value for each letter. A third of the points are all positive, as roots and logarithms of several letters need. */
    double[] next() {
        int style = drawn % (STYLES + 1);
        boolean positive = drawn++ / (STYLES + 1) % 3 == 0;
        double[] point = new double[letters.size()];
        for (int i = 0; i < point.length; i++) {
            double size = size(style == STYLES ? random.nextInt(STYLES) : style);
            double value = positive || random.nextInt(4) == 0 ? size : -size;
            point[i] = bounds.getOrDefault(letters.get(i), Bounds.ANY).admit(value, random.nextDouble());
        }
        return point;
    }

    /** A point very near this one. Letters that must be whole stay. */
    double[] beside(double[] point) {
        return IntStream.range(0, point.length)
                .mapToDouble(
                        i -> bounds.getOrDefault(letters.get(i), Bounds.ANY).whole() ? point[i] : point[i] * (1 + 1e-7))
                .toArray();
    }

    private double size(int style) {
        double landmark = landmarks[random.nextInt(landmarks.length)];
        return switch (style) {
            case 0 -> random.nextDouble(0.01, 1);
            case 1 -> random.nextDouble(0.5, 2);
            case 2 -> random.nextDouble(1, 5);
            case 3 -> random.nextDouble(2, 15);
            case 4 -> random.nextInt(1, 10);
            case 5 ->
                random.nextBoolean()
                        ? StrictMath.pow(10, random.nextDouble(-4, 4))
                        : StrictMath.pow(landmark, random.nextDouble(-1, 1));
            case 6 -> landmark + random.nextDouble(-1, 1);
            default -> (random.nextBoolean() ? landmark : 1 / landmark) * random.nextDouble(0.1, 4);
        };
    }
}
