package dev.windlass.engine.dispatch;

import dev.windlass.engine.batch.Job;
import dev.windlass.model.run.Failure;
import java.util.Optional;
import java.util.Set;

/** What became of an order. */
public sealed interface Report {

    /** It has not started, and never will. */
    record Absent() implements Report {}

    /**
     * It could not be started.
     *
     * @param output the path of a failed job's output; may be empty
     */
    record Refused(Failure.Reason reason, String message, String output) implements Report {}

    /**
     * A job took it.
     *
     * @param end empty if the job died first
     * @param first whether the job had no task before it
     * @param made the list of its outputs, a character for each byte
     * @param output the path of the job's own output
     */
    record Taken(Job job, boolean first, long started, Optional<End> end, String made, String output)
            implements Report {
        /** Whether the scheduler may have had a hand in how it ended. */
        public boolean isSuspect() {
            return end.map(End::isSuspect).orElse(true);
        }
    }

    /** What the job wrote down when the task's commands had ended. job.sh tells what each mark means. */
    record End(int status, long logSize, Set<String> marks, long time) {

        /** Whether the scheduler may have had a hand in it, whatever the status. */
        boolean isSuspect() {
            return marks.contains("signalled") || status == 128 + 9 || status == 128 + 15;
        }

        boolean hasListed() {
            return status == 0 && marks.isEmpty();
        }
    }
}
