package onbai.testing;

import org.junit.platform.suite.api.SelectPackages;
import org.junit.platform.suite.api.Suite;

/** The tests that run beside {@link SecondHalf}, in a JVM of their own. The two should take about as long. */
@Suite
@SelectPackages({FirstHalf.AUTHORING, FirstHalf.LEARNING})
class FirstHalf {
    static final String AUTHORING = "onbai.authoring";
    static final String LEARNING = "onbai.learning";
}
