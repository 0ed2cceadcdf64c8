package onbai.testing;

import org.junit.platform.suite.api.ExcludePackages;
import org.junit.platform.suite.api.SelectPackages;
import org.junit.platform.suite.api.Suite;

/** Every test that {@link FirstHalf} leaves, so a new package needs no entry. */
@Suite
@SelectPackages("onbai")
@ExcludePackages({FirstHalf.AUTHORING, FirstHalf.LEARNING})
class SecondHalf {}
