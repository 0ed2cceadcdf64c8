package onbai.testing;

import org.junit.platform.suite.api.ExcludePackages;
import org.junit.platform.suite.api.SelectPackages;
import org.junit.platform.suite.api.Suite;

/** Every test that {@link LearningHalf} leaves, so a new package needs no entry. */
@Suite
@SelectPackages("onbai")
@ExcludePackages(LearningHalf.PACKAGE)
class OtherHalf {}
