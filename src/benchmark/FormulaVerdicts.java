import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import onbai.core.grading.formula.FormulaGap;
import onbai.core.grading.gap.GapContext;

/** For each line "key TAB typed" of its input, prints the verdict and the microseconds of processor time that it took. */
public class FormulaVerdicts {
    private static final int WARM_UP_PASSES = 5;

    public static void main(String[] arguments) {
        List<String[]> pairs = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8))
                .lines()
                .map(line -> line.split("\t"))
                .toList();
        for (int pass = 0; pass < WARM_UP_PASSES; pass++) {
            pairs.forEach(FormulaVerdicts::grade);
        }
        var clock = ManagementFactory.getThreadMXBean();
        for (String[] pair : pairs) {
            long start = clock.getCurrentThreadCpuTime();
            String verdict = grade(pair);
            System.out.println(verdict + "\t" + (clock.getCurrentThreadCpuTime() - start) / 1000);
        }
    }

    private static String grade(String[] pair) {
        var gap = new FormulaGap(List.of(pair[0]), new GapContext("en", Map.of(), "", ""));
        return gap.judge(0, pair[1]).level().name();
    }
}
