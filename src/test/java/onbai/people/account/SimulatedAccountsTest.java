package onbai.people.account;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.List;
import java.util.stream.IntStream;
import onbai.testing.Client;
import org.junit.jupiter.api.Test;

@QuarkusTest
class SimulatedAccountsTest {

    @Inject
    SimulatedAccounts simulated;

    @Inject
    CreateAccount accounts;

    @Test
    void areAddedInOrderAndRemovedWithoutAnyoneElse() {
        simulated.removeAll();
        String real = Client.newEmail();
        Jar.signedUp(real);

        List<Long> ids = simulated.add(
                IntStream.range(0, 250).mapToObj(i -> "Student " + i).toList());

        String address = "simulated-" + ids.get(249) + "@demo.invalid";
        Viewer last = accounts.existing(address).orElseThrow();
        assertThat(last.name()).isEqualTo("Student 249");
        assertThat(Account.of(last).hasPassword()).isFalse();
        assertThat(simulated.removeAll()).isEqualTo(250);
        assertThat(accounts.existing(address)).isEmpty();
        assertThat(accounts.existing(real)).isPresent();
    }
}
