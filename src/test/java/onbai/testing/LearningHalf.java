package onbai.testing;

import org.junit.platform.suite.api.SelectPackages;
import org.junit.platform.suite.api.Suite;

/** The tests that run beside {@link OtherHalf}, in a JVM of their own. The two should take about as long. */
@Suite
@SelectPackages(LearningHalf.PACKAGE)
class LearningHalf {
    static final String PACKAGE = "onbai.learning";
}
