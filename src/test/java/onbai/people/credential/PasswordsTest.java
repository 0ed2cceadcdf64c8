package onbai.people.credential;

import static org.assertj.core.api.Assertions.assertThat;

import io.smallrye.config.SmallRyeConfigBuilder;
import org.junit.jupiter.api.Test;

class PasswordsTest {
    /** What Argon2's reference program gives for "mật khẩu" with this salt and these costs. */
    private static final String REFERENCE =
            "$argon2id$v=19$m=64,t=2,p=1$c2l4dGVlbi1ieXRlLXNsdA$p93X+LU1X4nAlTM9Ya5B+TX1utrkhw5KWbFTG7wMrHQ";

    @Test
    void aHashIsStandardArgon2id() {
        assertThat(Passwords.matches("mật khẩu", REFERENCE)).isTrue();
        assertThat(Passwords.matches("mat khau", REFERENCE)).isFalse();
    }

    @Test
    void aSiteHashesAtTheCostThatOwaspAsks() {
        var settings = new SmallRyeConfigBuilder()
                .withMapping(Passwords.Settings.class)
                .build()
                .getConfigMapping(Passwords.Settings.class);

        assertThat(Passwords.hash("one", settings.memoryKib())).startsWith("$argon2id$v=19$m=19456,t=2,p=1$");
    }

    @Test
    void reusedMemoryChangesNoResult() {
        String hash = Passwords.hash("one", 4_096);

        assertThat(Passwords.matches("other", hash)).isFalse();
        assertThat(Passwords.matches("one", null)).isFalse();
        assertThat(Passwords.matches("one", hash)).isTrue();
    }
}
