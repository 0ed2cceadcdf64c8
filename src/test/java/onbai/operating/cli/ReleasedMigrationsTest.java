package onbai.operating.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Sites have applied these, and a restore of their backups applies them again. Change the schema in a new migration. */
class ReleasedMigrationsTest {
    private static final Path MIGRATIONS = Path.of("src/main/resources/db/migration");

    @ParameterizedTest(name = "{0}")
    @CsvSource(textBlock = """
            V1__accounts.sql,     964751419df92d4a5191f85c7974f57e62b51a75c2ed53dbe4027f60e861ecce
            V2__catalog.sql,      b5f63c9e51d073290afbdcab9fc2f4f21e76fc3c38a28c938847accbbd43336e
            V3__learning.sql,     fef9676495d550d5f60111f9b17b72864c5f1109189a30049498e86a9a0453b6
            V4__jobs.sql,         5ccb59bc5b6fbf0293b17e3213cdf6839d4168a18e7b874ea319ba6b1c9544c9
            V5__checkpoints.sql,  b671f1ac46cd3f3aed86afcc2f2f40632db77a2ccbe7e88a0757ef5b733a6d8b
            V6__exercises.sql,    f7d93094ba07c154d465ce5e657f8b6d4b92c66120c82a568a8331f0d2aa0e9c
            V7__publishing.sql,   3537f3917c7b7cdd23dba2f184046d5bab71953ad85901d5767da275f39be21e
            V8__classes.sql,      84fdd0a9ff05f1bb617416140c4b395ed8a75ee1c9c2c27e835535f80f8e32f3
            V9__premium.sql,      99b569ca646c4e5995638d7a4082b57c83aba799a5bcf1fcc1ab9030f74f721e
            V10__review.sql,      14eeb1f4e6bda70e40c4fde0c897a1ce0c8cbd5f5a3681bf2e8a57015e245059
            V11__regrades.sql,    f391c650ae928d920451202dd97d9731cce189f15d6d97d8928e7814dfb6d1e0
            V12__lab.sql,         20891b9b631924552a653f3f014ca3c677cd91c7ef0f94fc28ed164b0c7325a3
            V13__school.sql,      02418dde66128869a0318288a7eaa45231b2279e761cfb9682e8d0b90103e70c
            """)
    void aReleasedMigrationNeverChanges(String file, String sha256) {
        assertThat(MIGRATIONS.resolve(file)).hasDigest("SHA-256", sha256);
    }
}
