package onbai.platform.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProxiesTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                   | 10.0.0.1     | 203.0.113.7                        | 10.0.0.1
            10.0.0.0/8           | 198.51.100.1 | 203.0.113.7                        | 198.51.100.1
            10.0.0.0/8           | 10.0.0.1     | 203.0.113.7                        | 203.0.113.7
            10.0.0.0/8           | 10.0.0.1     | ''                                 | 10.0.0.1
            10.0.0.0/8           | 10.0.0.1     | 192.0.2.1, 203.0.113.7             | 203.0.113.7
            10.0.0.1, 10.0.0.2   | 10.0.0.1     | 192.0.2.1,203.0.113.7:50, 10.0.0.2 | 203.0.113.7
            10.0.0.0/8 fd00::/16 | fd00::1      | [2001:db8::7]:443                  | 2001:db8::7
            0.0.0.0/0            | fd00::1      | 203.0.113.7                        | fd00::1
            """)
    void theClientIsTheLastAddressThatIsNoTrustedProxy(String trusted, String peer, String header, String client) {
        assertThat(new Proxies(trusted).client(peer, List.of(header))).isEqualTo(client);
    }
}
