package onbai.core.grading;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import onbai.core.course.Item;
import onbai.core.grading.gap.Fit;
import onbai.core.grading.gap.GapKind;
import onbai.core.grading.text.Vocabulary;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumberTest {
    private static final QuestionType TYPE = new Gaps(GapKind.NUMBER);

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            vi; 86400; 86.400; correct
            vi; 86400; 86 400; correct
            vi; 86400; 86,400; wrong
            vi; 99.9; 99,9; correct
            vi; 99,9; 99.9; correct
            vi; 1234567,5; 1.234.567,5; correct
            vi; 1234567,5; 1,234,567.5; correct
            vi; 2 ms; 0.002 s; correct
            vi; 90 phút; 1,5 giờ; correct
            vi; 2400000; 2,4 triệu; correct
            vi; 500 req/s; 30.000 yêu cầu mỗi phút; correct
            en; 1000; 1,000; correct
            en; 1000; 1e3; correct
            en; 1000; 1k; correct
            en; 1; 1,000; wrong
            en; 1.5; 1,5; correct
            en; 0.25; 1/4; correct
            en; -3; −3; correct
            en; 0; 0.0; correct
            en; 2 ms; 0.002 s; correct
            en; 2 ms; 2ms; correct
            en; 2 ms; 2; correct
            en; 2 ms; 2000 µs; correct
            en; 2 ms; 2 s; wrong
            en; 2 ms; 2 MB; wrong
            en; 2 ms; 2 jiffies; unreadable
            en; 2400; many; unreadable
            en; 2400; 24,00,0; unreadable
            en; 2400; 2 4 0 0; unreadable
            en; 2400; 1200*2; correct
            en; 2400; 1e999; unreadable
            en; 2400; NaN; unreadable
            en; 4294967296; 4294967295; wrong
            en; 800 MB ± 1%; 0.808 GB; correct
            en; 800 MB ± 1%; 809 mb; wrong
            en; 800 MB +/- 1%; 763 MiB; correct
            en; 800 MB; 800 Mb; wrong
            en; 1 Gbps; 125 MB/s; correct
            en; 1 MBps; 8 mbps; correct
            en; 1 s ± 50 ms; 950 ms; correct
            en; 10 ± 1 ms; 0.011 s; correct
            en; 99.9% ± 0.05; 99.94 %; correct
            en; 2..5 ms; 5; correct
            en; 2..5 ms; 5.1; wrong
            en; 3 servers; 3 Server; correct
            en; 1000|1024; 1024; correct
            en; = 0.1 + 0.2; 0.3; correct
            en; = ceil(0.1 * 3 * 10); 3; correct
            en; = 100 / 3 ms; 33.3; correct
            en; = 100 / 3; 33; wrong
            en; = max(2, 4) * 25 % ± 1; 99%; correct
            en; 2000 N; 2 kN; correct
            en; 2 m; 200 cm; correct
            en; 9.8 m/s²; 9.8 m/s^2; correct
            en; 9.8 m/s²; 9.8 ms⁻²; correct
            en; 9.8 m/s²; 9.8 N/kg; correct
            en; 9.8 m/s²; 9.8 metres per second squared; correct
            en; 9.8 m/s²; 9.8 m/s; wrong
            en; 4.18 J/(g·°C); 4180 J/kg K; correct
            en; 1 kWh; 3.6 MJ; correct
            en; 4.18 J/(g·°C); 4180 J/kgK; correct
            en; 8.314 J/(mol K); 8.314 JK-1mol-1; correct
            en; 2 mM; 0.002 moldm-3; correct
            en; 5 W/(m² K); 5 W/m2K; correct
            en; 5 W/(m K); 5 W/mK; correct
            en; 5 kg; 5 Kg; unreadable
            en; 5 N; 5 kg (m/s)^2; unreadable
            en; 1 atm; 760 mm Hg; correct
            en; 2 MΩ; 2 mohm; wrong
            en; 65 min; 1h5min; correct
            en; -286 kJ/mol; ΔH° = -286 kJmol-1; correct
            vi; 2,24 lít; 2,24 (l); correct
            vi; 6,02e23; 6,02.10^23; correct
            vi; 3e8 m/s; 3.10⁸ m/s; correct
            en; 5 N·m; 5 Nm; correct
            en; 36 km/h; 10 m s-1; correct
            en; 1 L; 1000 cm3; correct
            vi; 2 km; 2000 mét; correct
            en; 300 K; 300; correct
            en; 300 K; 300K; correct
            en; 300 K; 300000; wrong
            en; 300 K; 26.85 °C; correct
            en; 25 °C; 77 °F; correct
            en; 25 °C; 25℃; correct
            en; 25 °C; 25 C; correct
            en; 25 °C; 25°; correct
            en; 25 °C; 25 K; wrong
            vi; 25 °C; 25 độ C; correct
            en; 25 °C ± 1 K; 299 K; correct
            en; "5 K; difference"; 5 °C; correct
            en; 5 K; 5 °C; wrong
            en; 300000; 300K; correct
            en; 2000000; 2M; correct
            en; 5K req/s; 5000 rps; correct
            en; 5 mW; 5 MW; wrong
            en; 5 mW; 5 mw; unreadable
            en; 2 mM; 2 mm; wrong
            en; 2 mM; 0.002 mol/L; correct
            en; 2 M; 2 m; wrong
            en; 2 M; 2M; correct
            en; 3 H; 180 min; wrong
            en; 90 min; 1 h 30 min; correct
            en; 30°; pi/6 rad; correct
            en; 90°; 1.571 rad; correct
            en; 90°; 1.572 rad; wrong
            en; 50 Hz; 50 1/s; correct
            en; 0.5; sin(30°); correct
            en; 6.02e23; 6.02 x 10^23; correct
            en; 6.02e23; 6.02×10²³; correct
            vi; 0,00015; 1,5·10^-4; correct
            en; 10.5; 10 1/2; correct
            en; -10.5; -10½; correct
            en; 50%; 1/2; correct
            en; 50%; 0.5; wrong
            en; 0.5; 50%; correct
            en; −63; －63; correct
            en; 63; ٦٣; correct
            en; 100000; 1,00,000; correct
            en; 5; x = 5.; correct
            en; 5 $; $5; correct
            en; 1.41421 ± 0.1%; sqrt(2); correct
            en; 1/3; 0.33333333; correct
            en; 1/3; 0.33333333333333331; correct
            en; 2/3; 0.666; correct
            en; 1/3; 0.33; wrong
            en; 1/3; 0.334; wrong
            en; 355/113; 22/7; wrong
            en; sqrt(2); 1.414; correct
            en; 2pi; 2π; correct
            en; = 0.1 + 0.2 - 0.3; 0; correct
            en; = 0.3 % 0.1; 0; correct
            en; = sin(pi()); 0; correct
            en; = sqrt(2)^2 - 2; 0; correct
            en; = ceil(log2(8)) + round(-2.345, 2); 0.65; correct
            en; = min(-1/2, -1/3, 4); -0.5; correct
            en; = -2^2 + 2^-1 + 2^3^2; 508.5; correct
            en; = log(e) + log(8, 2) + rad2deg(pi) + fmod(-7, 4); 181; correct
            en; = 1e-20 * 3; 0; wrong
            en; = min(0.15, exp(100)); 0.15; correct
            en; 18446744073709551615; 18446744073709551616; wrong
            en; = 2^64 - 1; 18446744073709551615; correct
            en; = 2^64 - 1; 18446744073709551614; wrong
            en; 0.1 ± 0.05; 0.15; correct
            en; 0.1 ± 0.05; 0.15000000000000001; wrong
            en; 0; 1e-999; unreadable
            en; 5; 9^9^9^9; unreadable
            en; 5; 1/0; unreadable
            en; "= 2.5 * 1.001 m; 3 figures"; 2.50; correct
            en; "= 2.5 * 1.001 m; 3 figures"; 250 cm; correct
            en; "= 2.5 * 1.001 m; 3 figures"; 2.5; wrong
            en; "= 2.5 * 1.001 m; 3 figures"; 2.5025; wrong
            en; "1204; 2 figures"; 1200; correct
            en; "1204; 2 figures"; 1.20e3; wrong
            en; "1204; 3 figures"; 1.20 x 10^3; correct
            """)
    void grades(String lang, String key, String typed, String verdict) {
        Item item = new Authored(folder)
                .draft(lang, "::: number\nIt is [[" + key + "]].\n:::\n")
                .course()
                .items()
                .get(0);
        Showing showing = new Showing(item, lang, Vocabulary.EMPTY, 0);
        assertThat(TYPE.grade(showing, List.of(typed)).verdict().label()).isEqualTo(verdict);
        assertThat(TYPE.grade(showing, TYPE.key(showing)).verdict()).isEqualTo(Verdict.CORRECT);
    }

    @Test
    void theSentenceMayGiveTheUnit() {
        Showing showing = Authored.showing(new Authored(folder).item("number\nUp [[99.9]]% within [[5]] ms."), 0);
        assertThat(TYPE.grade(showing, List.of("99.9%", "0.005 s")).score()).isEqualTo(1);
        assertThat(TYPE.grade(showing, List.of("99.9", "5 s")).score()).isEqualTo(0.5);
        assertThat(TYPE.readAs(showing, List.of("86,400", "x"))).containsExactly("86\u00a0400", "");

        Showing millions = Authored.showing(new Authored(folder).item("number\nSome [[5]] million keys."), 0);
        assertThat(List.of("5", "5 million", "5,000,000"))
                .allMatch(typed -> TYPE.grade(millions, List.of(typed)).score() == 1);
        assertThat(TYPE.grade(millions, List.of("5k")).verdict()).isEqualTo(Verdict.WRONG);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            It serves [[300]] requests a second.; 300 req/s; correct;
            It serves [[300]] requests a second.; 300 rps; correct;
            It serves [[300]] requests a second.; 300/s; correct;
            It serves [[300]] requests a second.; 300 requests; correct;
            It serves [[300]] requests a second.; 18k req per min; correct;
            It serves [[300]] requests a second.; 300 req/min; wrong;
            It serves [[300]] requests a second.; 300 bananas/s; unreadable; maths.unknownUnit
            So [[300]] reads a second must wait.; 300 reads/s; correct;
            Được [[300]] lượt đọc mỗi giây.; 300 req/s; correct;
            Cần [[15]] kết nối đang mở.; 15 kết nối; correct;
            It allows [[40]] failed requests.; 40 requests; correct;
            It falls at [[9.8]] m/s<sup>2</sup>.; 980 cm/s²; correct;
            It is [[10]] times as fast.; 10x; correct;
            It takes [[5]] seconds.; 5 kg; wrong; maths.otherDimension
            There are [[5]] in all.; 12.7 cm; unreadable; maths.unknownUnit
            It costs $[[5]] now.; $5; correct;
            The share is [[50]]%.; 1/2; correct;
            It draws [[5 kW]].; 5 kw; unreadable; maths.unitCase
            It is [[2.50 m@ 3 figures]].; 2.5 m; wrong; maths.figures
            Work out 12 × 7: [[84]].; 12*7; unreadable; maths.finish
            Work out 12 × 7: [[84]].; 12 + 7; unreadable; maths.finish
            Work out 12 × 7: [[84]].; 7 x 12 * 1 + 5 - 5; unreadable; maths.finish
            Work out 12 × 7: [[84]].; 80 + 4; correct;
            Work out 84 ÷ 7: [[12]].; 84÷7; unreadable; maths.finish
            Find 15% of 80: [[12]].; 0.15*80; unreadable; maths.finish
            Convert 5 km to metres: [[5000 m]].; 5 km; unreadable; maths.convert
            Convert 5 km to metres: [[5000 m]].; 5000 m; correct;
            25 °C is [[298.15]] K.; 25 °C; unreadable; maths.convert
            Write 25% as a decimal: [[0.25]].; 25%; unreadable; maths.convert
            A push of 5 N is met by [[5 N]].; 5 N; correct;
            It moves at [[20]] m s<sup>-1</sup>.; 20 m; wrong; maths.otherDimension
            It moves at [[20]] metres per second.; 20 m; unreadable; maths.unknownUnit
            It moves at [[20]] metres per second.; 72 km/h; correct;
            It covers [[20]] cm squared.; 200 mm; wrong; maths.otherDimension
            It is [[20]] m in length.; 2000 cm; correct;
            It takes [[20]] ms per request.; 20 ms; correct;
            It has [[2]] $\\mathrm{k}\\Omega$.; 2000 ohms; correct;
            Work out 2¹⁰: [[1024]].; 2^10; unreadable; maths.finish
            Share 12 among 8: [[1.5]].; 12/8; correct;
            It takes [[4000]] keys.; ~4000; correct;
            It takes [[4000]] keys.; About 4000; correct;
            It takes [[4000]] keys.; khoảng 4 nghìn; correct;
            It takes [[4000]] keys.; about 3999; wrong;
            It takes [[4000]] keys.; four thousand; unreadable; maths.notANumber
            It takes [[4000]] keys.; twenty-five; unreadable; maths.notANumber
            The root of 144 is [[12]].; sqrt(144); unreadable; maths.finish
            Solve x² = 2: [[1.414 ± 0.1%]].; sqrt(2); correct;
            Work out √2: [[1.414 ± 0.1%]].; sqrt(2); unreadable; maths.finish
            """)
    void readsAnAnswerInItsSentence(String sentence, String typed, String verdict, String remark) {
        Showing showing = Authored.showing(new Authored(folder).item("number\n" + sentence.replace('@', ';')), 0);

        assertThat(TYPE.grade(showing, List.of(typed)).verdict().label()).isEqualTo(verdict);
        assertThat(TYPE.remarks(showing, List.of(typed), true).stream().map(Fit.Remark::key))
                .containsExactlyElementsOf(Stream.ofNullable(remark).toList());
    }

    @Test
    void aReadingKeepsTheZerosThatCountAsFigures() {
        Showing showing = Authored.showing(new Authored(folder).item("number\n[[2.50 m; 3 figures]] [[2.5]]"), 0);

        assertThat(TYPE.readAs(showing, List.of("2.500", "2.500"))).containsExactly("2.500 m", "2.5");
    }

    /** Stored attempts are replayed from their seeds, so these values must never change. */
    @Test
    void aSeedDrawsWhatItAlwaysHas() {
        Item item =
                new Authored(folder).item("number\nGiven: a = -9..9 step 0.5, b = 2, 3, 7; c = 0.01..99.99\n\n[[= a]]");

        assertThat(Stream.of(1, 2, 3).map(seed -> Authored.showing(item, seed).fill("{a} {b} {c}")))
                .containsExactly("-0.5 7 28.6", "-2.5 7 72.77", "-3 2 24.03");
    }

    @Test
    void aNegativeNumberTakesBracketsWhereItNeedsThem() {
        Showing showing = Authored.showing(new Authored(folder).item("number\nGiven: a = -4\n\n[[= a^2]]"), 0);

        assertThat(showing.fill("{a}^2, {a}², 3 - {a}, 2{a}, \\cdot{a}; at {a}, \\frac{a}{a}^2, x^{a}, **{a}**"))
                .isEqualTo("(-4)^2, (-4)², 3 - (-4), 2(-4), \\cdot{(-4)}; at -4, \\frac{-4}{-4}^2, x^{-4}, **-4**");
        assertThat(TYPE.key(showing)).containsExactly("16");
    }

    @Test
    void onlyATexArgumentKeepsItsBraces() {
        Showing showing = Authored.showing(new Authored(folder).item("number\nGiven: a = 27; b = -4\n\n[[= a]]"), 0);

        assertThat(showing.fill("{a}{a}{b}, \\sqrt[3]{a}, \\sqrt[{a}]{a}, \\frac {a}{a}, {a}\\sqrt{a}, [1]{a}"))
                .isEqualTo("2727(-4), \\sqrt[3]{27}, \\sqrt[27]{27}, \\frac {27}{27}, 27\\sqrt{27}, [1]27");
    }

    @Test
    void aSeedFixesTheNumbersAndEveryValueCanBeDrawn() {
        Item item = new Authored(folder).item("""
                number
                Given: rps = 200..900 step 100, reads = 2, 4
                Given: total = rps * reads * 1

                {rps} by {reads} {other} $\\frac{rps}{reads}$ is [[= total]].""");
        Set<Double> drawn = new HashSet<>();
        for (long seed = 0; seed < 200; seed++) {
            Showing showing = Authored.showing(item, seed);
            String[] words = showing.fill(item.prompt().text()).split(" ", -1);
            int product = Integer.parseInt(words[0]) * Integer.parseInt(words[2]);
            assertThat(TYPE.grade(showing, List.of("" + product)).score()).isEqualTo(1);
            assertThat(showing.fill(item.prompt().html()))
                    .contains("{other}", "\\frac{" + words[0] + "}{" + words[2] + "}");
            drawn.add(showing.numbers().get("rps").toDouble());
        }
        assertThat(drawn).containsExactlyInAnyOrder(200., 300., 400., 500., 600., 700., 800., 900.);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            en; ; many; is not a number
            en; ; = rps * 4; cannot be read
            en; ; = 1 +; cannot be read
            en; ; = 1 / 0; no result
            en; ; 2 ms ± 1 MB; same thing
            en; ; 5..2; is empty
            en; ; 1e308 ± 1e308%; too large
            vi; ; 1.125; Write 1125 or 1,125
            en; ; 300K; Write 300 K for kelvins, or 300k for thousands
            en; ; 5 kw; Did you mean kW?
            en; ; 3 ms^-1; two ways
            en; Given: g = 1..9; = 2 g; a factor or the unit
            en; Given: n = 1..9; = 2n; out of place
            en; ; '5; 3 digits'; no condition
            en; Given: n = 9..1; = n; is empty
            en; Given: n = 1..9 step 0; = n; is empty
            en; Given: n = 1..many; = n; is no range
            en; Given: n; 1; defines no number
            en; Given: a = 1, 2, b = 3, 4, 5 with a; 1; an earlier list of 3 numbers
            en; Given: n = 1..2, n = 3; 1; given twice
            en; Given: n = 0..3; = 6 / n; no result for {n=0}
            """)
    void saysWhatIsWrongWithAKey(String lang, String given, String key, String message) {
        String lesson = "::: number\n" + (given == null ? "" : given) + "\n\nIt is [[" + key + "]].\n:::\n";
        assertThat(new Authored(folder).errors(lang, lesson))
                .singleElement()
                .asString()
                .contains(message);
    }

    @Test
    void noTypedTextThrows() {
        Showing showing = Authored.showing(new Authored(folder).item("number\n[[2 MB/s]]"), 0);
        String alphabet = "0129.,' eE-+/%kKMBbs$µ\\^()²½x√°!";
        Random random = new Random(4);
        for (int i = 0; i < 20_000; i++) {
            var typed = new StringBuilder();
            random.ints(random.nextInt(9), 0, alphabet.length()).forEach(at -> typed.append(alphabet.charAt(at)));
            assertThat(TYPE.grade(showing, List.of(typed.toString())).score()).isBetween(0.0, 1.0);
            assertThat(TYPE.readAs(showing, List.of(typed.toString()))).hasSizeLessThan(2);
        }
    }
}
