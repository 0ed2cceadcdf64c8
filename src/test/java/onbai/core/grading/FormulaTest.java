package onbai.core.grading;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import onbai.core.course.Problem;
import onbai.core.grading.arithmetic.Numerals;
import onbai.core.grading.formula.Statement;
import onbai.core.grading.gap.Fit;
import onbai.core.grading.gap.GapKind;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormulaTest {
    private static final QuestionType TYPE = new Gaps(GapKind.FORMULA);

    @TempDir
    Path folder;

    /** The last column is a verdict, or the remark that comes with a wrong one. */
    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '"', textBlock = """
            2x + 3 @ 3+2x @ correct
            2x + 3 @ 2(x+1.5) @ correct
            2x + 3 @ 2 x + 3 @ correct
            2x + 3 @ f'(x) = 2x + 3 @ correct
            2x + 3 @ 2X + 3 @ maths.unknownLetter
            2x + 3 @ 2y + 3 @ maths.unknownLetter
            2x + 3 @ 2x + 3 = 0 @ unreadable
            2x + 3 @ 2x + @ unreadable
            $\\frac{x}{2}$ @ 0.5x @ correct
            x^2 - 1 @ (x-1)(x+1) @ correct
            x^2 - 1 @ x²−1 @ correct
            x/3 @ 0.333333333333333333x @ wrong
            abs(x) @ sqrt(x^2) @ correct
            abs(x) @ |x| @ correct
            abs(x) @ x @ wrong
            abs(x - 500) @ 500 - x @ wrong
            abs(x y) @ x y @ wrong
            1/(2x) @ 1/2x @ wrong
            x^50 @ x^50 + x @ wrong
            x^50 @ x^50 + 1e-200 @ wrong
            2^61 x @ x @ wrong
            (x - 1)^40 @ (1 - x)^20 (x^2 - 2x + 1)^10 @ correct
            e^(50x) @ e^(50x) + 1 @ wrong
            1e-30 sin x @ 2e-30 sin x @ wrong
            sin x @ sin x + 1e-30 @ wrong
            sin x + 1e-30 @ sin x @ wrong
            sin x @ 1.00000000000000000001 sin x @ wrong
            1e30 + sin x @ 1e30 + cos x @ wrong
            ln(x^2 + 1) - y @ 1e-15 + 2 ln sqrt(x^2 + 1) - y @ wrong
            sinh x @ e^x/2 + 1e-20 - e^-x/2 @ wrong
            y = x abs(x - 1) @ y = x(1e-20 + abs(1 - x)) @ wrong
            sin x @ sin x + 1e-30(x - 1) @ wrong
            cos x @ cos(x + 2pi) @ correct
            floor(x + 1/2) @ floor(x - 1/2) + 1 @ correct
            pi sqrt(x) @ 3.14159265358979 sqrt(x) @ wrong
            0 @ exp(-1000 - x^2) @ maths.unknownLetter
            0x @ exp(-1000 - x^2) @ wrong
            0x @ sin^2 x + cos^2 x - 1 @ correct
            sin(2x) @ 2 sin x cos x @ correct
            tanh x @ (e^(2x) - 1)/(e^(2x) + 1) @ correct
            cos(omega t + phi) @ cos(ωt + φ) @ correct
            v_0 t + g t^2/2 @ v0t + ½gt² @ correct
            cbrt(x) @ x^(1/3) @ correct
            v_i + a t @ vi + at @ correct
            v_f^2 - v_i^2 @ vf^2 - vi² @ correct
            v_f - v_i @ vi - vf @ wrong
            F_net/m @ Fnet/m @ correct
            v_i @ v i @ maths.unknownLetter
            v_i @ v*i @ maths.unknownLetter
            v_i + v + i @ vi + v + i @ wrong
            p_i x @ pi x @ wrong
            a sin x @ asin x @ correct
            a cos x + b sin x @ acos(x) + bsin(x) @ correct
            a sin x @ arcsin x @ wrong
            a sin x + arcsin x @ 2asin x @ wrong
            a sin x | 0%: arcsin x @ asin x @ wrong
            arcsin(x/a) @ asin(x/a) @ correct
            A sin(k x) @ Asin(kx) @ correct
            pi r^2 @ Pi*r**2 @ correct
            x^x @ e^(x ln x) @ correct
            2 sqrt(2) @ √8 @ correct
            sqrt(2) @ 1.41421356237 @ wrong
            log2(x) @ ln x / ln 2 @ correct
            n! @ n(n-1)! @ correct
            (-1)^n @ cos(n pi) @ correct
            1/sqrt(1 - v^2/9e16) @ 3e8/sqrt(9e16 - v^2) @ correct
            sqrt(x - 1000) @ (x - 1000)^0.5 @ correct
            ln(x^2) @ 2 ln x @ wrong
            ln(x^2); x > 0 @ 2 ln x @ correct
            sqrt(2 g h); g, h > 0 @ sqrt(2g) sqrt(h) @ correct
            sqrt(1 - cos(x)^2); 0 < x <= pi @ sin x @ correct
            sin(pi n) + n; n whole @ n @ correct
            x @ x + 0 sqrt(x) @ wrong
            x @ x + 1/(x - x) @ wrong
            sin(x); up to a constant @ sin x + 5 @ correct
            sin(x); up to a constant @ sin x + C @ correct
            sin(x); up to a constant @ C sin x @ wrong
            sin(x); up to a constant @ sin x + x/1000000 @ wrong
            sin(x)^2 + C; up to a constant @ -cos(2x)/2 @ correct
            x^2/2; up to a constant @ (x + 1)^2/2 - x @ correct
            ln(abs(x)); up to a constant @ ln x @ wrong
            ln(x)/a; up to a constant in x @ ln(2x)/a @ correct
            ln(x)/a; up to a constant @ ln(2x)/a @ wrong
            (x - 1)(x + 1); factored @ -(1 + x)(1 - x) @ correct
            (x - 1)(x + 1); factored @ 1(x^2 - 1) @ maths.factorise
            2(x + 1)^2; factored @ (x + 1)(x + 1)2 @ correct
            2(x + 1)^2; factored @ (2x + 2)(x + 1) @ maths.factorise
            2^2 * 3; factored @ 4 * 3 @ maths.factorise
            x^2 - 1; expanded @ -1 + x² @ correct
            x^2 - 1; expanded @ (x-1)(x+1) @ maths.expand
            x^2 - 1; expanded @ x^2 + x - x - 1 @ maths.expand
            x + 1; simplified @ (x^2 - 1)/(x - 1) @ maths.simplify
            x + 1; simplified @ (2x + 2)/2 @ maths.simplify
            x/2; simplified @ (1/2)x @ correct
            x/2; simplified @ 2x/4 @ maths.simplify
            2 sqrt(2); simplified @ sqrt(8) @ maths.simplify
            y = 2x + 1 @ y - 2x = 1 @ correct
            y = 2x + 1 @ 4x + 2 = 2y @ correct
            y = 2x + 1 @ y = 2x - 1 @ wrong
            y = 2x + 1 @ x = x @ wrong
            y = 2x + 1 @ x(y - 2x - 1) = 0 @ wrong
            y = 2x + 1 @ 2x + 1 @ unreadable
            y = sin(2x) @ y/2 = sin x cos x @ correct
            y = sin(2x) @ sin^2 x + cos^2 x = 1 @ wrong
            V = I R @ I = V/R @ correct
            1/f = 1/u + 1/v @ f = uv/(u + v) @ correct
            x > 2 @ 2 < x @ correct
            x > 2 @ 4 < 2x @ maths.solve
            x - 2 > 0 @ 4 < 2x @ correct
            x = 3 @ 2x + 1 = 7 @ maths.solve
            x = 3 @ 3 = x @ correct
            I = V/R; solved @ R = V/I @ maths.solve
            I = V/R; solved @ V/R @ correct
            x != 2 @ 2 ≠ x @ correct
            x != 2 @ x = 2 @ wrong
            2x; simplified @ x + x @ maths.simplify
            x^2; simplified @ x*x @ maths.simplify
            x^6; simplified @ (x^2)^3 @ maths.simplify
            x^2 + x y + 1; simplified @ 1 + yx + x² @ correct
            Delta x/Delta t @ Δx/Δt @ correct
            Delta x/Delta t @ x/t @ maths.unknownLetter
            sqrt(Delta)/(2a) @ 0.5√Δ/a @ correct
            [NO]^2/([N2][O2]) @ Kc = [NO]²/([O₂][N₂]) @ correct
            [NO]^2/([N2][O2]) @ [N]^2[O]^2/([N2][O2]) @ maths.unknownLetter
            k [Fe^3+] @ rate = k[Fe³⁺] @ correct
            2x + 3 @ xy = 2x + 3 @ unreadable
            2(x + 1) @ 2[x + 1] @ correct
            -log10([H+]) @ -lg[H⁺] @ correct
            -log10(c) @ -log(c) @ unreadable
            -log10(c) @ -ln(c)/ln(10) @ correct
            mu_k m g @ μₖmg @ correct
            arctan(x) @ arctg x @ correct
            m g h @ m.g.h @ correct
            sqrt(L/g) @ sqrt(L)/sqrt(g) @ correct
            ln(abs(x y)) @ ln(x y) @ wrong
            cbrt(x) @ \\sqrt[3]{x} @ correct
            sqrt(3) x @ \\sqrt[3]{x} @ wrong
            x > 2 @ x >= 2 @ wrong
            x > 2 @ -x > -2 @ wrong
            x @ 9^9^9^9 @ unreadable
            x @ x/0 @ unreadable
            """)
    void grades(String key, String typed, String expected) {
        Showing showing = Authored.showing(new Authored(folder).item("formula\nIt is [[" + key + "]]."), 0);

        boolean remarked = expected.startsWith("maths.");
        assertThat(TYPE.grade(showing, List.of(typed)).verdict().label()).isEqualTo(remarked ? "wrong" : expected);
        if (remarked) {
            assertThat(TYPE.remarks(showing, List.of(typed), true))
                    .extracting(Fit.Remark::key)
                    .containsExactly(expected);
        }
        assertThat(TYPE.grade(showing, TYPE.key(showing)).verdict()).isEqualTo(Verdict.CORRECT);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '"', textBlock = """
            1/2x @ (1/2) x @ \\frac{1}{2} x
            e^2x @ e^2 x @ e^{2} x
            sin 2x cos x @ sin(2x) cos(x) @ \\operatorname{sin}\\left(2x\\right) \\operatorname{cos}\\left(x\\right)
            sin^-1 x @ arcsin(x) @ \\operatorname{arcsin}\\left(x\\right)
            log2x @ ln(2x) @ \\operatorname{ln}\\left(2x\\right)
            log_3 x @ log(x, 3) @ \\log_{3}\\left(x\\right)
            √x+1 @ sqrt(x) + 1 @ \\sqrt{x} + 1
            ΔT_1[SO₄²⁻] @ ΔT_1 [SO42-] @ \\Delta T_{1} \\mathrm{[SO_{4}^{2-}]}
            -x^2 @ -x^2 @ -x^{2}
            theta_1>=v0 @ θ_1 ≥ v_0 @ \\theta _{1} \\ge v_{0}
            """)
    void showsHowItWasRead(String typed, String text, String tex) {
        Statement read = Statement.typed(typed, Numerals.of("en"));

        assertThat(List.of(read.text(), read.tex(Numerals.of("en")))).containsExactly(text, tex);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            Expand $(x+1)^2$: [[x^2 + 2x + 1]] @ (1 + x)² @ WRONG
            Expand $(x+1)^2$: [[x^2 + 2x + 1]] @ 1 + 2x + x² @ CORRECT
            $\\frac{x^2 - 1}{x - 1} =$ [[x + 1]] @ (x^2-1)/(x-1) @ WRONG
            Make I the subject of V = IR. [[I = V/R]] @ V=IR @ WRONG
            Term $n$ of the sequence $x$ is [[x_n]]. @ xn @ WRONG
            Give the inverse of $\\arcsin(x/a)$: [[a sin x]] @ asin x @ WRONG
            The derivative of $e^x$ is [[e^x]]. @ e^x @ CORRECT
            The derivative of $e^x$ is [[exp(x) | e^x]]. @ e^x @ CORRECT
            """)
    void copyingTheQuestionEarnsNothing(String question, String typed, Verdict verdict) {
        Showing showing = Authored.showing(new Authored(folder).item("formula\n" + question), 0);

        assertThat(TYPE.grade(showing, List.of(typed)).verdict()).isEqualTo(verdict);
    }

    @Test
    void aRemarkSaysWhichOfSeveralGapsItIsAbout() {
        Showing showing = Authored.showing(new Authored(folder).item("formula\n[[x]] and [[y]]"), 0);

        assertThat(TYPE.remarks(showing, List.of("x", "y +"), false))
                .containsExactly(new Fit.Remark("maths.endsEarly", List.of(""), 2));
    }

    @Test
    void checkAsksWhichLogarithmAKeyMeans() {
        String lesson = """
                ::: number
                Given: c = 0.1, 0.2
                Given: p = -log(c)

                [[= log(c)]]
                [[= log(abs(c), 2) + log10(c)]] [[text: log file]]
                :::
                """;

        assertThat(new Authored(folder).draft("en", lesson).problems())
                .allMatch(problem -> problem.message().contains("`ln` or `log10`"))
                .extracting(Problem::line)
                .containsExactlyInAnyOrder(3, 5);
    }

    @Test
    void namesTheLetterThatIsNotExpectedOnlyOnceGraded() {
        Showing showing = Authored.showing(new Authored(folder).item("formula\n[[2x + 3]]"), 0);

        assertThat(TYPE.remarks(showing, List.of("2X + 3"), true).get(0).arguments())
                .containsExactly("X");
        assertThat(TYPE.remarks(showing, List.of("2X + 3"), false)).isEmpty();
    }

    @Test
    void saysWhichDrawLeavesAKeyWithNoValue() {
        assertThat(new Authored(folder).errors("en", "::: formula\nGiven: a = 0..3\n\n[[1/(a x)]]\n:::\n"))
                .singleElement()
                .asString()
                .contains("no result for {a=0}");
    }

    @Test
    void refusesWhatIsTooLongOrTooDeep() {
        Showing showing = Authored.showing(new Authored(folder).item("formula\n[[x]]"), 0);

        assertThat(Stream.of(500, 60).map(depth -> "(".repeat(depth) + "x" + ")".repeat(depth)))
                .extracting(typed ->
                        TYPE.remarks(showing, List.of(typed), false).get(0).key())
                .containsExactly("maths.tooLong", "maths.tooDeep");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            a = 3, n = 2 @ a n x^(n - 1) @ 6x
            a = -1, b = -4 @ a x^2 + b x - b @ -x^2 - 4x + 4
            a = 0, rate = 1/3 @ a y + {rate}x @ (1/3)x
            a = -2 @ (x + a)(x - a); factored @ (x - 2)(x + 2)
            """)
    void writesAKeyWithItsDrawnNumbers(String given, String key, String shown) {
        Showing showing =
                Authored.showing(new Authored(folder).item("formula\nGiven: " + given + "\n\n[[" + key + "]]"), 0);

        assertThat(TYPE.key(showing)).containsExactly(shown);
        assertThat(TYPE.grade(showing, List.of(shown)).verdict()).isEqualTo(Verdict.CORRECT);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            1/2x @ two ways
            e^2x @ two ways
            2e-1 @ two ways
            2x + @ ends too soon
            1/0 + x @ no result
            x; tidy @ no condition
            x; y > 0 @ names y
            x; 2 < x < 1 @ no values
            x^2 - 1; factored @ is not factored
            x(x + 1); expanded @ is not expanded
            sqrt(-1 - x^2) @ too few points
            y = x; up to a constant @ is for an expression
            """)
    void saysWhatIsWrongWithAKey(String key, String message) {
        assertThat(new Authored(folder).errors("en", "::: formula\nIt is [[" + key + "]].\n:::\n"))
                .singleElement()
                .asString()
                .contains(message);
    }
}
