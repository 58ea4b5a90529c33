package dev.windlass.engine.software;

import java.util.List;
import java.util.stream.Stream;

/** Starts a solver's MPI ranks. It belongs to the solver's installation: another MPI's starts serial copies. */
public sealed interface Launcher {

    /** The command that runs {@code program} on this many ranks. */
    List<String> command(int ranks, List<String> program);

    /** From a command with its options, as a site's settings give it. */
    static Launcher of(String command) {
        List<String> words = List.of(command.strip().split("\\s+"));
        return words.getFirst().matches("(.*/)?srun") ? new Srun(words) : new MpiRun(words);
    }

    /** Also mpiexec, and whatever else takes -n. */
    record MpiRun(List<String> words) implements Launcher {
        /**
         * Open MPI refuses root, counts no hyperthreads, and binds every job's first rank to the same core. The engine or
         * the scheduler has counted the cores already. Other MPIs ignore these, and the user's own settings stay.
         */
        private static final String OPEN_MPI = "export OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1"
                + " OMPI_MCA_rmaps_base_oversubscribe=${OMPI_MCA_rmaps_base_oversubscribe-1}"
                + " OMPI_MCA_hwloc_base_binding_policy=${OMPI_MCA_hwloc_base_binding_policy-none}; exec \"$@\"";

        @Override
        public List<String> command(int ranks, List<String> program) {
            return Stream.of(
                            List.of("sh", "-c", OPEN_MPI, "sh"), words, List.of("-n", Integer.toString(ranks)), program)
                    .flatMap(List::stream)
                    .toList();
        }
    }

    record Srun(List<String> words) implements Launcher {
        @Override
        public List<String> command(int ranks, List<String> program) {
            return Stream.of(words, List.of("--ntasks=" + ranks, "--kill-on-bad-exit=1"), program)
                    .flatMap(List::stream)
                    .toList();
        }
    }
}
