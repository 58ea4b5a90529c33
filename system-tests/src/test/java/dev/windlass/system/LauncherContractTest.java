package dev.windlass.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.windlass.engine.software.Launcher;
import dev.windlass.model.site.Bash;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What every launcher does, inside a job of two ranks. */
class LauncherContractTest {
    @RegisterExtension
    static final Cluster CLUSTER = new Cluster();

    @TempDir
    Path folder;

    /** Gives the launcher's exit status. */
    private String launch(String launcher, String... program) throws IOException {
        Path script = Files.writeString(
                folder.resolve("job"),
                "#!/bin/bash\n" + Bash.words(Launcher.of(launcher).command(2, List.of(program)))
                        + "\necho $? > status\n");
        CLUSTER.sh("cd " + folder + " && sbatch --ntasks=2 " + script);
        await().until(() -> folder.resolve("status").toFile().length() > 0);
        return Product.read(folder.resolve("status")).strip();
    }

    @ParameterizedTest
    @ValueSource(strings = {"mpirun", "srun --mpi=none"})
    void eachRankStartsOnceWithItsArgumentsAsText(String launcher) throws Exception {
        String rank = "${OMPI_COMM_WORLD_RANK-$SLURM_PROCID}";
        assertThat(launch(launcher, "sh", "-c", "echo \"" + rank + " $0\" >> ranks", "it's $HOME"))
                .isEqualTo("0");
        assertThat(Files.readAllLines(folder.resolve("ranks")))
                .containsExactlyInAnyOrder("0 it's $HOME", "1 it's $HOME");
    }

    @ParameterizedTest
    @ValueSource(strings = {"mpirun", "srun --mpi=none"})
    void oneFailingRankEndsTheOthers(String launcher) throws Exception {
        assertThat(launch(launcher, "sh", "-c", "mkdir first && exit 3; sleep 300"))
                .isNotEqualTo("0");
    }
}
